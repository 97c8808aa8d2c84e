#include "career/squares.hpp"

#include <algorithm>

#include "snake/queries.hpp"

namespace snake::career {

Rules rules_of(Square square) {
    Rules rules = find_preset("garden").value();
    rules.board = board_sizes.at(square.size);
    if (square.mode) {
        rules.modes = {*square.mode};
    }
    return rules;
}

std::optional<Square> square_of(const Setup& setup) {
    constexpr int most_food = 10;
    const Rules& rules = setup.rules;
    const auto size = std::ranges::find(board_sizes, rules.board);
    if (setup.seats > 1 || !setup.walls.empty() || !setup.warps.empty() ||
        size == board_sizes.end() || rules.modes.count() > 1 || rules.food > most_food ||
        rules.step_ms > speed_level_ms.front()) {
        return std::nullopt;
    }
    Square square{.size = static_cast<std::size_t>(size - board_sizes.begin())};
    rules.modes.for_each([&square](Mode mode) { square.mode = mode; });
    return square;
}

MedalLimits limits_of(Square square) {
    const int scale = static_cast<int>(square.size) + 1;
    return {{10 * scale, 20 * scale, 40 * scale}};
}

bool has_crown(Square square) {
    return square.mode != Mode::sprint;
}

void MedalCount::note(const State& state) {
    foods_ = state.foods_eaten;
}

}  // namespace snake::career
