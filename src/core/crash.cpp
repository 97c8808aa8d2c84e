#include "core/crash.hpp"

#include <algorithm>

#include "core/board.hpp"
#include "snake/queries.hpp"

namespace snake {
namespace {

bool has_solid_part_on(const State& state, const std::deque<Segment>& body, Cell cell) {
    return std::ranges::any_of(body, [&](const Segment& segment) {
        return segment.cell == cell && is_solid(state.rules.modes, segment);
    });
}

bool is_struck_by_a_mine(const State& state, Cell cell) {
    return std::ranges::any_of(state.pieces, [&](const Piece& piece) {
        return piece.kind == piece_kinds::mine &&
               (piece.cell == cell ||
                (piece.value == 1 && is_in_blast(state.grid, piece.cell, cell)));
    });
}

/// Nothing where a tail makes way.
std::optional<Death> body_in_the_way(const State& state, const Move& move,
                                     std::span<const Move> all) {
    for (const Move& other : all) {
        const bool makes_way =
            other.to.tile != Tile::food && is_leaving(state, *other.snake, move.to.cell);
        if (!makes_way && has_solid_part_on(state, other.snake->body, move.to.cell)) {
            return &other == &move ? Death::self : Death::snake;
        }
    }
    return std::nullopt;
}

}  // namespace

Death cause_of_crash(const State& state, const Move& move, std::span<const Move> all) {
    const Cell cell = move.to.cell;
    if (!state.grid.size().contains(cell)) {
        return Death::edge;
    }
    if (move.to.tile == Tile::wall || move.to.tile == Tile::warp) {
        return Death::wall;
    }
    if (std::ranges::any_of(all, [&](const Move& other) { return do_heads_meet(move, other); })) {
        return Death::head_on;
    }
    if (is_struck_by_a_mine(state, cell)) {
        return Death::mine;
    }
    if (const auto body = body_in_the_way(state, move, all)) {
        return *body;
    }
    if (std::ranges::any_of(state.echoes, [&](const Echo& echo) {
            return has_solid_part_on(state, echo.body, cell);
        })) {
        return Death::echo;
    }
    const bool meets_a_piece = std::ranges::any_of(state.pieces, [cell](const Piece& piece) {
        return piece.cell == cell && piece.kind.tile != Tile::free;
    });
    return state.rules.modes.has(Mode::mirror) && !meets_a_piece ? Death::twin : Death::piece;
}

}  // namespace snake
