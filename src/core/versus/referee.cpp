#include "core/versus/referee.hpp"

#include <algorithm>

#include "core/food.hpp"
#include "core/start.hpp"
#include "core/versus/bouts.hpp"

namespace snake {
namespace {

using Stage = Contest::Stage;

constexpr std::chrono::milliseconds aftermath_time{1500};

void begin_bout(State& state) {
    Contest& contest = *state.contest;
    ++contest.bout;
    contest.stage = Stage::countdown;
    contest.stage_ends = state.elapsed + bout_countdown;
    contest.fight_steps = 0;
    contest.hardening.clear();

    state.grid = contest.arena;
    state.walls_changed_at = state.steps;
    state.food.clear();
    state.items.clear();
    state.crossings.clear();
    state.foods_eaten = 0;
    // Two starts mirror each other, but more are not all as good, so those go round.
    if (state.snakes.size() > 2) {
        std::rotate(contest.lineup.begin(), contest.lineup.begin() + 1, contest.lineup.end());
    }
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        revive(state, state.snakes[seat], contest.lineup[seat]);
    }
    furnish_board(state);
}

/// Returns whether the match is over with it. Draws count too, so that every match ends.
bool end_bout(State& state, Events& events) {
    Contest& contest = *state.contest;
    contest.stage = Stage::aftermath;
    contest.stage_ends = state.elapsed + aftermath_time;
    const auto survivor = std::ranges::find_if(state.snakes, &Snake::alive);
    if (survivor == state.snakes.end()) {
        return ++contest.draws == state.rules.bouts;
    }
    events.took_bout[survivor - state.snakes.begin()] = true;
    return ++survivor->wins == state.rules.bouts;
}

void end_match(State& state, Events& events) {
    const std::vector<int> seats = ranking(state);
    events.won = is_ahead(state, seats[0], seats[1]);
    state.phase = events.won ? Phase::won : Phase::over;
}

bool time_is_up(const State& state) {
    return time_left(state) == std::chrono::microseconds{0};
}

}  // namespace

void rest(State& state, Events& events) {
    Contest& contest = *state.contest;
    for (Snake& snake : state.snakes) {
        snake.gait = Gait::waited;
    }
    if (time_is_up(state)) {
        end_match(state, events);
    } else if (state.elapsed >= contest.stage_ends && contest.stage == Stage::aftermath) {
        begin_bout(state);
    } else if (state.elapsed >= contest.stage_ends) {
        contest.stage = Stage::fight;
    }
}

void referee(State& state, Events& events) {
    const bool in_bouts = state.rules.versus == Versus::last_alive;
    if (in_bouts) {
        close_in(state, events);
    }
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        if (events.died[seat]) {
            state.snakes[seat].since = state.elapsed;
        }
    }
    const bool bout_is_over = in_bouts && std::ranges::count_if(state.snakes, &Snake::alive) <= 1;
    if ((bout_is_over && end_bout(state, events)) || time_is_up(state)) {
        end_match(state, events);
        return;
    }
    if (!in_bouts) {
        respawn(state);
    }
    replenish_food(state);
}

}  // namespace snake
