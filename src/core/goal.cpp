#include "core/goal.hpp"

#include <algorithm>

#include "core/board.hpp"

namespace snake {
namespace {

GoalProgress foods_eaten_of_those_due(const State& state) {
    if (state.rules.target > 0) {
        return {std::min(state.foods_eaten, state.rules.target), state.rules.target};
    }
    if (state.rules.food > 0) {
        return {};
    }
    return {state.foods_eaten, state.foods_eaten + count_servings(state)};
}

GoalProgress steps_lasted(const State& state) {
    const std::int64_t needed = state.rules.steps_to_last;
    const std::int64_t lasted = state.steps + std::int64_t{steps_a_food_saves} * state.foods_eaten;
    return {static_cast<int>(std::min(lasted, needed)), static_cast<int>(needed)};
}

GoalProgress room_covered(const State& state) {
    const auto is_filled = [&state](const Piece& piece) {
        return piece.kind == piece_kinds::room && state.grid[piece.cell] == Tile::snake;
    };
    return {static_cast<int>(std::ranges::count_if(state.pieces, is_filled)),
            count_pieces(state, piece_kinds::room)};
}

GoalProgress rivals_out(const State& state) {
    const auto rivals = std::span(state.snakes).subspan(1);
    return {static_cast<int>(std::ranges::count(rivals, false, &Snake::alive)),
            static_cast<int>(rivals.size())};
}

/// How many cells a snake must cover to win.
int cells_to_fill(const State& state) {
    const auto is_fixed = [](const Piece& piece) {
        return piece.kind.tile == Tile::piece && piece.kind.role == PieceRole::obstacle;
    };
    return state.open_cells - static_cast<int>(std::ranges::count_if(state.pieces, is_fixed));
}

bool is_board_full(const State& state) {
    return state.food.empty() && std::ranges::any_of(state.snakes, [&state](const Snake& snake) {
               return snake.alive &&
                      snake.length() - std::ssize(state.crossings) == cells_to_fill(state);
           });
}

bool is_goal_met(const State& state) {
    const auto progress = goal_progress(state);
    const bool is_complete = progress && progress->is_complete();
    const Snake& snake = state.snakes.front();
    switch (state.rules.goal) {
        case Goal::eat:
        case Goal::order: return is_complete || is_board_full(state);
        case Goal::exit:
            return is_complete && snake.alive &&
                   has_piece_at(state, piece_kinds::exit, snake.head());
        default: return is_complete && snake.alive;
    }
}

}  // namespace

std::optional<GoalProgress> goal_progress(const State& state) {
    if ((state.rules.goal == Goal::eat && state.rules.target == 0) || state.contest) {
        return std::nullopt;
    }
    switch (state.rules.goal) {
        case Goal::survive: return steps_lasted(state);
        case Goal::fill: return room_covered(state);
        case Goal::outlast: return rivals_out(state);
        default: return foods_eaten_of_those_due(state);
    }
}

bool is_exit_open(const State& state) {
    return state.rules.goal == Goal::exit && foods_eaten_of_those_due(state).is_complete();
}

void pursue_goal(State& state, const StepResult& step) {
    if (state.rules.goal == Goal::outlast) {
        const auto own = std::ranges::find(step.survivors, 0, &Move::seat);
        for (const Move& move : step.survivors) {
            if (move.seat > 0 && own != step.survivors.end()) {
                move.snake->growing += rival_growth * own->meals;
            }
        }
    }
    if (step.meals(state) > 0 && is_exit_open(state) &&
        step.eaten_before < foods_eaten_of_those_due(state).needed) {
        for (const Piece& piece : state.pieces) {
            if (piece.kind == piece_kinds::exit) {
                step.events.push_back({EventKind::changed, std::nullopt, piece.cell, piece.kind});
            }
        }
    }
}

Phase plain_outcome(const State& state) {
    if (is_goal_met(state)) {
        return Phase::won;
    }
    const bool goes_on = state.rules.goal == Goal::outlast
                             ? state.snakes.front().alive
                             : std::ranges::any_of(state.snakes, &Snake::alive);
    return goes_on ? Phase::playing : Phase::over;
}

}  // namespace snake
