#include "career/squares.hpp"

#include <algorithm>
#include <utility>

#include "match/round_kinds.hpp"
#include "snake/queries.hpp"

namespace snake::career {
namespace {

bool is_easier_than_new_game(const Rules& rules) {
    constexpr int longest_start = std::ranges::max(presets, {}, [](const Preset& preset) {
                                      return preset.rules.length;
                                  }).rules.length;
    // Against the clock, more food is simply more score.
    const int most_food = rules.modes.has(Mode::sprint) ? 1 : 10;
    return rules.length > longest_start || rules.food > most_food ||
           (!rules.rising_speed && rules.step_ms > speed_level_ms.front());
}

}  // namespace

Rules rules_of(Square square) {
    Rules rules = find_preset("garden").value();
    rules.board = board_sizes.at(square.size);
    if (square.mode) {
        rules.modes = {*square.mode};
    }
    return rules;
}

std::optional<Square> square_of(const Setup& setup) {
    const Rules& rules = setup.rules;
    const auto size = std::ranges::find(board_sizes, rules.board);
    const bool is_open_board =
        setup.walls.empty() && setup.warps.empty() && !match::is_staged(setup);
    if (setup.seats > 1 || !is_open_board || size == board_sizes.end() || rules.modes.count() > 1 ||
        is_easier_than_new_game(rules)) {
        return std::nullopt;
    }
    Square square{.size = static_cast<std::size_t>(size - board_sizes.begin())};
    rules.modes.for_each([&square](Mode mode) { square.mode = mode; });
    return square;
}

bool is_eased(const Rules& rules) {
    const Rules own = rules_of({});
    return rules.edges != own.edges || rules.food > own.food ||
           (!rules.rising_speed && rules.step_ms > own.step_ms);
}

bool has_crown(Square square) {
    // tests/benchmarks/medal_crowns clears the small board in every other mode.
    constexpr Modes never_cleared{Mode::sprint,  Mode::portals, Mode::bricks,
                                  Mode::statues, Mode::hedges,  Mode::echo};
    // Bridges stay where they fall, and a larger board gets too many to hope for a way round all.
    if (square.mode == Mode::bridges) {
        return square.size == 0;
    }
    return !square.mode || !never_cleared.has(*square.mode);
}

int foods_to_fill(const Rules& rules) {
    const int cells = rules.board.area() / (rules.modes.has(Mode::mirror) ? 2 : 1) - rules.length;
    return rules.modes.has(Mode::holes) ? (cells + 1) / 2 : cells;
}

void MedalCount::note(const State& state) {
    const Snake& snake = state.snakes.front();
    const bool was_stopped = std::exchange(is_stopped_, snake.gait == Gait::stopped);
    stops_ += is_stopped_ && !was_stopped ? 1 : 0;
    if (!has_ended()) {
        const int grown = snake.length() + snake.growing - state.rules.length;
        foods_held_ = std::clamp(grown, 0, state.foods_eaten);
        foods_ = std::max(foods_, foods_held_);
    }
}

}  // namespace snake::career
