#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "gfx/geometry.hpp"
#include "snake/grid.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

enum class WarpEndKind : std::uint8_t { two_way, entry, exit, random };

/// One end of a warp as a player sees it: a cell, or two by two cells that lead to the same place.
struct WarpEnd {
    gfx::Rect cells;
    WarpEndKind kind = WarpEndKind::random;
    int mark = 0;  ///< Counts from 0, and is the same for ends that belong together.

    bool operator==(const WarpEnd&) const = default;
};

/// Exits come first, since one may lie under another warp's entry.
std::vector<WarpEnd> warp_ends(const Grid& grid);

/// What tells a pair of warps or portals from the others. No two of the first 56 are alike, and the
/// first seven differ in both.
struct PairStyle {
    std::string_view emblem;  ///< A one-colour picture.
    gfx::Color color;

    static PairStyle of(int mark);

    /// For the pair's rings.
    gfx::Recolor dye(const Theme& theme) const;

    /// On a badge, so that it can be read on any ground.
    void draw_emblem(Canvas& canvas, gfx::Vec centre, int side) const;
};

/// Each kind of end has its own shape, and ends that belong together have the same `PairStyle`.
void draw_warps(Canvas& canvas, const Grid& grid, const BoardLayout& layout);

}  // namespace snake::ui
