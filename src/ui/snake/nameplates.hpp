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
};

/// Says who is who and which way each will go: for all while the round is not playing or a bout is
/// counted down, and for a moment for a snake that has come back.
void draw_nameplates(Canvas& canvas, const Moment& moment, const BoardLayout& layout,
                     std::span<const Nameplate> plates, gfx::Rect area);

}  // namespace snake::ui
