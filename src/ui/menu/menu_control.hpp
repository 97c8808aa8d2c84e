#pragma once

#include <cstdint>
#include <optional>

#include "ui/input.hpp"
#include "ui/menu/menu_layout.hpp"
#include "ui/menu/menu_motion.hpp"

namespace snake::ui {

/// The first four are in the order of `Direction`.
enum class MenuCommand : std::uint8_t { up, right, down, left, choose, back };

/// The fixed menu keys, and their twins on a pad. They cannot be rebound, so no choice of keys can
/// lock a player out.
std::optional<MenuCommand> menu_command(const Input& input);

/// The focus and scroll of an open menu, and what each device does to it.
class MenuControl {
public:
    enum class Result : std::uint8_t { nothing, moved, chosen, back };

    Result handle(const Menu& menu, const Input& input);
    void draw(const Menu& menu, Canvas& canvas, Time now);
    void focus(MenuPosition position);
    MenuPosition position() const { return focus_; }

    /// As last drawn.
    bool contains(gfx::Point at) const {
        return layout_.panel.contains(at) || layout_.shelf.contains(at);
    }

    bool animating(Time now) const { return motion_.moving(now); }
    void enter_again() { motion_ = {}; }

private:
    Result apply(const Menu& menu, MenuCommand command);
    Result move_down_or_up(const Menu& menu, int direction);
    Result move_along(const Menu& menu, int direction);
    Result move_to(std::optional<MenuPosition> position);
    Result click(const Menu& menu, gfx::Point at);
    Result hover(const Menu& menu, PointerMove move);
    Result slide(const Menu& menu, gfx::Point at);
    std::optional<MenuPosition> item_at(const Menu& menu, gfx::Point at) const;
    void repair_focus(const Menu& menu);

    MenuPosition focus_;
    MenuLayout layout_;  ///< As last drawn, which is what the player points at.
    MenuMotion motion_;
    int scroll_ = 0;
    bool is_new_ = true;
    bool reveal_focus_ = true;
    bool sliding_ = false;
    bool hovering_ = false;
};

}  // namespace snake::ui
