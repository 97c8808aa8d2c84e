#pragma once

#include <vector>

#include "ui/menu/menu.hpp"

namespace snake::ui {

/// Where the parts of a menu lie, for drawing them and for finding them under the pointer.
struct MenuLayout {
    struct Place {
        gfx::Rect bounds;
        // Only a choice or a slider has these.
        gfx::Rect less;
        gfx::Rect more;
        gfx::Rect track;
    };

    gfx::Rect panel;
    gfx::Rect title;
    gfx::Rect close;
    gfx::Rect list;  ///< The rows scroll within this.
    gfx::Rect hint;
    std::vector<std::vector<Place>> rows;  ///< Before scrolling.
    int most_scroll = 0;
    int row_height = 0;
};

MenuLayout lay_out(const Menu& menu, const Canvas& canvas);

void draw_menu(Canvas& canvas, const Menu& menu, const MenuLayout& layout, const MenuItem* focused,
               int scroll);

}  // namespace snake::ui
