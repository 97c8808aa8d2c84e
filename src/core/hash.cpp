#include "snake/random.hpp"
#include "snake/state.hpp"

namespace snake {
namespace {

/// Takes values rather than bytes, so padding and byte order cannot reach the result.
class Digest {
public:
    template <typename... Values>
    void add(Values... values) {
        ((value_ = scramble(value_ ^ static_cast<std::uint64_t>(values))), ...);
    }

    std::uint64_t value() const { return value_; }

private:
    std::uint64_t value_ = 0;
};

/// Adds nothing for a plain round, whose hashes are pinned.
void add_extras(Digest& digest, const State& state) {
    for (const Warp& warp : state.grid.warps()) {
        const Cell exit = warp.exit.value_or(Cell{-1, -1});
        digest.add(exit.x, exit.y);
    }
    if (state.rules.target > 0) {
        digest.add(state.rules.target);
    }
    if (state.rules.goal != Goal::eat || state.rules.puzzle) {
        digest.add(state.rules.goal, state.rules.steps_to_last, state.rules.puzzle);
    }
    if (!state.rules.modes.any()) {
        return;
    }
    for (const Mode mode : all_modes) {
        if (state.rules.modes.has(mode)) {
            digest.add(mode);
        }
    }
    digest.add(state.walls_changed_at, state.items.size(), state.crossings.size());
    for (const Snake& snake : state.snakes) {
        digest.add(snake.gait);
        for (const int steps : snake.power_left) {
            digest.add(steps);
        }
    }
    for (const Food& food : state.food) {
        digest.add(food.running.has_value(), food.running.value_or(Direction::up));
    }
    for (const Item& item : state.items) {
        digest.add(item.cell.x, item.cell.y, item.kind, item.lifetime, item.steps_left);
    }
}

void add_segments(Digest& digest, const std::deque<Segment>& segments) {
    digest.add(segments.size());
    for (const Segment& segment : segments) {
        digest.add(segment.cell.x, segment.cell.y, segment.entered, segment.faint);
    }
}

/// Each only where a mode uses it, so that the hashes of rounds without it stay.
void add_bodies(Digest& digest, const State& state) {
    for (const Snake& snake : state.snakes) {
        if (snake.growing > 0 || snake.cuts > 0) {
            digest.add(snake.growing, snake.cuts);
        }
        if (state.rules.modes.has(Mode::layers)) {
            add_segments(digest, snake.body);
        }
    }
    for (const Echo& echo : state.echoes) {
        add_segments(digest, echo.track);
        add_segments(digest, echo.body);
    }
}

void add_piece(Digest& digest, const Piece& piece) {
    for (const char letter : piece.kind.name) {
        digest.add(letter);
    }
    const Cell link = piece.link.value_or(Cell{-1, -1});
    digest.add(piece.cell.x, piece.cell.y, piece.direction.has_value(),
               piece.direction.value_or(Direction::up), piece.sides, piece.value.has_value(),
               piece.value.value_or(0), link.x, link.y);
}

void add_contest(Digest& digest, const State& state) {
    const Contest& contest = *state.contest;
    digest.add(state.rules.versus, state.rules.bouts, state.rules.seconds, contest.stage,
               contest.stage_ends.count(), contest.bout, contest.draws, contest.fight_steps,
               contest.hardening.size());
    for (const Snake& snake : state.snakes) {
        digest.add(snake.wins, snake.since.count(), snake.gait);
    }
    for (const int team : contest.teams) {
        digest.add(team);
    }
    if (state.rules.versus == Versus::co_op) {
        digest.add(state.rules.lives, contest.crashes);
    }
}

}  // namespace

std::uint64_t hash(const State& state) {
    Digest digest;
    const Rules& rules = state.rules;
    digest.add(rules.board.width, rules.board.height, rules.edges, rules.length, rules.heading,
               rules.step_ms, rules.rising_speed, rules.food, rules.mixed_fruit);
    digest.add(state.phase, state.steps, state.elapsed.count(), state.open_cells, state.foods_eaten,
               state.seed, state.foods_placed, state.snakes.size(), state.food.size());
    for (const Tile tile : state.grid.tiles()) {
        digest.add(tile);
    }
    for (const Snake& snake : state.snakes) {
        digest.add(snake.heading, snake.alive, snake.score, snake.body.size());
        for (const int count : snake.eaten) {
            digest.add(count);
        }
        for (const Segment& segment : snake.body) {
            digest.add(segment.cell.x, segment.cell.y, segment.entered);
        }
    }
    for (const Food& food : state.food) {
        digest.add(food.cell.x, food.cell.y, food.fruit);
    }
    add_extras(digest, state);
    add_bodies(digest, state);
    for (const Piece& piece : state.pieces) {
        // A brick's tile says all, and released hashes hold only that.
        if (piece.kind != piece_kinds::brick) {
            add_piece(digest, piece);
        }
    }
    if (state.contest) {
        add_contest(digest, state);
    }
    return digest.value();
}

}  // namespace snake
