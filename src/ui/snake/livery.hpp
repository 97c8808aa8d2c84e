#pragma once

#include "gfx/scene.hpp"
#include "ui/theme.hpp"

namespace snake::ui {

/// How a seat's snake is made from the skin's pictures. The default, seat 0's, leaves them alone.
struct Livery {
    std::string_view body = "body";
    std::string_view bend = "bend";
    gfx::Recolor dye;          ///< For the body.
    gfx::Recolor end_recolor;  ///< For the head and the tail, which have no pattern.
};

Livery livery_of(std::size_t seat, const Theme& theme, int cell);

}  // namespace snake::ui
