#include "formats/state_line.hpp"

#include <iterator>

#include <fmt/format.h>

#include "formats/names.hpp"

// Written directly rather than through a JSON tree: a line holds only numbers and fixed words, and
// a long snake has tens of thousands of them at every step.

namespace snake::formats {
namespace {

template <typename Range, typename Write>
void write_list(std::string& line, std::string_view key, const Range& range, Write write) {
    fmt::format_to(std::back_inserter(line), R"("{}":[)", key);
    std::string_view separator;
    for (const auto& element : range) {
        line += separator;
        write(element);
        separator = ",";
    }
    line += ']';
}

void write_cell(std::string& line, Cell cell) {
    fmt::format_to(std::back_inserter(line), "[{},{}]", cell.x, cell.y);
}

void write_snake(std::string& line, const Snake& snake, const Rules& rules) {
    const auto out = std::back_inserter(line);
    line += '{';
    write_list(line, "body", snake.body, [&](const Segment& part) { write_cell(line, part.cell); });
    fmt::format_to(out, R"(,"heading":"{}","alive":{},"score":{})", direction_names[snake.heading],
                   snake.alive, snake.score);
    if (rules.mixed_fruit) {
        line += R"(,"eaten":{)";
        for (std::size_t kind = 0; kind < fruits.size(); ++kind) {
            fmt::format_to(out, R"({}"{}":{})", kind == 0 ? "" : ",", fruit_names[fruits[kind]],
                           snake.eaten[kind]);
        }
        line += '}';
    }
    line += '}';
}

}  // namespace

std::string state_line(const State& state) {
    const BoardSize board = state.grid.size();
    std::string line = fmt::format(R"({{"step":{},"phase":"{}","board":[{},{}],)", state.steps,
                                   phase_names[state.phase], board.width, board.height);
    if (state.steps == 0) {
        write_list(line, "walls", state.grid.find_all(Tile::wall),
                   [&](Cell cell) { write_cell(line, cell); });
        line += ',';
    }
    write_list(line, "food", state.food, [&](const Food& food) { write_cell(line, food.cell); });
    line += ',';
    if (state.rules.mixed_fruit) {
        write_list(line, "fruit", state.food, [&](const Food& food) {
            line += fmt::format(R"("{}")", fruit_names[food.fruit]);
        });
        line += ',';
    }
    write_list(line, "snakes", state.snakes,
               [&](const Snake& snake) { write_snake(line, snake, state.rules); });
    line += '}';
    return line;
}

}  // namespace snake::formats
