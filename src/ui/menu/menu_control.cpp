#include "ui/menu/menu_control.hpp"

#include <utility>

#include "ui/menu/menu_view.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {
namespace {

std::optional<MenuCommand> command_of(Key key) {
    switch (key) {
        case Key::up:
        case Key::keypad_8: return MenuCommand::up;
        case Key::right:
        case Key::keypad_6: return MenuCommand::right;
        case Key::down:
        case Key::keypad_2:
        case Key::keypad_5:
        case Key::tab: return MenuCommand::down;
        case Key::left:
        case Key::keypad_4: return MenuCommand::left;
        case Key::enter:
        case Key::keypad_enter:
        case Key::space: return MenuCommand::choose;
        case Key::escape: return MenuCommand::back;
        default: return std::nullopt;
    }
}

std::optional<MenuCommand> command_of(PadButton button) {
    if (button <= PadButton::left) {
        return static_cast<MenuCommand>(button);
    }
    if (button == PadButton::a) {
        return MenuCommand::choose;
    }
    const bool back = button == PadButton::b || button == PadButton::start;
    return back ? std::optional(MenuCommand::back) : std::nullopt;
}

bool is_tick_press(const Input& input) {
    const auto* key = std::get_if<KeyPress>(&input);
    const auto* button = std::get_if<PadPress>(&input);
    return (key != nullptr && key->key == Key::space && !key->repeat) ||
           (button != nullptr && button->button == PadButton::x && !button->repeat);
}

MenuControl::Result tick_box(const MenuItem& item) {
    if (item.greyed) {
        return MenuControl::Result::nothing;
    }
    item.tick();
    return MenuControl::Result::chosen;
}

/// Nothing if the menu has changed and no longer has an item to focus there.
const MenuItem* focusable_at(const Menu& menu, MenuPosition at) {
    const bool exists = at.row < menu.rows.size() && at.column < menu.rows[at.row].size();
    return exists && menu.rows[at.row][at.column].focusable() ? &menu.rows[at.row][at.column]
                                                              : nullptr;
}

std::optional<MenuPosition> first_focus(const Menu& menu) {
    for (std::size_t row = 0; row < menu.rows.size(); ++row) {
        for (std::size_t column = 0; column < menu.rows[row].size(); ++column) {
            if (menu.rows[row][column].has_first_focus) {
                return MenuPosition{row, column};
            }
        }
    }
    return std::nullopt;
}

/// Where the middle of an item lies along its row, from 0 to 1.
float middle_of(const MenuRow& row, std::size_t column) {
    float before = 0;
    float total = 0;
    for (std::size_t index = 0; index < row.size(); ++index) {
        before += index < column ? row[index].weight : 0;
        total += row[index].weight;
    }
    return column < row.size() ? (before + row[column].weight / 2) / total : 1;
}

bool is_chosen_option(const MenuItem& item) {
    return item.role == MenuItem::Role::option && item.on;
}

/// The item nearest to `across` in the next row that has one, going round the ends. In a row of
/// options it is the one that is on.
std::optional<MenuPosition> next_row(const Menu& menu, std::size_t row, float across,
                                     int direction) {
    const std::size_t count = menu.rows.size();
    std::optional<MenuPosition> nearest;
    for (std::size_t tried = 0; tried < count && !nearest; ++tried) {
        row = (row + count + direction) % count;
        if (const auto chosen = std::ranges::find_if(menu.rows[row], is_chosen_option);
            chosen != menu.rows[row].end()) {
            return MenuPosition{row, static_cast<std::size_t>(chosen - menu.rows[row].begin())};
        }
        float least = 2;
        for (std::size_t column = 0; column < menu.rows[row].size(); ++column) {
            const float distance = std::abs(middle_of(menu.rows[row], column) - across);
            // Of two that are as near, the left one, whichever way the floats were rounded.
            if (focusable_at(menu, {row, column}) != nullptr && distance < least - 0.001F) {
                least = distance;
                nearest = {row, column};
            }
        }
    }
    return nearest;
}

/// Passes over labels, and stops at the ends.
std::optional<MenuPosition> next_in_row(const Menu& menu, MenuPosition at, int direction) {
    for (at.column += direction; at.column < menu.rows[at.row].size(); at.column += direction) {
        if (focusable_at(menu, at) != nullptr) {
            return at;
        }
    }
    return std::nullopt;
}

}  // namespace

