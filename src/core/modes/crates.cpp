#include <algorithm>
#include <cstdlib>
#include <queue>
#include <vector>

#include "core/board.hpp"
#include "core/serving.hpp"

namespace snake {
namespace {

constexpr int most_crates = 8;
constexpr int least_pushes = 2;
constexpr int most_pushes = 5;

/// Otherwise a level has placed them all.
bool crates_hop(const State& state) {
    return state.rules.modes.has(Mode::crates);
}

bool is_goal(const State& state, Cell cell) {
    return has_piece_at(state, piece_kinds::goal, cell);
}

/// Null if there is none.
const Piece* nearest_goal(const State& state, Cell cell) {
    const auto found = std::ranges::min_element(state.pieces, {}, [&](const Piece& piece) {
        return std::pair(piece.kind != piece_kinds::goal, distance(state.grid, piece.cell, cell));
    });
    return found != state.pieces.end() && found->kind == piece_kinds::goal ? &*found : nullptr;
}

/// Whether pushes could take a crate from there to a goal, were no snake in the way. The search
/// makes for the nearest goal, so on open ground it looks at few cells.
bool can_reach_a_goal(const State& state, Cell start, std::optional<Cell> vacated = {}) {
    const Grid& grid = state.grid;
    const auto is_clear = [&](std::optional<Cell> cell) {
        return cell == start || (cell && cell == vacated) || is_passable(state, cell);
    };
    const Piece* goal = nearest_goal(state, start);
    if (goal == nullptr || stops_the_twin(state, start)) {
        return false;
    }
    std::vector<bool> seen(grid.size().area());
    std::priority_queue<std::pair<int, Cell>> frontier;
    for (frontier.emplace(0, start); !frontier.empty();) {
        const Cell crate = frontier.top().second;
        frontier.pop();
        for (const Direction way : directions) {
            const auto ahead = grid.neighbour(crate, way);
            if (!ahead || seen[grid.index(*ahead)] || !is_clear(ahead) ||
                !is_clear(grid.neighbour(crate, opposite(way)))) {
                continue;
            }
            if (is_goal(state, *ahead)) {
                return true;
            }
            seen[grid.index(*ahead)] = true;
            frontier.emplace(-distance(grid, *ahead, goal->cell), *ahead);
        }
    }
    return false;
}

bool has_room_all_round(const State& state, Cell cell) {
    return count_exits(state, cell) == std::ssize(directions);
}

std::optional<Cell> place_for_a_crate(const State& state, Cell goal, const Reach& reach) {
    constexpr int side = 2 * most_pushes + 1;
    // It shares no factor with the square's area, so every cell comes up.
    constexpr int stride = 37;
    const int first =
        random_for(state, RandomStream::crate, state.grid.index(goal)).below(side * side);
    for (int tries = 0; tries < side * side; ++tries) {
        const int place = (first + tries * stride) % (side * side);
        const Cell cell{goal.x + place % side - most_pushes, goal.y + place / side - most_pushes};
        const int pushes = std::abs(cell.x - goal.x) + std::abs(cell.y - goal.y);
        if (pushes >= least_pushes && pushes <= most_pushes && state.grid.size().contains(cell) &&
            state.grid[cell] == Tile::free && reach.has(cell) && has_room_all_round(state, cell) &&
            may_block(state, cell) && can_reach_a_goal(state, cell)) {
            return cell;
        }
    }
    return std::nullopt;
}

Event hop_from(Cell cell) {
    return {EventKind::removed, std::nullopt, cell, piece_kinds::crate};
}

/// Each comes down by the goal nearest to where it was. If there is no place, its food is served
/// anew.
void land_hopping_crates(State& state, EventList& events) {
    for (std::size_t index = 0; index < events.size(); ++index) {
        const Cell was = events[index].cell;
        const Piece* goal = events[index] == hop_from(was) ? nearest_goal(state, was) : nullptr;
        if (const auto cell = goal != nullptr ? place_for_a_crate(state, goal->cell, Reach(state))
                                              : std::nullopt) {
            place_piece(state, {piece_kinds::crate, *cell}, events);
        }
    }
}

void finish_push(State& state, const Move& move, EventList& events) {
    const Cell was = move.piece->cell;
    const Direction way = was == move.to.cell ? move.way : opposite(move.way);  // Or its twin's.
    const Cell cell = *state.grid.neighbour(was, way);
    if (state.grid[cell] == Tile::free && is_goal(state, cell)) {
        remove_piece(state, piece_kinds::goal, cell);
        unwrap_food(state, cell);
        events.push_back({EventKind::changed, move.seat, cell, piece_kinds::crate});
    } else if (state.grid[cell] == Tile::free &&
               (!crates_hop(state) || can_reach_a_goal(state, cell))) {
        lay_piece(state, {piece_kinds::crate, cell, way});
    } else {
        events.push_back(hop_from(cell));
    }
}

/// Other modes' obstacles may have come since the last push.
void free_a_stuck_crate(State& state, EventList& events) {
    const auto stuck = std::ranges::find_if(state.pieces, [&state](const Piece& piece) {
        return piece.kind == piece_kinds::crate && !can_reach_a_goal(state, piece.cell);
    });
    if (stuck != state.pieces.end()) {
        const Cell cell = stuck->cell;
        remove_piece(state, piece_kinds::crate, cell);
        events.push_back(hop_from(cell));
    }
}

void match_goals_to_crates(State& state) {
    for (int spare =
             count_pieces(state, piece_kinds::goal) - count_pieces(state, piece_kinds::crate);
         spare != 0; spare += spare > 0 ? -1 : 1) {
        const Piece piece = *find_piece(state, spare > 0 ? piece_kinds::goal : piece_kinds::crate);
        remove_piece(state, piece.kind, piece.cell);
    }
}

/// A crate that is pushed onto food, or anything else that is not solid, hops elsewhere if it may.
bool can_take_a_crate(const State& state, const Snake& pusher, Cell cell) {
    const bool will_be_free = state.grid[cell] == Tile::free || state.grid[cell] == Tile::snake;
    return plain_passage(state, pusher, cell) != Passage::blocked &&
           (will_be_free || crates_hop(state));
}

/// Walls on two sides that meet leave no way to push it.
bool is_cornered(const Grid& grid, Cell crate) {
    const auto is_shut = [&](Direction way) {
        const auto side = grid.neighbour(crate, way);
        return !side || grid[*side] == Tile::wall;
    };
    return std::ranges::any_of(
        directions, [&](Direction way) { return is_shut(way) && is_shut(clockwise(way)); });
}

class Crates final : public ModeRule {
    int food_wanted(const State& /*state*/, int plain) const override {
        return std::min(plain, most_crates);
    }

