#include "ui/hud/scoreboard.hpp"

#include <fmt/format.h>

#include "ui/hud/bar_fields.hpp"
#include "ui/snake/seat_snake.hpp"

namespace snake::ui {
namespace {

std::string tally_of(const Snake& snake, const Rules& rules) {
    return rules.versus == Versus::last_alive ? fmt::format("{}/{}", snake.wins, rules.bouts)
                                              : std::to_string(snake.score);
}

/// The largest size, up to `size`, at which every seat's tally fits.
int tally_size(const Canvas& canvas, const State& state, int size, int width) {
    for (const Snake& snake : state.snakes) {
        while (size > 1 && canvas.text_width(tally_of(snake, state.rules), size) > width) {
            --size;
        }
    }
    return size;
}

/// Each seat's tally is beside its snake if there is room, and otherwise under it.
void draw_tallies(Canvas& canvas, const TopBar& bar, gfx::Rect place) {
    const State& state = bar.state;
    const bool beside = place.width >= canvas.px(112);
    const int snake_width = std::min(canvas.px(60), place.width - canvas.px(3));
    const int gap = canvas.px(6);
    const int size =
        beside ? tally_size(canvas, state, canvas.px(20), place.width - snake_width - 2 * gap)
               : tally_size(canvas, state, canvas.px(15), snake_width);
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        const Snake& snake = state.snakes[seat];
        const gfx::Rect look = beside
                                   ? gfx::Rect{place.x, canvas.px(11), snake_width, canvas.px(24)}
                                   : gfx::Rect{place.x, canvas.px(4), snake_width, canvas.px(20)};
        if (bar.own_seats[seat]) {
            const int thickness = canvas.px(3);
            canvas.box({look.x, place.bottom() - thickness, look.width, thickness},
                       canvas.theme().accent);
        }
        {
            const Canvas::Layer dimmed(canvas, place, snake.alive ? 1 : 0.3F);
            draw_seat_snake(canvas, seat, look);
        }
        const Canvas::Layer dimmed(canvas, place, snake.alive ? 1 : 0.55F);
        canvas.text(tally_of(snake, state.rules),
                    beside ? gfx::Point{look.right() + gap, look.centre().y}
                           : gfx::Point{look.centre().x, canvas.px(35)},
                    {size, canvas.theme().text}, beside ? Align::left : Align::centre);
        place.x += place.width;
    }
}

}  // namespace

int draw_scoreboard(Canvas& canvas, const Catalogue& text, const TopBar& bar, gfx::Rect area) {
    const BarField lead = time_left(bar.state) ? BarField::time : BarField::bout;
    const int lead_width = std::max(draw_bar_field(canvas, text, bar, lead, area.x), canvas.px(52));
    const auto seats = static_cast<int>(bar.state.snakes.size());
    const int pitch = std::min((area.width - lead_width) / seats, canvas.px(128));
    draw_tallies(canvas, bar, {area.x + lead_width, area.y, pitch, area.height});
    const int width = lead_width + seats * pitch;
    const bool modes_fit = area.width - width >= canvas.px(80);
    return width +
           (modes_fit ? draw_bar_field(canvas, text, bar, BarField::modes, area.x + width) : 0);
}

}  // namespace snake::ui