std::optional<MenuCommand> menu_command(const Input& input) {
    const auto unless_held_down = [](std::optional<MenuCommand> command, bool repeat) {
        return repeat && command >= MenuCommand::choose ? std::nullopt : command;
    };
    if (const auto* press = std::get_if<KeyPress>(&input)) {
        return unless_held_down(command_of(press->key), press->repeat);
    }
    if (const auto* press = std::get_if<PadPress>(&input)) {
        return unless_held_down(command_of(press->button), press->repeat);
    }
    return std::holds_alternative<RightClick>(input) ? std::optional(MenuCommand::back)
                                                     : std::nullopt;
}

void MenuControl::focus(MenuPosition position) {
    focus_ = position;
    reveal_focus_ = true;
}

void MenuControl::repair_focus(const Menu& menu) {
    const bool is_new = std::exchange(is_new_, false);
    if (is_new) {
        focus_ = first_focus(menu).value_or(focus_);
    }
    if (focusable_at(menu, focus_) == nullptr) {
        const std::size_t row = std::min(focus_.row, menu.rows.size() - 1);
        const float across = is_new ? 0 : middle_of(menu.rows[row], focus_.column);
        focus(next_row(menu, row + menu.rows.size() - 1, across, 1).value_or(MenuPosition{}));
    }
}

MenuControl::Result MenuControl::handle(const Menu& menu, const Input& input) {
    repair_focus(menu);
    if (const MenuItem* item = focusable_at(menu, focus_);
        item != nullptr && item->tick && is_tick_press(input)) {
        return tick_box(*item);
    }
    if (const auto command = menu_command(input)) {
        return apply(menu, *command);
    }
    if (const auto* press = std::get_if<Click>(&input)) {
        return click(menu, press->at);
    }
    if (const auto* move = std::get_if<PointerMove>(&input)) {
        return hover(menu, *move);
    }
    if (const auto* wheel = std::get_if<Wheel>(&input)) {
        scroll_ = std::clamp(scroll_ + wheel->notches * layout_.row_height, 0, layout_.most_scroll);
    }
    return Result::nothing;
}

MenuControl::Result MenuControl::apply(const Menu& menu, MenuCommand command) {
    const MenuItem* item = focusable_at(menu, focus_);
    if (command == MenuCommand::back || (item == nullptr && command == MenuCommand::choose)) {
        return Result::back;
    }
    const int direction = command == MenuCommand::down || command == MenuCommand::right ? 1 : -1;
    if (command == MenuCommand::up || command == MenuCommand::down) {
        return move_down_or_up(menu, direction);
    }
    if (item == nullptr) {
        return Result::nothing;
    }
    if (command == MenuCommand::choose) {
        if (!item->activate) {
            return Result::nothing;
        }
        is_chosen_option(*item) && menu.confirm ? menu.confirm() : item->activate();
        return Result::chosen;
    }
    if (item->adjust) {
        item->adjust(direction);
        return Result::moved;
    }
    return move_along(menu, direction);
}

MenuControl::Result MenuControl::move_down_or_up(const Menu& menu, int direction) {
    const auto next =
        next_row(menu, focus_.row, middle_of(menu.rows[focus_.row], focus_.column), direction);
    // Rows that take no focus may lie below the last that does, out of sight.
    if (direction > 0 && next.value_or(focus_).row <= focus_.row &&
        focus_.row + 1 < menu.rows.size() && scroll_ < layout_.most_scroll) {
        scroll_ = layout_.most_scroll;
        return Result::moved;
    }
    return move_to(next);
}

MenuControl::Result MenuControl::move_along(const Menu& menu, int direction) {
    const Result result = move_to(next_in_row(menu, focus_, direction));
    const MenuItem& item = menu.rows[focus_.row][focus_.column];
    if (item.role == MenuItem::Role::option && !item.on) {
        item.activate();
        return Result::moved;
    }
    return result;
}

