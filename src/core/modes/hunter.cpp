#include <algorithm>
#include <limits>
#include <tuple>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int steps_for_a_prowl = 2;
constexpr int fright_distance = 3;
constexpr int foods_for_a_return = 3;
constexpr int least_length_left = 2;

int distance_to_a_head(const State& state, Cell cell) {
    int least = std::numeric_limits<int>::max();
    for (const Snake& snake : state.snakes) {
        least = snake.alive ? std::min(least, distance(state.grid, snake.head(), cell)) : least;
    }
    return least;
}

/// The hindmost segment that will still be there when the hunter is, or that it misses by least.
std::optional<Cell> quarry(const State& state, Cell hunter) {
    std::optional<std::tuple<int, int, Cell>> best;
    for (const Snake& snake : state.snakes) {
        for (int stays = 0, late = 1; snake.alive && late > 0 && stays < snake.length(); ++stays) {
            const Cell cell = snake.body[snake.length() - 1 - stays].cell;
            late = std::max(steps_for_a_prowl * distance(state.grid, hunter, cell) - stays, 0);
            const std::tuple choice{late, stays, cell};
            best = std::min(best.value_or(choice), choice);
        }
    }
    return best ? std::optional(std::get<Cell>(*best)) : std::nullopt;
}

/// The way to the free neighbour that costs least, or to `prey` if that is a neighbour.
template <typename Cost>
std::optional<Direction> cheapest_way(const State& state, Cell from, std::optional<Cell> prey,
                                      Cost cost) {
    std::optional<Direction> best;
    int least = 0;
    for (const Direction way : directions) {
        const auto next = state.grid.neighbour(from, way);
        if (next && (next == prey || state.grid[*next] == Tile::free) &&
            (!best || cost(*next, way) < least)) {
            best = way;
            least = cost(*next, way);
        }
    }
    return best;
}

std::optional<Direction> way_to_flee(const State& state, Cell from) {
    return cheapest_way(state, from, std::nullopt, [&state](Cell next, Direction /*way*/) {
        return -distance_to_a_head(state, next);
    });
}

/// It is loath to turn back, which takes it round walls.
void plan(const State& state, Piece& hunter) {
    const bool is_frightened = distance_to_a_head(state, hunter.cell) <= fright_distance;
    const auto prey = quarry(state, hunter.cell);
    hunter.value = is_frightened ? 1 : steps_for_a_prowl;
    if (is_frightened || !prey) {
        hunter.direction = way_to_flee(state, hunter.cell);
        return;
    }
    hunter.direction = cheapest_way(state, hunter.cell, prey, [&](Cell next, Direction way) {
        const bool turns_back = hunter.direction == opposite(way) && next != prey;
        return distance(state.grid, next, *prey) + (turns_back ? 3 : 0);
    });
}

/// Returns whether a tail was there.
bool bite(State& state, Cell cell, const StepResult& step) {
    for (const Move& move : step.survivors) {
        Snake& snake = *move.snake;
        // A tail that was a head a moment ago is spared.
        const int most = snake.gait == Gait::flipped
                             ? 0
                             : std::min(hunter_reach, snake.length() - least_length_left);
        for (int lost = 1; lost <= most; ++lost) {
            if (snake.body[snake.length() - lost].cell == cell) {
                const int points = std::min(snake.score, lost * points_per_food);
                shorten(state, snake, lost);
                snake.score -= points;
                step.events.push_back(
                    {EventKind::cut, move.seat, cell, piece_kinds::hunter, -points});
                return true;
            }
        }
    }
    return false;
}

void go_on(State& state, Piece& hunter) {
    if (const auto next = cell_ahead_of(hunter, state.grid);
        next && state.grid[*next] == Tile::free) {
        state.grid[hunter.cell] = Tile::free;
        state.grid[*next] = Tile::piece;
        hunter.cell = *next;
    }
}

void hunt(State& state, Piece& hunter, const StepResult& step) {
    if (--*hunter.value > 0) {
        return;
    }
    if (const auto next = cell_ahead_of(hunter, state.grid); next && bite(state, *next, step)) {
        hunter = {
            .kind = piece_kinds::fed_hunter, .cell = hunter.cell, .value = steps_across(state)};
        return;
    }
    go_on(state, hunter);
    plan(state, hunter);
}

/// A fed hunter only waddles out of a head's way, so it can be caught.
void digest(State& state, Piece& hunter) {
    if (--*hunter.value % steps_for_a_prowl != 0) {
        return;
    }
    go_on(state, hunter);
    const bool is_frightened = distance_to_a_head(state, hunter.cell) <= fright_distance;
    hunter.direction = is_frightened ? way_to_flee(state, hunter.cell) : std::nullopt;
    if (hunter.value == 0) {
        hunter.kind = piece_kinds::hunter;
        plan(state, hunter);
    }
}

void release_a_hunter(State& state, EventList& events) {
    const auto cell = choose_free_cell(
        state, random_for(state, RandomStream::hunter),
        [&state](Cell free) { return !is_near_a_head(state, free) && is_bare(state, free); });
    if (cell && count_free_cells(state) > food_quota(state)) {
        Piece hunter{piece_kinds::hunter, *cell};
        plan(state, hunter);
        place_piece(state, hunter, events);
    }
}

class Hunter final : public ModeRule {
    void start(State& state) const override {
        for (Piece& piece : state.pieces) {
            if (piece.kind == piece_kinds::hunter) {
                plan(state, piece);
            }
        }
        if (!state.placed_modes.has(Mode::hunter)) {
            EventList unseen;
            release_a_hunter(state, unseen);
        }
    }

    void after_move(State& /*state*/, const StepResult& step) const override {
        for (const Move& move : step.survivors) {
            if (move.took(piece_kinds::hunter) || move.took(piece_kinds::fed_hunter)) {
                move.snake->score += points_per_food;
            }
        }
    }

    void spawn(State& state, const StepResult& step) const override {
        for (Piece& piece : state.pieces) {
            if (piece.kind == piece_kinds::hunter) {
                hunt(state, piece, step);
            } else if (piece.kind == piece_kinds::fed_hunter) {
                digest(state, piece);
            }
        }
        if (state.rules.modes.has(Mode::hunter) && step.reached_every(foods_for_a_return, state) &&
            std::ranges::none_of(state.pieces, is_a_hunter, &Piece::kind)) {
            release_a_hunter(state, step.events);
        }
    }
};

}  // namespace

const ModeRule& hunter_rule() {
    static constexpr Hunter rule;
    return rule;
}

}  // namespace snake
