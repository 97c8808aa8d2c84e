#include "ui/board/warps_view.hpp"

#include <array>
#include <map>
#include <set>

#include "formats/names.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

/// Both in cells.
struct Tunnel {
    Rect entry;
    std::optional<Rect> exit;
};

Rect only(Cell cell) {
    return {cell.x, cell.y, 1, 1};
}

Tunnel tunnel_of(const Warp& warp) {
    return {only(warp.entry), warp.exit ? std::optional(only(*warp.exit)) : std::nullopt};
}

/// The four warps from `corner` rightwards and down as one, if they all lead to the same place.
std::optional<Tunnel> wide_tunnel(const Warp& corner, const std::map<Cell, Warp>& unclaimed) {
    Tunnel wide = tunnel_of(corner);
    const auto [x, y] = corner.entry;
    for (const Cell cell : {Cell{x + 1, y}, Cell{x, y + 1}, Cell{x + 1, y + 1}}) {
        const auto found = unclaimed.find(cell);
        if (found == unclaimed.end()) {
            return std::nullopt;
        }
        const Tunnel part = tunnel_of(found->second);
        if (part.exit.has_value() != wide.exit.has_value()) {
            return std::nullopt;
        }
        wide.entry = wide.entry.hull(part.entry);
        if (wide.exit && part.exit) {
            wide.exit = wide.exit->hull(*part.exit);
        }
    }
    const bool scatters = wide.exit && std::max(wide.exit->width, wide.exit->height) > 2;
    return scatters ? std::nullopt : std::optional(wide);
}

Cell corner_of(Rect cells) {
    return {cells.x, cells.y};
}

/// The tunnel that each warp's entry is part of.
std::map<Cell, Tunnel> tunnels_of(const Grid& grid) {
    std::map<Cell, Warp> unclaimed;
    for (const Warp& warp : grid.warps()) {
        unclaimed.emplace(warp.entry, warp);
    }
    std::map<Cell, Tunnel> tunnels;
    while (!unclaimed.empty()) {
        const Warp first = unclaimed.begin()->second;
        const Tunnel tunnel = wide_tunnel(first, unclaimed).value_or(tunnel_of(first));
        for (int y = tunnel.entry.y; y < tunnel.entry.bottom(); ++y) {
            for (int x = tunnel.entry.x; x < tunnel.entry.right(); ++x) {
                unclaimed.erase({x, y});
                tunnels.emplace(Cell{x, y}, tunnel);
            }
        }
    }
    return tunnels;
}

constexpr formats::Names<WarpEndKind, 4> end_pictures{
    {"warp", "warp_in", "warp_out", "warp_random"}};

}  // namespace

std::vector<WarpEnd> warp_ends(const Grid& grid) {
    const std::map<Cell, Tunnel> tunnels = tunnels_of(grid);
    std::map<Cell, int> marks;
    const auto mark_at = [&marks](Cell cell) {
        return marks.emplace(cell, static_cast<int>(marks.size())).first->second;
    };
    std::set<Cell> exits;
    std::vector<WarpEnd> ends;
    for (const auto& [cell, tunnel] : tunnels) {
        if (cell != corner_of(tunnel.entry)) {
            continue;
        }
        if (!tunnel.exit) {
            ends.push_back({tunnel.entry});
            continue;
        }
        const Cell exit = corner_of(*tunnel.exit);
        const auto back = tunnels.find(exit);
        if (back != tunnels.end() && back->second.exit.value_or(Rect{}).overlaps(tunnel.entry)) {
            const int mark = mark_at(std::min(cell, corner_of(back->second.entry)));
            ends.push_back({tunnel.entry, WarpEndKind::two_way, mark});
            continue;
        }
        ends.push_back({tunnel.entry, WarpEndKind::entry, mark_at(exit)});
        if (exits.insert(exit).second) {
            ends.push_back({*tunnel.exit, WarpEndKind::exit, mark_at(exit)});
        }
    }
    std::stable_partition(ends.begin(), ends.end(),
                          [](const WarpEnd& end) { return end.kind == WarpEndKind::exit; });
    return ends;
}

PairStyle PairStyle::of(int mark) {
    constexpr auto emblems = std::to_array<std::string_view>(
        {"icons/pair_triangle", "icons/pair_square", "icons/pair_moon", "icons/pair_cross",
         "icons/pair_heart", "icons/pair_diamond", "icons/pair_ring", "icons/pair_bolt"});
    constexpr auto colors = std::to_array<gfx::Color>(
        {{0x9a4dff}, {0x00a2ff}, {0xff7a00}, {0xff2e9a}, {0x2ed13a}, {0xffd800}, {0x2b4bff}});
    return {emblems[mark % emblems.size()], colors[mark % colors.size()]};
}

gfx::Recolor PairStyle::dye(const Theme& theme) const {
    return {.color = theme.warps == Dye::dyed ? color : gfx::transparent};
}

void PairStyle::draw_emblem(Canvas& canvas, gfx::Vec centre, int side) const {
    const Theme& theme = canvas.theme();
    const gfx::Point corner = (centre - gfx::Vec::of(side, side) * 0.5F).rounded();
    const gfx::Rect badge{corner.x, corner.y, side, side};
    const gfx::Rect inside = badge.grown(-std::max(side / 7, 1));
    canvas.box(badge, theme.outline, theme.radius(side));
    canvas.picture(emblem, inside, theme.text);
}

void draw_warps(Canvas& canvas, const Grid& grid, const BoardLayout& layout) {
    for (const WarpEnd& end : warp_ends(grid)) {
        const gfx::Rect cells = end.cells;
        const gfx::Vec centre = (layout.centre_of({cells.x, cells.y}) +
                                 layout.centre_of({cells.right() - 1, cells.bottom() - 1})) *
                                0.5F;
        const int side =
            std::max(cells.width, cells.height) * layout.cell + 2 * layout.pixels(0.14F);
        gfx::Sprite ring{end_pictures[end.kind], {side, side}};
        if (end.kind == WarpEndKind::random) {
            canvas.sprite(ring, centre);
            continue;
        }
        const PairStyle pair = PairStyle::of(end.mark);
        ring.recolor = pair.dye(canvas.theme());
        canvas.sprite(ring, centre);
        if (side >= canvas.px(9)) {
            pair.draw_emblem(canvas, centre, side - 2 * (side / 4));
        }
    }
}

}  // namespace snake::ui
