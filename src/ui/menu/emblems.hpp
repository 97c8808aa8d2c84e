#pragma once

#include <string_view>

#include "ui/canvas.hpp"

namespace snake::ui {

/// The picture that stands for a screen, on its tile and beside its title.
struct Emblem {
    std::string_view illustration;
    std::string_view icon;  ///< Takes its place in a skin of few colours.

    bool empty() const { return icon.empty(); }
};

namespace emblems {

#define SNAKE_EMBLEM(name)                    \
    inline constexpr Emblem name {            \
        "icons/colour/" #name, "icons/" #name \
    }
SNAKE_EMBLEM(about);
SNAKE_EMBLEM(access);
SNAKE_EMBLEM(achievements);
SNAKE_EMBLEM(campaign);
SNAKE_EMBLEM(challenge);
SNAKE_EMBLEM(daily);
SNAKE_EMBLEM(fast_film);
SNAKE_EMBLEM(film);
SNAKE_EMBLEM(gamepad);
SNAKE_EMBLEM(help);
SNAKE_EMBLEM(host);
SNAKE_EMBLEM(join);
SNAKE_EMBLEM(keyboard);
SNAKE_EMBLEM(language);
SNAKE_EMBLEM(levels);
SNAKE_EMBLEM(medals);
SNAKE_EMBLEM(modes);
SNAKE_EMBLEM(new_game);
SNAKE_EMBLEM(pack);
SNAKE_EMBLEM(player);
SNAKE_EMBLEM(puzzles);
SNAKE_EMBLEM(quit);
SNAKE_EMBLEM(saves);
SNAKE_EMBLEM(scores);
SNAKE_EMBLEM(settings);
SNAKE_EMBLEM(share);
SNAKE_EMBLEM(simple_skin);
SNAKE_EMBLEM(skin);
SNAKE_EMBLEM(sound);
SNAKE_EMBLEM(trial);
SNAKE_EMBLEM(versus);
SNAKE_EMBLEM(wardrobe);
SNAKE_EMBLEM(workshop);
#undef SNAKE_EMBLEM

}  // namespace emblems

/// Pixel skins and those on pure black, in which a painted picture would be a stranger.
bool has_few_colours(const Theme& theme);

/// The largest, in its middle.
gfx::Rect square_in(gfx::Rect area);

/// In the largest square that `area` holds. `ink` is for the icon.
void draw_emblem(Canvas& canvas, Emblem emblem, gfx::Rect area, gfx::Color ink);

/// The mode's icon, on its group's colour where the skin allows one.
void draw_mode_badge(Canvas& canvas, Mode mode, gfx::Rect area, gfx::Color ink);

/// Whether there is such a picture in `assets/icons`.
bool has_icon(std::string_view name);

}  // namespace snake::ui
