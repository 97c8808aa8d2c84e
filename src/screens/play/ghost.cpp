#include "screens/play/ghost.hpp"

namespace snake::screens {

ui::Moment moment_of(const match::Playhead& playhead) {
    return {playhead.previous(), playhead.state(), playhead.progress(), playhead.since_end()};
}

std::string Ghost::lead(const State& live, const ui::Catalogue& text) const {
    const auto meals = playhead_.meals();
    if (live.foods_eaten > std::ssize(meals)) {
        return text.format("ghost.beaten",
                           (live.foods_eaten - std::ssize(meals)) * points_per_food);
    }
    const std::chrono::duration<double> lead = meals[live.foods_eaten - 1] - live.elapsed;
    const std::string seconds = fmt::format("{:.1f}", std::abs(lead.count()));
    if (seconds == "0.0") {
        return text["ghost.level"];
    }
    return text.format(lead.count() > 0 ? "ghost.ahead" : "ghost.behind", seconds);
}

}  // namespace snake::screens
