#pragma once

#include <array>
#include <cstddef>

#include "formats/look.hpp"
#include "ui/theme.hpp"

namespace snake::ui {

/// By `gfx::distance`, how far each rival's colour is kept from the player's.
inline constexpr float least_rival_distance = 0.16F;

/// The main colour of a lone snake that wears it in this skin.
gfx::Color colour_of(formats::Colour colour, const Theme& theme);

/// Each seat's colour while `wearer` wears `colour`: the skin's, but for those too near that one.
/// It does not depend on how many seats are taken, so none changes as a lobby fills.
std::array<gfx::Color, max_seats> seat_colours(const Theme& theme, std::size_t wearer,
                                               formats::Colour colour);

}  // namespace snake::ui
