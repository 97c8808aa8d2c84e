#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>

#include "career/career.hpp"
#include "screens/campaign/stop_view.hpp"
#include "ui/catalogue.hpp"
#include "ui/menu/menu.hpp"

// What surrounds the map: its heading, and the panel on the level with the focus.

namespace snake::screens::campaign_map {

/// The panel lies under the map, or beside it in a wide window, where it also lists the stretches.
struct Layout {
    gfx::Rect header;
    gfx::Rect close;
    gfx::Rect toggle;
    gfx::Rect map;
    gfx::Rect panel;
    gfx::Rect preview;
    bool is_wide = false;
    std::array<gfx::Rect, stretch_count> stretches{};

    static Layout of(const ui::Canvas& canvas);
};

struct Header {
    std::string title;
    ui::MenuItem toggle;
    std::string toggle_key;
    bool has_focus = false;
};

void draw_header(ui::Canvas& canvas, const Layout& layout, const Header& header);

/// A level as the panel tells of it.
struct Preview {
    int level = 0;
    State start;
    std::optional<Scenery> scenery;
    std::optional<formats::Par> par;  ///< Nothing in endless play.
    std::string goal;
};

void draw_preview(ui::Canvas& canvas, const Layout& layout, const Preview& preview,
                  const career::Career::Level& result, const ui::Catalogue& text);

void draw_stretch_list(ui::Canvas& canvas, const Layout& layout, std::span<const Stretch> stretches,
                       int current);

void draw_scroll_bar(ui::Canvas& canvas, const View& view);

}  // namespace snake::screens::campaign_map
