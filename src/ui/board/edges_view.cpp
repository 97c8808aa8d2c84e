#include "ui/board/edges_view.hpp"

#include <array>

#include "ui/sceneries.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

/// Cuts the four sides of a frame around `inner` into stretches of about `length`, and calls `draw`
/// with each. `inset` takes that much off both ends of each.
template <typename Draw>
void for_each_stretch(Rect inner, int thickness, int length, int inset, Draw draw) {
    const auto cut = [length, inset](int start, int span, auto place) {
        const int count = std::max((span + length / 2) / length, 1);
        for (int stretch = 0; stretch < count; ++stretch) {
            const int from = start + span * stretch / count + inset;
            place(from, start + span * (stretch + 1) / count - inset - from);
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
    for_each_stretch(layout.rect, layout.border, layout.border, 0, draw_block);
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
    for_each_stretch(layout.rect, thickness, thickness * 5 / 2, 0, draw_brick);
    for_each_corner(layout.rect, thickness, draw_brick);
}

void draw_dashes(Canvas& canvas, const BoardLayout& layout) {
    const int thickness = std::max(layout.border / 5, 1);
    const Theme& theme = canvas.theme();
    for_each_stretch(layout.rect.grown(layout.border / 3), thickness, layout.border * 3 / 2,
                     layout.border * 2 / 5,
                     [&](Rect dash) { canvas.box(dash, theme.dashes, theme.radius(thickness)); });
}

/// `side` repeated along each side from its middle, and `corner` at each corner if the skin has it.
void draw_band(Canvas& canvas, const BoardLayout& layout, std::string_view side,
               std::string_view corner) {
    const Theme& theme = canvas.theme();
    const int thickness = layout.border;
    const gfx::Size stretch{4 * thickness, thickness};
    const Rect inner = layout.rect;
    const Rect outer = inner.grown(thickness);
    const std::array sides{Rect{inner.x, outer.y, inner.width, thickness},
                           Rect{inner.right(), inner.y, thickness, inner.height},
                           Rect{inner.x, inner.bottom(), inner.width, thickness},
                           Rect{outer.x, inner.y, thickness, inner.height}};
    const std::array<gfx::Point, 4> corners{{{outer.x, outer.y},
                                             {inner.right(), outer.y},
                                             {inner.right(), inner.bottom()},
                                             {outer.x, inner.bottom()}}};
    const auto whole = [&](int length) { return (length / stretch.width + 1) * stretch.width; };
    for (int turns = 0; turns < 4; ++turns) {
        if (theme.has(corner)) {
            canvas.add({corners[turns].x, corners[turns].y, thickness, thickness},
                       gfx::Sprite{theme.picture(corner), {thickness, thickness}, 90 * turns});
        }
        const gfx::Size size = turns % 2 == 0 ? gfx::Size{whole(inner.width), thickness}
                                              : gfx::Size{thickness, whole(inner.height)};
        const Canvas::Layer clipped(canvas, sides[turns]);
        canvas.add(Rect::around(sides[turns].centre(), size),
                   gfx::Tiling{theme.picture(side), stretch, turns});
    }
}

/// The front of a frame, and its shadow on what is around. Only their strips are painted.
void draw_frame_depth(Canvas& canvas, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    if (theme.edge_front.alpha == 0) {
        return;
    }
    const Rect outer = layout.rect.grown(layout.border);
    const int height = layout.border / 3;
    const int radius = theme.radius(layout.border * 3 / 4);
    const Rect shadow = outer.moved(height, 2 * height);
    const Rect below{outer.x, layout.rect.bottom(), shadow.width + height, shadow.height};
    for (const Rect strip :
         {below, Rect{layout.rect.right(), outer.y, shadow.width, below.y - outer.y}}) {
        const Canvas::Layer clipped(canvas, strip);
        canvas.box(shadow, gfx::Color{0, 80}, radius);
    }
    const Canvas::Layer clipped(canvas, below);
    canvas.box(outer.moved(0, height), theme.edge_front, radius);
}

}  // namespace

void draw_edges(Canvas& canvas, Edges edges, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    if (layout.border == 0) {
        return;
    }
    if (edges == Edges::wrap && theme.has("verge")) {
        draw_band(canvas, layout, "verge", "verge_corner");
    } else if (edges == Edges::wrap) {
        draw_dashes(canvas, layout);
    } else if (theme.has("edge")) {
        draw_frame_depth(canvas, layout);
        draw_band(canvas, layout, "edge", "edge_corner");
    } else if (theme.has("wall")) {
        draw_blocks(canvas, layout);
    } else {
        draw_bricks(canvas, layout);
    }
}

void draw_edge_shadow(Canvas& canvas, Edges edges, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    if (edges == Edges::wrap || !theme.casts_shadows() || landscape_of(theme).has_water) {
        return;
    }
    const Rect board = layout.rect;
    const gfx::Color faint = theme.shadow.with_alpha(110);
    for (const int depth : {layout.border / 2, layout.border / 3, layout.border / 6}) {
        canvas.box({board.x, board.y, board.width, depth}, faint);
        canvas.box({board.x, board.y + depth, depth * 2 / 3, board.height - depth}, faint);
    }
}

}  // namespace snake::ui
