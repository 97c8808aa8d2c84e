#pragma once

#include <string>

#include "screens/campaign/route.hpp"
#include "ui/canvas.hpp"

// What stands on the map to be read: the levels and the signs of the stretches.

namespace snake::screens::campaign_map {

struct Stop {
    int level = 1;
    std::string name;
    int stars = 0;
    bool has_focus = false;
};

/// Its number in a disc on the path, over a plate with its name and stars.
void draw_stop(ui::Canvas& canvas, const View& view, const Stop& stop);

/// Where the pointer finds it.
gfx::Rect reach_of(const View& view, int level);

/// The player's snake, which curls round a level's disc as `arrival` goes from 0 to 1.
void draw_traveller(ui::Canvas& canvas, const View& view, int level, float arrival);

struct Stretch {
    std::string name;
    int stars = 0;

    static constexpr int most_stars = 3 * stretch_length;

    /// "7 / 24".
    std::string count() const;
};

void draw_sign(ui::Canvas& canvas, const View& view, int index, const Stretch& stretch);

/// Three stars `side` pixels wide, of which the first are earned.
void draw_stars(ui::Canvas& canvas, gfx::Point centre, int side, int earned, gfx::Color ink,
                gfx::Color faint_ink);

}  // namespace snake::screens::campaign_map
