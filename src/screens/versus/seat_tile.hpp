#pragma once

#include "bots/bot.hpp"
#include "screens/describe.hpp"
#include "ui/menu/menu.hpp"
#include "ui/rivals_view.hpp"

// The parts that the menus for setting up a round share.

namespace snake::screens {

inline constexpr std::size_t seats_in_row = 4;

/// Without a name, the seat is empty.
inline ui::MenuItem seat_tile(int seat, const std::string& name, const ui::Catalogue& text) {
    return {.kind = ui::MenuItem::Kind::tile,
            .label = name.empty() ? text["seat.empty"] : name,
            .picture =
                [seat, taken = !name.empty()](ui::Canvas& canvas, gfx::Rect area) {
                    if (taken) {
                        ui::draw_seat_snake(canvas, seat, area.grown(-canvas.px(3)));
                    } else {
                        canvas.text("+", area.centre(), {canvas.px(20), canvas.theme().muted_text},
                                    ui::Align::centre);
                    }
                },
            .height = 62};
}

/// What a seat becomes when it is chosen: from empty through the computer snakes, and then nothing.
inline std::optional<std::string> next_bot(std::string_view label) {
    const auto kind = bots::kind_names.parse(label);
    if (!label.empty() && (!kind || *kind >= bots::Kind::hard)) {
        return std::nullopt;
    }
    return std::string(bots::kind_names.words[kind ? static_cast<std::size_t>(*kind) + 1 : 0]);
}

inline ui::MenuItem modes_link(const ui::Catalogue& text, Modes modes, ui::MenuItem::Act open) {
    const auto count = modes.count();
    const std::string chosen = count == 1 ? describe(modes, text) : std::to_string(count);
    return ui::link(text["modes.title"], std::move(open), count == 0 ? text["modes.none"] : chosen);
}

}  // namespace snake::screens
