#pragma once

#include <string>
#include <vector>

#include "screens/context.hpp"
#include "ui/menu/menu.hpp"

namespace snake::screens {

// The parts that several menus share.

ui::MenuItem modes_link(const ui::Catalogue& text, Modes modes, ui::MenuItem::Act open);

/// Modes that somebody else has chosen. The focus on one tells what it does.
void add_mode_legend(ui::Menu& menu, Modes modes, const ui::Catalogue& text);

/// `edges` must outlive the menu.
ui::MenuItem edges_choice(const ui::Catalogue& text, Edges& edges);

/// The speed levels, and then rising speed.
std::vector<std::string> speed_options(const ui::Catalogue& text);

/// Shows `page` when chosen. `shown` must outlive the menu.
template <typename Page>
ui::MenuItem page_tab(const std::string& label, std::string_view icon, Page page, Page& shown) {
    const auto show = [page, &shown] { shown = page; };
    return ui::option(label, shown == page, show).with_icon(icon).with_height(30);
}

/// For an action of the keys or the pad, by its name in the settings.
std::string_view action_icon(std::string_view action);

/// A large tile, with the strings of `key`, and of that with "_kind" and with "_hint".
ui::MenuItem explained_tile(const ui::Catalogue& text, const std::string& key, ui::Emblem emblem,
                            ui::MenuItem::Act act);

/// A figure under its caption.
ui::MenuItem statistic(std::string_view icon, const std::string& caption, std::string value);

}  // namespace snake::screens
