#pragma once

#include <span>
#include <string>

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

struct Nameplate {
    std::string name;
    bool local = false;    ///< A person at this machine steers it.
    std::string strength;  ///< Of a computer snake.
    Livery livery;
    int stand_in_points = 0;      ///< Scored while its person was away.
    bool is_pointed_out = false;  ///< It shows even in play.
};

/// Has the canvas draw each seat in its livery, and the first local one in the player's look.
void dress_seats(Canvas& canvas, std::span<const Nameplate> plates);

/// A figure, with a star if a stand-in had a part in it.
std::string starred(std::string figure, int stand_in_points);

/// Says who is who and which way each will go: for all while the round is not playing or a bout is
/// counted down, and for a moment for a snake that has come back.
void draw_nameplates(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                     std::span<const Nameplate> plates, gfx::Rect area);

}  // namespace snake::ui
