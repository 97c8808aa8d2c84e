#include "ui/hud/signs.hpp"

#include <algorithm>

#include "ui/paragraph.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

Rect place_sign(const CardPlacer& placer, gfx::Size size, gfx::Point centre, Rect area) {
    return placer.find({[size](float /*zoom*/) { return size; }, centre, area}).bounds;
}

/// The board, or as much more round it as a sign of this size needs.
Rect room_on(Rect board, gfx::Size least, Rect area) {
    return board.hull(Rect::around(board.centre(), least)).intersection(area);
}

}  // namespace

Rect draw_logo(Canvas& canvas, std::string_view name, const CardPlacer& placer, Rect board,
               Rect area) {
    const Theme& theme = canvas.theme();
    Rect room = room_on(board, {canvas.px(380), canvas.px(340)}, area).grown(-canvas.px(4));
    const int width = std::min(room.width * 3 / 5, room.height * 9 / 10);
    const gfx::Point centre{room.centre().x, room.y + room.height * 24 / 100};
    room.height /= 2;
    const auto size_at = [width](float zoom) {
        const int zoomed = gfx::to_pixel(static_cast<float>(width) * zoom);
        return gfx::Size{zoomed, zoomed * 2 / 5};
    };
    const Rect bounds = placer.find({size_at, centre, room, 0.5F}).bounds;
    if (theme.has("title")) {
        canvas.picture("title", bounds);
        return bounds;
    }
    const int size = bounds.height * 3 / 5;
    const TextStyle style{size, theme.text, size / 14};
    canvas.text(name, {bounds.centre().x, bounds.centre().y + size / 16},
                {style.size, theme.outline, style.outline}, Align::centre);
    canvas.text(name, bounds.centre(), style, Align::centre);
    return bounds;
}

Rect draw_start_prompt(Canvas& canvas, const Prompt& prompt, const CardPlacer& placer, Rect board,
                       Rect area) {
    const int text_size = canvas.px(19);
    const gfx::Size size{prompt_width(canvas, prompt, text_size) + canvas.px(48), canvas.px(54)};
    Rect room = room_on(board, {size.width, canvas.px(340)}, area);
    const gfx::Point centre{room.centre().x, room.y + room.height * 7 / 10};
    room = {room.x, room.centre().y, room.width, room.height / 2};
    const Rect pill = place_sign(placer, size, centre, room);
    draw_panel(canvas, pill);
    draw_prompt(canvas, prompt, pill.centre(), text_size);
    return pill;
}

Rect draw_countdown(Canvas& canvas, int count, const CardPlacer& placer, gfx::Point centre,
                    Rect area) {
    const Rect bounds = place_sign(placer, {canvas.px(76), canvas.px(76)}, centre, area);
    draw_panel(canvas, bounds);
    canvas.text(std::to_string(count), bounds.centre(), {canvas.px(46), canvas.theme().accent},
                Align::centre);
    return bounds;
}

Rect draw_bout_result(Canvas& canvas, std::string_view words, std::optional<int> seat,
                      const CardPlacer& placer, gfx::Point centre, Rect area) {
    const TextStyle style{canvas.px(20), canvas.theme().accent};
    const int snake = seat ? canvas.px(64) : 0;
    const int padding = canvas.px(18);
    const int width =
        std::min(canvas.text_width(words, style.size) + snake, area.width - 2 * padding);
    const Rect panel =
        place_sign(placer, {width + 2 * padding, canvas.px(24) + 2 * padding}, centre, area);
    const Rect line = panel.grown(-padding);
    draw_panel(canvas, panel);
    if (seat) {
        draw_seat_snake(canvas, *seat, {line.x, line.y, snake - canvas.px(10), line.height});
    }
    draw_line(canvas, words, {line.x + snake, line.y, width - snake, line.height}, style);
    return panel;
}

Rect draw_tag(Canvas& canvas, const Prompt& tag, int middle, Rect area, Rect keep_clear) {
    const TextStyle style{canvas.px(13), canvas.theme().text};
    const bool has_key = !tag.key.empty();
    const int width = has_key ? prompt_width(canvas, tag, style.size)
                              : canvas.text_width(tag.sentence, style.size);
    Rect pill = Rect::around({middle, 0}, {width + canvas.px(32), canvas.px(has_key ? 38 : 30)});
    pill.x = std::max(pill.x, area.x);
    pill.y = area.y + canvas.px(4);
    if (pill.overlaps(keep_clear)) {
        pill.y = area.bottom() - canvas.px(4) - pill.height;
    }
    draw_panel(canvas, pill);
    if (has_key) {
        draw_prompt(canvas, tag, pill.centre(), style.size);
    } else {
        canvas.text(tag.sentence, pill.centre(), style, Align::centre);
    }
    return pill;
}

}  // namespace snake::ui
