#include "ui/board/edges_view.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

/// Cuts the four sides of a frame around `inner` into pieces of about `length`, and calls `draw`
/// with each. `inset` takes that much off both ends of every piece.
template <typename Draw>
void for_each_piece(Rect inner, int thickness, int length, int inset, Draw draw) {
    const auto cut = [length, inset](int start, int span, auto place) {
        const int count = std::max((span + length / 2) / length, 1);
        for (int piece = 0; piece < count; ++piece) {
            const int from = start + span * piece / count + inset;
            place(from, start + span * (piece + 1) / count - inset - from);
        }
    };
    cut(inner.x, inner.width, [&](int x, int width) {
        draw(Rect{x, inner.y - thickness, width, thickness});
        draw(Rect{x, inner.bottom(), width, thickness});
    });
    cut(inner.y, inner.height, [&](int y, int height) {
        draw(Rect{inner.x - thickness, y, thickness, height});
        draw(Rect{inner.right(), y, thickness, height});
    });
}

template <typename Draw>
void for_each_corner(Rect inner, int thickness, Draw draw) {
    for (const int x : {inner.x - thickness, inner.right()}) {
        for (const int y : {inner.y - thickness, inner.bottom()}) {
            draw(Rect{x, y, thickness, thickness});
        }
    }
}

void draw_blocks(Canvas& canvas, const BoardLayout& layout) {
    const auto draw_block = [&canvas](Rect place) { canvas.picture("wall", place); };
    for_each_piece(layout.rect, layout.border, layout.border, 0, draw_block);
    for_each_corner(layout.rect, layout.border, draw_block);
}

void draw_bricks(Canvas& canvas, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    const int thickness = layout.border;
    const int joint = std::max(thickness / 10, 1);
    const auto draw_brick = [&](Rect place) {
        canvas.box(place.grown(-joint), theme.wall, theme.radius(2 * joint));
    };
    canvas.box(layout.rect.grown(thickness), theme.mortar, theme.radius(3 * joint));
    if (thickness <= 2 * joint) {
        return;
    }
    for_each_piece(layout.rect, thickness, thickness * 5 / 2, 0, draw_brick);
    for_each_corner(layout.rect, thickness, draw_brick);
}

void draw_dashes(Canvas& canvas, const BoardLayout& layout) {
    const int thickness = std::max(layout.border / 5, 1);
    const Theme& theme = canvas.theme();
    for_each_piece(layout.rect.grown(layout.border / 3), thickness, layout.border * 3 / 2,
                   layout.border * 2 / 5,
                   [&](Rect dash) { canvas.box(dash, theme.dashes, theme.radius(thickness)); });
}

}  // namespace

void draw_edges(Canvas& canvas, Edges edges, const BoardLayout& layout) {
    if (edges == Edges::wrap) {
        draw_dashes(canvas, layout);
    } else if (canvas.theme().has("wall")) {
        draw_blocks(canvas, layout);
    } else {
        draw_bricks(canvas, layout);
    }
}

}  // namespace snake::ui
