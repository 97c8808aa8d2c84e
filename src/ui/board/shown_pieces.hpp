#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "ui/board/effect.hpp"
#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

// What the views of pieces share. A board may hold hundreds of pieces.

namespace snake::ui {

struct ShownPiece {
    Piece piece;
    int percent = 100;     ///< Of its size.
    bool is_gone = false;  ///< It is of the previous state.
};

/// The pieces of one kind. Those that the step brought swell, and those that it took shrink away.
std::vector<ShownPiece> shown_pieces(const Canvas& canvas, const Moment& moment, PieceKind kind);

/// A dead snake is off the grid, so the step of a crash changes the pieces that follow its body.
/// This leaves them as they were, and the player sees what was hit.
Moment before_any_crash(const Moment& moment);

/// Cells of a board, each found at once.
class CellSet {
public:
    explicit CellSet(BoardSize board) : board_(board), cells_(board.area()) {}

    void add(Cell cell) { cells_[index(cell)] = true; }
    bool has(Cell cell) const { return board_.contains(cell) && cells_[index(cell)]; }

private:
    int index(Cell cell) const { return cell.y * board_.width + cell.x; }

    BoardSize board_;
    std::vector<bool> cells_;
};

struct PlacedSprite {
    gfx::Sprite sprite;
    gfx::Vec centre;
};

/// All their shadows first, so that none falls on a neighbour.
void draw_standing(Canvas& canvas, std::span<const PlacedSprite> sprites,
                   const BoardLayout& layout);

inline void draw_with_shadow(Canvas& canvas, const gfx::Sprite& sprite, gfx::Vec centre,
                             const BoardLayout& layout) {
    draw_standing(canvas, std::array{PlacedSprite{sprite, centre}}, layout);
}

/// Calls `draw` with `centre`, and with its copy too while a thing there crosses a wrapping edge.
template <typename Draw>
void draw_across_edges(Canvas& canvas, Edges edges, gfx::Vec centre, const BoardLayout& layout,
                       Draw draw) {
    if (edges != Edges::wrap || layout.rect.grown(1 - layout.cell / 2).contains(centre.rounded())) {
        draw(centre);
        return;
    }
    const Canvas::Layer board(canvas, layout.rect);
    layout.for_each_copy(centre, edges, layout.cell,
                         [&](gfx::Vec offset) { draw(centre + offset); });
}

/// For a picture larger than its cell: cut off at the board's edges, and going on at the far side
/// of those that wrap.
void draw_large_sprite(Canvas& canvas, const PlacedSprite& placed, Edges edges,
                       const BoardLayout& layout);

/// Marks where a head that goes straight on will come down, if a piece of that kind is just ahead.
/// The mark is a warning where that would be a crash.
void draw_landings(Canvas& canvas, const State& state, PieceKind kind, const BoardLayout& layout);

/// For how long `draw_dust` is shown.
inline constexpr Duration dust_time = std::chrono::milliseconds(450);

/// A puff, as something lands or falls apart.
void draw_dust(Canvas& canvas, const Effect& effect, const BoardLayout& layout);

}  // namespace snake::ui
