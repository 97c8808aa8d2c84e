#include "ui/edges_view.hpp"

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

void draw_bricks(Canvas& canvas, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    const int thickness = layout.border;
    const int joint = std::max(thickness / 10, 1);
    const auto draw_brick = [&](Rect place) {
        canvas.box(place.grown(-joint), theme.wall, 2 * joint);
    };
    const Rect outer = layout.rect.grown(thickness);
    canvas.box(outer, theme.mortar, 3 * joint);
    for_each_piece(layout.rect, thickness, thickness * 5 / 2, 0, draw_brick);
    for (const int x : {outer.x, layout.rect.right()}) {
        for (const int y : {outer.y, layout.rect.bottom()}) {
            draw_brick({x, y, thickness, thickness});
        }
    }
}

void draw_dashes(Canvas& canvas, const BoardLayout& layout) {
    const int thickness = std::max(layout.border / 5, 1);
    const gfx::Color color = canvas.theme().board.with_alpha(200);
    for_each_piece(layout.rect.grown(layout.border / 3), thickness, layout.border * 3 / 2,
                   layout.border * 2 / 5, [&](Rect dash) { canvas.box(dash, color, thickness); });
}

}  // namespace

void draw_edges(Canvas& canvas, Edges edges, const BoardLayout& layout) {
    if (edges == Edges::walls) {
        draw_bricks(canvas, layout);
    } else {
        draw_dashes(canvas, layout);
    }
}

}  // namespace snake::ui
