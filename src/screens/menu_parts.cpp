#include "screens/menu_parts.hpp"

#include "screens/describe.hpp"
#include "snake/queries.hpp"
#include "ui/snake/seat_snake.hpp"

namespace snake::screens {

ui::MenuItem seat_tile(int seat, const std::string& name, const ui::Catalogue& text) {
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

std::optional<formats::BotKind> stronger_bot(formats::BotKind kind) {
    return kind < formats::BotKind::hard
               ? std::optional(static_cast<formats::BotKind>(static_cast<int>(kind) + 1))
               : std::nullopt;
}

ui::MenuItem modes_link(const ui::Catalogue& text, Modes modes, ui::MenuItem::Act open) {
    const auto count = modes.count();
    const std::string chosen = count == 1 ? describe(modes, text) : std::to_string(count);
    return ui::link(text["modes.title"], std::move(open),
                    count == 0 ? text["common.none"] : chosen);
}

ui::MenuItem edges_choice(const ui::Catalogue& text, Edges& edges) {
    return ui::choice(text["custom.edges"], {text["edges.wrap"], text["edges.walls"]},
                      static_cast<std::size_t>(edges),
                      [&edges](std::size_t option) { edges = static_cast<Edges>(option); });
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
