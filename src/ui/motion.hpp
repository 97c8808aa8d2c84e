#pragma once

#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// Calm for a player who asks for less motion, and in a skin that moves cell by cell.
inline Motion motion_of(const Canvas& canvas) {
    return canvas.comfort().reduced_motion || canvas.theme().movement == Movement::step
               ? Motion::calm
               : Motion::lively;
}

/// A skin that moves cell by cell shows each step as finished.
inline Moment as_shown(Moment moment, const Theme& theme) {
    if (theme.movement == Movement::step) {
        moment.progress = 1;
    }
    return moment;
}

}  // namespace snake::ui
