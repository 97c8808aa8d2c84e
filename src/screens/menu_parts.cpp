#include "screens/menu_parts.hpp"

#include "screens/describe.hpp"
#include "snake/queries.hpp"

namespace snake::screens {

ui::MenuItem modes_link(const ui::Catalogue& text, Modes modes, ui::MenuItem::Act open) {
    const auto count = modes.count();
    const std::string chosen =
        count == 1 ? describe(modes, text) : text.format("modes.count", count);
    ui::MenuItem link = ui::link(text["modes.title"], std::move(open));
    link.detail = count == 0 ? text["common.none"] : chosen;
    link.emblem = ui::emblems::modes;
    return link;
}

void add_mode_legend(ui::Menu& menu, Modes modes, const ui::Catalogue& text) {
    constexpr int most_in_row = 5;
    std::vector<ui::MenuItem> chips;
    modes.for_each([&](Mode mode) {
        chips.push_back({.kind = ui::MenuItem::Kind::chip,
                         .label = mode_name(mode, text),
                         .hint = mode_hint(mode, text),
                         .activate = [] {},
                         .mode = mode,
                         .height = 30});
    });
    menu.add_grid(std::min(modes.count(), most_in_row), std::move(chips));
}

std::string_view action_icon(std::string_view action) {
    constexpr auto icons = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"up", "icons/up"},
        {"right", "icons/right"},
        {"down", "icons/down"},
        {"left", "icons/left"},
        {"pause", "icons/pause"},
        {"start_over", "icons/restart"},
        {"boost", "icons/powerups"},
        {"rewind", "icons/rewind"},
        {"full_screen", "icons/full_screen"},
        {"mute", "icons/muted"},
    });
    for (const auto& [name, icon] : icons) {
        if (name == action) {
            return icon;
        }
    }
    return "icons/play";
}

ui::MenuItem explained_tile(const ui::Catalogue& text, const std::string& key, ui::Emblem emblem,
                            ui::MenuItem::Act act) {
    return ui::tile(text[key], emblem, std::move(act), text[key + "_kind"])
        .with_hint(text[key + "_hint"])
        .with_height(108);
}

ui::MenuItem statistic(std::string_view icon, const std::string& caption, std::string value) {
    return ui::picture(
        42, [icon, caption, value = std::move(value)](ui::Canvas& canvas, gfx::Rect area) {
            ui::draw_statistic(canvas, area, icon, caption, value);
        });
}

ui::MenuItem edges_choice(const ui::Catalogue& text, Edges& edges) {
    return ui::choice(text["custom.edges"], {text["edges.wrap"], text["edges.walls"]},
                      static_cast<std::size_t>(edges),
                      [&edges](std::size_t option) { edges = static_cast<Edges>(option); })
        .with_icon("icons/wrap");
}

std::vector<std::string> speed_options(const ui::Catalogue& text) {
    std::vector<std::string> options;
    for (std::size_t level = 1; level <= speed_level_ms.size(); ++level) {
        options.push_back(text.format("speed.level", level));
    }
    options.push_back(text["speed.rising"]);
    return options;
}

}  // namespace snake::screens
