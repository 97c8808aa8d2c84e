#pragma once

#include <vector>

#include "ui/menu/menu.hpp"

namespace snake::ui {

struct MenuPosition {
    std::size_t row = 0;
    std::size_t column = 0;

    bool operator==(const MenuPosition&) const = default;
};

// In the units of `Canvas::px`.
inline constexpr float item_padding = 10;
inline constexpr float note_margin = 18;
inline constexpr float note_text_size = 14;

/// Where the parts of a menu lie, for drawing them and for finding them under the pointer.
struct MenuLayout {
    struct Place {
        gfx::Rect bounds;
        // Only a choice or a slider has these.
        gfx::Rect less;
        gfx::Rect more;
        gfx::Rect track;
        gfx::Rect box;  ///< Of a chip that can be ticked.
    };

    gfx::Rect panel;
    gfx::Rect title;
    gfx::Rect close;
    gfx::Rect list;  ///< The listed rows scroll within this.
    gfx::Rect aside;
    gfx::Rect hint;
    gfx::Rect shelf;
    std::vector<std::vector<Place>> rows;
    // The rows before these are beside the title, and those after them on the shelf.
    std::size_t first_listed = 0;
    std::size_t end_listed = 0;
    int scroll = 0;
    int most_scroll = 0;
    int row_height = 0;

    bool is_listed(std::size_t row) const { return row >= first_listed && row < end_listed; }
    const Place& at(MenuPosition position) const { return rows[position.row][position.column]; }

    /// Scrolls the list, and lowers the panel with all that is on it.
    void shift(int scrolled, int drop);
};

MenuLayout lay_out(const Menu& menu, const Canvas& canvas);

/// Where a shelf of this many tiles lies.
gfx::Rect shelf_rect(const Canvas& canvas, std::size_t tiles);

}  // namespace snake::ui
