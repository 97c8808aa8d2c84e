#include "desktop/state_line.hpp"

#include <utility>

#include <nlohmann/json.hpp>

namespace snake::desktop {

StateLine parse_state_line(const std::string& text) {
    const auto line = nlohmann::json::parse(text);
    const auto& snake = line.at("snakes").at(0);
    StateLine state{.text = text};
    line.at("step").get_to(state.step);
    line.at("phase").get_to(state.phase);
    line.at("board").get_to(state.board);
    line.at("food").get_to(state.food);
    snake.at("body").get_to(state.body);
    snake.at("heading").get_to(state.heading);
    snake.at("alive").get_to(state.alive);
    snake.at("score").get_to(state.score);
    return state;
}

std::optional<StateLine> LogReader::next() {
    if (!file_.is_open()) {
        file_.open(path_);
    }
    file_.clear();
    std::string part;
    const bool whole = std::getline(file_, part).good();
    unfinished_ += part;
    if (!whole) {
        return std::nullopt;
    }
    return parse_state_line(std::exchange(unfinished_, {}));
}

}  // namespace snake::desktop
