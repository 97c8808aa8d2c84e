#include <algorithm>
#include <vector>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

constexpr int least_cells_for_a_mine = 16;
constexpr int most_mines = 64;

bool is_in_its_square(const State& state, Cell mine, const Snake& snake) {
    return snake.alive &&
           (is_in_blast(state.grid, mine, snake.head()) ||
            is_in_blast(state.grid, mine, image_of(state, snake.head()).value_or(snake.head())));
}

/// A head that changes ends into a lit square gets a whole fuse to leave it.
bool is_lit_by_a_head(const State& state, const Piece& mine) {
    return std::ranges::any_of(state.snakes, [&](const Snake& snake) {
        return (!mine.value || snake.gait == Gait::flipped) &&
               is_in_its_square(state, mine.cell, snake);
    });
}

/// Whether the two mines' squares share a cell.
bool sets_off(const Grid& grid, Cell mine, Cell other) {
    const Cell corner{mine.x, other.y};
    return distance(grid, mine, corner) <= 2 && distance(grid, corner, other) <= 2;
}

/// Returns the cells of the mines that blew up.
std::vector<Cell> burn_fuses(State& state, EventList& events) {
    std::vector<Cell> blasts;
    for (Piece& piece : state.pieces) {
        if (piece.value && piece.kind == piece_kinds::mine && --*piece.value == 0) {
            blasts.push_back(piece.cell);
        }
    }
    for (const Cell cell : blasts) {
        remove_piece(state, piece_kinds::mine, cell);
        events.push_back({EventKind::removed, std::nullopt, cell, piece_kinds::mine});
    }
    return blasts;
}

void light_fuses(State& state, std::span<const Cell> blasts, EventList& events) {
    for (Piece& piece : state.pieces) {
        const auto is_near = [&](Cell blast) { return sets_off(state.grid, blast, piece.cell); };
        if (piece.kind == piece_kinds::mine &&
            (is_lit_by_a_head(state, piece) ||
             (!piece.value && std::ranges::any_of(blasts, is_near)))) {
            piece.value = fuse_steps;
            events.push_back({EventKind::changed, std::nullopt, piece.cell, piece_kinds::mine});
        }
    }
}

/// Its whole square must be away from the heads, and no other mine inside it.
bool suits_a_mine(const State& state, Cell cell) {
    const auto is_by_a_head = [&](Cell beside) { return is_near_a_head(state, beside); };
    const auto is_too_close = [&](const Piece& piece) {
        return piece.kind == piece_kinds::mine && is_in_blast(state.grid, piece.cell, cell);
    };
    return may_block(state, cell) &&
           std::ranges::none_of(cells_round_mine(state.grid, cell), is_by_a_head) &&
           std::ranges::none_of(state.pieces, is_too_close);
}

class Mines final : public ModeRule {
    void check_entry(const State& state, const Snake& /*snake*/, Direction /*way*/,
                     Destination& to) const override {
        const auto blows_up_there = [&](const Piece& piece) {
            return piece.value == 1 && piece.kind == piece_kinds::mine &&
                   is_in_blast(state.grid, piece.cell, to.cell);
        };
        if (std::ranges::any_of(state.pieces, blows_up_there)) {
            to.passage = Passage::blocked;
        }
    }

    void spawn(State& state, const StepResult& step) const override {
        light_fuses(state, burn_fuses(state, step.events), step.events);
        if (!state.rules.modes.has(Mode::mines)) {
            return;
        }
        const int most = std::min(state.open_cells / least_cells_for_a_mine, most_mines);
        for (int meal = 0;
             meal < step.meals(state) && count_pieces(state, piece_kinds::mine) < most; ++meal) {
            const auto cell =
                choose_free_cell(state, random_for(state, RandomStream::mine, meal),
                                 [&state](Cell free) { return suits_a_mine(state, free); });
            if (cell) {
                place_piece(state, {piece_kinds::mine, *cell}, step.events);
            }
        }
    }
};

}  // namespace

bool is_in_blast(const Grid& grid, Cell mine, Cell cell) {
    const Cell corner{mine.x, cell.y};
    return distance(grid, mine, corner) <= 1 && distance(grid, corner, cell) <= 1;
}

std::vector<Cell> cells_round_mine(const Grid& grid, Cell mine) {
    std::vector<Cell> cells;
    cells.reserve(2 * directions.size());
    for (const Direction way : directions) {
        if (const auto side = grid.neighbour(mine, way)) {
            cells.push_back(*side);
            if (const auto corner = grid.neighbour(*side, clockwise(way))) {
                cells.push_back(*corner);
            }
        }
    }
    return cells;
}

const ModeRule& mines_rule() {
    static constexpr Mines rule;
    return rule;
}

}  // namespace snake
