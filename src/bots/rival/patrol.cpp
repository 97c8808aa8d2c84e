#include "bots/rival/patrol.hpp"

#include "bots/sight.hpp"
#include "snake/queries.hpp"

namespace snake::bots::rival {
namespace {

/// The middle of one square after another, row by row and back again. Seats start apart.
Cell post_of(const State& state, int seat) {
    // The side of the largest square that one head lights.
    const int beat = sight_radius(state).value() * 7 / 5;
    const int steps_at_a_post = beat + 1;
    const auto [width, height] = state.grid.size();
    const int columns = (width + beat - 1) / beat;
    const int rows = (height + beat - 1) / beat;
    const int tour = 2 * columns * rows;
    const std::int64_t head_start = seat * tour / static_cast<int>(state.snakes.size());
    const auto stage = static_cast<int>((state.steps / steps_at_a_post + head_start) % tour);
    const int post = std::min(stage, tour - 1 - stage);
    const int row = post / columns;
    const int column = row % 2 == 0 ? post % columns : columns - 1 - post % columns;
    return {(2 * column + 1) * width / (2 * columns), (2 * row + 1) * height / (2 * rows)};
}

}  // namespace

State guess_in_fog(const State& state, int seat) {
    State seen = as_seen(state);
    if (seen.food.empty()) {
        const Cell post = post_of(seen, seat);
        const auto way_from_post = [&](Cell cell) { return distance(seen.grid, post, cell); };
        if (const auto cell = best_dark_cell(seen, way_from_post)) {
            imagine_food(seen, *cell);
        }
    }
    return seen;
}

}  // namespace snake::bots::rival
