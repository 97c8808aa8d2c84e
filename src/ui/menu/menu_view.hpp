#pragma once

#include "ui/menu/menu_layout.hpp"

namespace snake::ui {

void draw_menu(Canvas& canvas, const Menu& menu, const MenuLayout& layout, const MenuItem* focused,
               int scroll);

}  // namespace snake::ui
