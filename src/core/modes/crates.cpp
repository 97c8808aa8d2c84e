#include <algorithm>
#include <vector>

#include "core/board.hpp"
#include "core/serving.hpp"

namespace snake {
namespace {

constexpr int most_crates = 8;
constexpr int least_pushes = 2;
constexpr int most_pushes = 5;

bool is_goal(const State& state, Cell cell) {
    return find_piece(state, piece_kinds::goal, cell) != nullptr;
}

/// Whether pushes could take a crate from there to a goal, were no snake in the way. Each needs a
/// cell behind the crate that a head can come to from the side or from further back.
bool can_reach_a_goal(const State& state, Cell start, std::optional<Cell> vacated = {}) {
    const Grid& grid = state.grid;
    const auto is_clear = [&](std::optional<Cell> cell) {
        return cell == start || (cell && cell == vacated) || is_passable(state, cell);
    };
    std::vector<bool> seen(grid.size().area());
    std::vector<Cell> frontier{start};
    for (std::size_t next = 0; next < frontier.size(); ++next) {
        const Cell crate = frontier[next];
        for (const Direction way : directions) {
            const auto ahead = grid.neighbour(crate, way);
            const auto behind = grid.neighbour(crate, opposite(way));
            if (!ahead || seen[grid.index(*ahead)] || !is_clear(ahead) || !is_clear(behind)) {
                continue;
            }
            if (is_goal(state, *ahead)) {
                return true;
            }
            seen[grid.index(*ahead)] = true;
            frontier.push_back(*ahead);
        }
    }
    return false;
}

bool has_room_all_round(const State& state, Cell cell) {
    return count_exits(state, cell) == std::ssize(directions);
}

std::optional<Cell> place_for_a_crate(const State& state, Cell goal, const Reach& reach) {
    const Random random = random_for(state, RandomStream::crate, state.grid.index(goal));
    return find_free_cell(state, random, [&](Cell cell) {
        const int pushes = distance(state.grid, cell, goal);
        return pushes >= least_pushes && pushes <= most_pushes && reach.has(cell) &&
               has_room_all_round(state, cell) && may_block(state, cell) &&
               can_reach_a_goal(state, cell);
    });
}

/// Finds a crate that is off the board a new place by the goal nearest to where it was. If there is
/// none, the food is served anew.
void move_elsewhere(State& state, Cell was, EventList& events) {
    const Piece& nearest = *std::ranges::min_element(state.pieces, {}, [&](const Piece& piece) {
        return std::pair(piece.kind != piece_kinds::goal, distance(state.grid, piece.cell, was));
    });
    events.push_back({EventKind::removed, std::nullopt, was, piece_kinds::crate});
    if (const auto cell = place_for_a_crate(state, nearest.cell, Reach(state))) {
        place_piece(state, {piece_kinds::crate, *cell}, events);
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
    } else if (state.grid[cell] == Tile::free && can_reach_a_goal(state, cell)) {
        lay_piece(state, {piece_kinds::crate, cell, way});
    } else if (find_piece(state, piece_kinds::goal) != nullptr) {
        move_elsewhere(state, cell, events);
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
        if (find_piece(state, piece_kinds::goal) != nullptr) {
            move_elsewhere(state, cell, events);
        }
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
                : find_free_cell(state, random_for(state, RandomStream::crate, -state.foods_placed),
                                 suits);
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

    /// A crate that is pushed onto food, or anything else that is not solid, hops elsewhere.
    void check_entry(const State& state, const Snake& snake, Direction way,
                     Destination& to) const override {
        if (to.tile == Tile::piece && find_piece(state, piece_kinds::crate, to.cell) != nullptr) {
            const auto beyond = state.grid.neighbour(to.cell, way);
            if (beyond && plain_passage(state, snake, *beyond) != Passage::blocked) {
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
        if (state.steps % steps_between_looks == 0) {
            free_a_stuck_crate(state, step.events);
        }
        match_goals_to_crates(state);
    }
};

}  // namespace

bool would_hop(const State& state, Cell crate, Direction way) {
    const auto cell = state.grid.neighbour(crate, way);
    if (!cell || (state.grid[*cell] != Tile::free && state.grid[*cell] != Tile::snake)) {
        return cell.has_value();
    }
    return !is_goal(state, *cell) && !can_reach_a_goal(state, *cell, crate);
}

const ModeRule& crates_rule() {
    static constexpr Crates rule;
    return rule;
}

}  // namespace snake
