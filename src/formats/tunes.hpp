#pragma once

#include <cstdint>

#include "formats/names.hpp"

namespace snake::formats {

/// A built-in piece of music, by the place that it pictures.
enum class Tune : std::uint8_t { garden, shore, wood, town, snow, ruins };

inline constexpr Names<Tune, 6> tune_names{{"garden", "shore", "wood", "town", "snow", "ruins"}};

}  // namespace snake::formats
