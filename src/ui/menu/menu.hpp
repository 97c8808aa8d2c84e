#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "ui/canvas.hpp"
#include "ui/menu/emblems.hpp"

// The one model of a menu. A screen builds it afresh from its own data whenever it is needed;
// `MenuControl` operates it by keyboard, pad or mouse, and `draw_menu` shows it.

namespace snake::ui {

struct MenuItem {
    enum class Kind : std::uint8_t {
        label,
        blank,
        picture,
        button,
        link,  ///< Leads to another screen.
        toggle,
        choice,
        slider,
        tile,  ///< A button with a picture.
        chip,  ///< A small button among many, which may have a box to tick.
        icon,
        key,  ///< A button that shows a key cap.
        table_row,
        note,
    };

    enum class Role : std::uint8_t {
        plain,
        primary,  ///< What the menu is for, such as Play.
        option,   ///< One of a row of which one is `on`. Left and right choose as they move.
    };

    struct Cell {
        std::string text;
        float weight = 1;
        Align align = Align::left;
    };

    using Act = std::function<void()>;
    using Draw = std::function<void(Canvas&, gfx::Rect)>;

    Kind kind = Kind::label;
    std::string label;
    std::string value;
    std::string detail;   ///< Under a link's label, or in the corner of a tile's picture.
    std::string hint;     ///< Shown at the foot of the menu while the item has the focus.
    bool on = false;      ///< A toggle's state, or a tick on a button or tile.
    bool greyed = false;  ///< A chip's box cannot be ticked.
    float level = 0;      ///< A slider's place, from 0 to 1.
    Act activate;
    Act tick;  ///< By Space, the pad's X, or a click on a chip's box.
    std::function<void(int)> adjust;
    std::function<void(float)> set_level;
    // At most one of these four stands before the label, or over a tile's.
    Draw picture;
    std::string_view icon;  ///< Of one colour if it is in `icons/`, and otherwise the skin's own.
    Emblem emblem;
    std::optional<Mode> mode;
    std::optional<int> stars;  ///< A tile's rating.
    std::vector<Cell> cells;
    std::string shortcut;               ///< A key cap after a button's label.
    float weight = 1;                   ///< Its share of its row's width.
    float height = 34;                  ///< In the units of `Canvas::px`.
    std::optional<float> least_height;  ///< If it can close up by more than the usual.
    bool has_first_focus = false;
    Role role = Role::plain;

    bool focusable() const { return activate || adjust; }

    MenuItem with_hint(std::string text) && {
        hint = std::move(text);
        return std::move(*this);
    }

    MenuItem with_icon(std::string_view name) && {
        icon = name;
        return std::move(*this);
    }

    MenuItem as_primary() && {
        role = Role::primary;
        return std::move(*this);
    }

    MenuItem focused_first() && {
        has_first_focus = true;
        return std::move(*this);
    }

    MenuItem with_weight(float share) && {
        weight = share;
        return std::move(*this);
    }

    MenuItem with_height(float units) && {
        height = units;
        return std::move(*this);
    }
};

using MenuRow = std::vector<MenuItem>;

/// A menu's last row may be tiles that lie by themselves at the foot of the window. They enter with
/// the menu, or stand as if they had been there before it.
enum class Shelf : std::uint8_t { none, entering, standing };

struct Menu {
    /// A picture to the left of some of the rows.
    struct Aside {
        std::size_t first_row = 0;
        std::size_t rows = 0;
        float share = 0;  ///< Of the menu's width.
        MenuItem::Draw draw;
    };

    std::string title;
    std::vector<MenuRow> rows;
    float width = 400;
    std::optional<gfx::Point> corner;  ///< Where to open, if not in the centre.
    float least_height = 0;
    /// At the foot of the window with no title, as controls for what is above.
    bool docked = false;
    /// Where the arrows belong to the board, a focus shows only under the pointer.
    bool is_for_pointer = false;

    Emblem emblem;
    float header_width = 0;  ///< If it has one, the first row stands beside the title.
    Aside aside;
    /// A docked menu is then that row alone.
    Shelf shelf = Shelf::none;
    float sunk = 0;  ///< How far the shelf has left the window, from 0 to 1.
    /// What Enter does on an option that is already on.
    MenuItem::Act confirm;

    bool has_shelf() const { return shelf != Shelf::none; }

    /// Rows of equal cells. Blanks fill the last.
    void add_grid(std::size_t columns, std::vector<MenuItem> items);
};

MenuItem label(std::string text, float weight = 1);
MenuItem centred_label(std::string text);
/// An empty place in a grid.
MenuItem blank(float height);
MenuItem note(std::string text);
MenuItem icon_button(std::string_view picture, MenuItem::Act activate);

/// Without an action, a table's heading.
MenuItem table_row(std::vector<MenuItem::Cell> cells, MenuItem::Act activate = {});
MenuItem picture(float height, MenuItem::Draw draw);
MenuItem button(std::string label, MenuItem::Act activate, bool ticked = false);
MenuItem option(std::string label, bool on, MenuItem::Act choose);
MenuItem tile(std::string label, Emblem emblem, MenuItem::Act activate, std::string value = {});
MenuItem link(std::string label, MenuItem::Act activate, std::string value = {});

/// An emblem beside the first `rows` of a form.
Menu::Aside emblem_aside(Emblem emblem, std::size_t rows);

/// `value` must outlive the menu.
MenuItem toggle(std::string label, bool& value);

/// Cycles through `options`.
MenuItem choice(std::string label, const std::vector<std::string>& options, std::size_t chosen,
                const std::function<void(std::size_t)>& choose);

/// Moves `value` along ascending `stops`; it need not start on one.
MenuItem slider(std::string label, std::string value_text, const std::vector<int>& stops,
                int& value);

/// `first`, `first + step`, and so on up to `last`, followed by `more`.
std::vector<int> stops(int first, int last, int step, std::vector<int> more = {});

}  // namespace snake::ui
