#include "ui/snake/outfit.hpp"

#include <array>

#include "ui/snake/snake_view.hpp"

namespace snake::ui {

std::string_view picture_of(formats::Hat hat) {
    static constexpr std::array<std::string_view, formats::hat_names.words.size()> pictures{
        "",           "hat_cap",        "hat_bow",     "hat_flower", "hat_party",
        "hat_straw",  "hat_headphones", "hat_top_hat", "hat_chef",   "hat_pirate",
        "hat_wizard", "hat_viking",     "hat_halo",    "hat_crown"};
    return pictures.at(static_cast<std::size_t>(hat));
}

void draw_sample_snake(Canvas& canvas, gfx::Rect area) {
    draw_short_snake(canvas, 0, outfit_of(canvas, false), area);
}

}  // namespace snake::ui
