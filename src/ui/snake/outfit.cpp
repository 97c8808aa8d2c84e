#include "ui/snake/outfit.hpp"

#include "ui/snake/snake_view.hpp"

namespace snake::ui {

gfx::Color colour_of(formats::Colour colour, const Theme& theme) {
    return theme.rival_colors.at(static_cast<std::size_t>(colour) % theme.rival_colors.size());
}

std::string_view picture_of(formats::Hat hat) {
    return hat == formats::Hat::none ? "" : "star";
}

void draw_sample_snake(Canvas& canvas, gfx::Rect area) {
    draw_seat_snake(canvas, 0, area);
}

}  // namespace snake::ui
