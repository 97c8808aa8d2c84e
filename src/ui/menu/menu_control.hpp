#pragma once

#include <cstdint>
#include <optional>

#include "ui/input.hpp"
#include "ui/menu/menu_view.hpp"

namespace snake::ui {

/// The first four are in the order of `Direction`.
enum class MenuCommand : std::uint8_t { up, right, down, left, choose, back };

/// The fixed menu keys, and their twins on a pad. They cannot be rebound, so no choice of keys can
/// lock a player out.
std::optional<MenuCommand> menu_command(const Input& input);

struct MenuPosition {
    std::size_t row = 0;
    std::size_t column = 0;

    bool operator==(const MenuPosition&) const = default;
};

/// The focus and scroll of an open menu, and what each device does to it.
class MenuControl {
public:
    enum class Result : std::uint8_t { nothing, moved, chosen, back };

    Result handle(const Menu& menu, const Input& input);
    void draw(const Menu& menu, Canvas& canvas);
    void focus(MenuPosition position);
    MenuPosition position() const { return focus_; }

    /// As last drawn.
    bool contains(gfx::Point at) const { return layout_.panel.contains(at); }

private:
    Result apply(const Menu& menu, MenuCommand command);
    Result move_to(std::optional<MenuPosition> position);
    Result click(const Menu& menu, gfx::Point at);
    Result hover(const Menu& menu, PointerMove move);
    Result slide(const Menu& menu, gfx::Point at);
    std::optional<MenuPosition> item_at(const Menu& menu, gfx::Point at) const;
    void repair_focus(const Menu& menu);

    MenuPosition focus_;
    MenuLayout layout_;  ///< As last drawn, which is what the player points at.
    int scroll_ = 0;
    bool is_new_ = true;
    bool reveal_focus_ = true;
    bool sliding_ = false;
};

}  // namespace snake::ui