    /// Food from a crate lies right by a head, where no other mode may make it solid. So in a blend
    /// with one of those, they take turns.
    void wrap_food(State& state, Cell cell, const Reach& reach) const override {
        if (any_rule(state, &ModeRule::hardens_food) && state.foods_placed % 2 == 0) {
            return;
        }
        const Food food = state.food.back();
        remove_food(state, cell);
        const auto suits = [&](Cell free) {
            return has_room_all_round(state, free) && suits_food(state, free, reach);
        };
        const auto goal =
            suits(cell)
                ? cell
                : choose_free_cell(
                      state, random_for(state, RandomStream::crate, -state.foods_placed), suits);
        if (goal) {
            lay_piece(state, {piece_kinds::goal, *goal});
            if (const auto crate = place_for_a_crate(state, *goal, reach)) {
                lay_piece(state, {piece_kinds::crate, *crate});
                return;
            }
            remove_piece(state, piece_kinds::goal, *goal);
        }
        put_food(state, food);
    }

    void check_entry(const State& state, const Snake& snake, Direction way,
                     Destination& to) const override {
        if (to.tile == Tile::piece && has_piece_at(state, piece_kinds::crate, to.cell)) {
            const auto beyond = state.grid.neighbour(to.cell, way);
            if (beyond && can_take_a_crate(state, snake, *beyond)) {
                to.passage = Passage::open;
            }
        }
    }

    void after_move(State& state, const StepResult& step) const override {
        for (Event& event : step.events) {
            if (event.kind == EventKind::took_piece && event.is(piece_kinds::crate)) {
                event.kind = EventKind::pushed;
            }
        }
        for (const Move& move : step.survivors) {
            if (move.took(piece_kinds::crate)) {
                finish_push(state, move, step.events);
            }
        }
    }

    void spawn(State& state, const StepResult& step) const override {
        constexpr int steps_between_looks = 16;
        if (!crates_hop(state)) {
            return;
        }
        if (state.steps % steps_between_looks == 0) {
            free_a_stuck_crate(state, step.events);
        }
        land_hopping_crates(state, step.events);
        match_goals_to_crates(state);
    }
};

}  // namespace

bool would_hop(const State& state, Cell crate, Direction way) {
    if (!crates_hop(state)) {
        return false;
    }
    const auto cell = state.grid.neighbour(crate, way);
    if (!cell || (state.grid[*cell] != Tile::free && state.grid[*cell] != Tile::snake)) {
        return cell.has_value();
    }
    return !is_goal(state, *cell) && !can_reach_a_goal(state, *cell, crate);
}

bool has_lost_a_crate(const State& state) {
    const auto can_move = [&state](const Piece& piece) {
        return piece.kind == piece_kinds::crate && !is_cornered(state.grid, piece.cell);
    };
    return !crates_hop(state) &&
           std::ranges::count_if(state.pieces, can_move) < count_pieces(state, piece_kinds::goal);
}

const ModeRule& crates_rule() {
    static constexpr Crates rule;
    return rule;
}

}  // namespace snake