MenuControl::Result MenuControl::move_to(std::optional<MenuPosition> position) {
    if (!position || position == focus_) {
        return Result::nothing;
    }
    focus(*position);
    return Result::moved;
}

std::optional<MenuPosition> MenuControl::item_at(const Menu& menu, gfx::Point at) const {
    for (std::size_t row = 0; row < layout_.rows.size(); ++row) {
        if (layout_.is_listed(row) && !layout_.list.contains(at)) {
            continue;
        }
        for (std::size_t column = 0; column < layout_.rows[row].size(); ++column) {
            if (layout_.rows[row][column].bounds.contains(at) &&
                focusable_at(menu, {row, column}) != nullptr) {
                return MenuPosition{row, column};
            }
        }
    }
    return std::nullopt;
}

MenuControl::Result MenuControl::click(const Menu& menu, gfx::Point at) {
    sliding_ = false;
    hovering_ = false;
    if (layout_.close.contains(at) || !contains(at)) {
        return layout_.panel.empty() || menu.docked ? Result::nothing : Result::back;
    }
    const auto position = item_at(menu, at);
    if (!position) {
        return Result::nothing;
    }
    focus(*position);
    const MenuLayout::Place& place = layout_.rows[focus_.row][focus_.column];
    const MenuItem& item = *focusable_at(menu, focus_);
    if (place.box.contains(at) && item.tick) {
        return tick_box(item);
    }
    if (place.less.contains(at) || place.more.contains(at)) {
        return apply(menu, place.less.contains(at) ? MenuCommand::left : MenuCommand::right);
    }
    sliding_ = place.track.contains(at) && item.set_level;
    if (sliding_) {
        return slide(menu, at);
    }
    if (!item.activate) {
        return Result::nothing;
    }
    item.activate();
    return Result::chosen;
}

MenuControl::Result MenuControl::hover(const Menu& menu, PointerMove move) {
    sliding_ = sliding_ && move.dragging;
    if (sliding_) {
        slide(menu, move.at);
    } else {
        // Not through `focus`: scrolling to it would bring another item under the pointer.
        const auto position = item_at(menu, move.at);
        hovering_ = position.has_value();
        focus_ = position.value_or(focus_);
    }
    return Result::nothing;
}

MenuControl::Result MenuControl::slide(const Menu& menu, gfx::Point at) {
    const MenuItem* item = focusable_at(menu, focus_);
    if (item == nullptr || !item->set_level || focus_.row >= layout_.rows.size()) {
        return Result::nothing;
    }
    const gfx::Rect track = layout_.rows[focus_.row].front().track;
    item->set_level(std::clamp(
        static_cast<float>(at.x - track.x) / static_cast<float>(std::max(track.width, 1)), 0.F,
        1.F));
    return Result::moved;
}

void MenuControl::draw(const Menu& menu, Canvas& canvas, Time now) {
    repair_focus(menu);
    layout_ = lay_out(menu, canvas);
    if (std::exchange(reveal_focus_, false) && layout_.is_listed(focus_.row)) {
        // With a margin, so that the neighbouring row peeks in and shows that there is more.
        const gfx::Rect item = layout_.at(focus_).bounds.grown(layout_.row_height / 2);
        scroll_ = std::min(std::max(scroll_, item.bottom() - layout_.list.bottom()),
                           item.y - layout_.list.y);
    }
    scroll_ = std::clamp(scroll_, 0, layout_.most_scroll);

    // A docked menu is a part of the board, and no screen asks for frames on its behalf.
    motion_.advance(now, !menu.docked && motion_of(canvas) == Motion::lively);
    layout_.shift(scroll_, motion_.drop(canvas));
    MenuMoment moment{.entrance = motion_.entrance()};
    const bool is_quiet = menu.is_for_pointer && !hovering_;
    if (focusable_at(menu, focus_) != nullptr && !is_quiet) {
        moment.focus = focus_;
        moment.highlight = motion_.follow(focus_, layout_.at(focus_).bounds);
    }
    draw_menu(canvas, menu, layout_, moment);
}

}  // namespace snake::ui
