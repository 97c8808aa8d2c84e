#include "ui/board/shown_pieces.hpp"

#include <algorithm>

#include "snake/queries.hpp"
#include "ui/board/shadow.hpp"
#include "ui/easing.hpp"

namespace snake::ui {
namespace {

CellSet cells_with(const State& state, PieceKind kind) {
    CellSet cells(state.grid.size());
    for (const Piece& piece : state.pieces) {
        if (piece.kind == kind) {
            cells.add(piece.cell);
        }
    }
    return cells;
}

}  // namespace

std::vector<ShownPiece> shown_pieces(const Canvas& canvas, const Moment& moment, PieceKind kind) {
    const float progress = motion_of(canvas) == Motion::lively ? moment.progress : 1;
    const CellSet before = cells_with(moment.previous, kind);
    const CellSet after = cells_with(moment.state, kind);
    std::vector<ShownPiece> shown;
    for (const Piece& piece : moment.previous.pieces) {
        if (progress < 1 && piece.kind == kind && !after.has(piece.cell)) {
            shown.push_back({piece, coarse_percent(1 - progress * progress), true});
        }
    }
    for (const Piece& piece : moment.state.pieces) {
        if (piece.kind == kind) {
            shown.push_back(
                {piece, before.has(piece.cell) ? 100 : coarse_percent(swell(progress))});
        }
    }
    return shown;
}

Moment before_any_crash(const Moment& moment) {
    const bool has_crashed = moment.state.phase == Phase::over &&
                             std::ranges::none_of(moment.state.snakes, &Snake::alive);
    return has_crashed ? Moment{moment.previous, moment.previous} : moment;
}

void draw_standing(Canvas& canvas, std::span<const PlacedSprite> sprites,
                   const BoardLayout& layout) {
    if (const auto shadow = Shadow::on(layout, canvas.theme())) {
        const Canvas::Layer board(canvas, layout.rect);
        const Shadow cast = shadow->see_through(canvas.theme().board);
        for (const auto& [sprite, centre] : sprites) {
            canvas.sprite(cast.of(sprite), centre + cast.way());
        }
    }
    for (const auto& [sprite, centre] : sprites) {
        canvas.sprite(sprite, centre);
    }
}

void draw_large_sprite(Canvas& canvas, const PlacedSprite& placed, Edges edges,
                       const BoardLayout& layout) {
    const Canvas::Layer board(canvas, layout.rect);
    // A copy that would show less than half a cell of itself is only a smear.
    const int reach = std::max((placed.sprite.size.width - layout.cell) / 2 - 1, 0);
    layout.for_each_copy(placed.centre, edges, reach, [&](gfx::Vec offset) {
        canvas.sprite(placed.sprite, placed.centre + offset);
    });
}

void draw_landings(Canvas& canvas, const State& state, PieceKind kind, const BoardLayout& layout) {
    constexpr int cells_of_notice = 4;
    const CellSet pieces = cells_with(state, kind);
    for (const Snake& snake : state.snakes) {
        std::optional<Cell> ahead = snake.alive ? std::optional(snake.head()) : std::nullopt;
        for (int left = cells_of_notice; ahead && left > 0; --left) {
            ahead = state.grid.neighbour(*ahead, snake.heading);
            if (!ahead || state.grid[*ahead] == Tile::wall) {
                break;
            }
            if (pieces.has(*ahead)) {
                if (const Destination to = arrival(state, snake, *ahead, snake.heading); to.via) {
                    canvas.sprite({to.passage == Passage::blocked ? "push_crash" : "landing",
                                   layout.square(1)},
                                  layout.centre_of(to.cell));
                }
                break;
            }
        }
    }
}

void draw_dust(Canvas& canvas, const Effect& effect, const BoardLayout& layout) {
    const Canvas::Layer thin(canvas, canvas.bounds(), 0.85F);
    draw_spray(canvas, effect, {.count = 6, .size = 0.6F, .reach = 0.9F, .picture = "dust"},
               layout);
}

}  // namespace snake::ui
