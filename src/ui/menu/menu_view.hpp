#pragma once

#include <optional>

#include "ui/menu/menu_layout.hpp"

namespace snake::ui {

/// What changes from one frame of a menu to the next.
struct MenuMoment {
    std::optional<MenuPosition> focus;
    gfx::Rect highlight;  ///< On the item with the focus, or gliding to it.
    float entrance = 1;
};

void draw_close_button(Canvas& canvas, gfx::Point centre);

void draw_menu(Canvas& canvas, const Menu& menu, const MenuLayout& layout,
               const MenuMoment& moment);

}  // namespace snake::ui
