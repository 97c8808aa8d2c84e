#pragma once

#include <optional>
#include <variant>
#include <vector>

#include "career/career.hpp"
#include "formats/look.hpp"

namespace snake::career {

/// One thing in the wardrobe.
using Garment = std::variant<formats::Colour, formats::Pattern, formats::Hat, formats::Dish>;

struct SomeStars {
    int count = 0;
};

/// Squares of the grid with this medal or a better one.
struct SomeMedals {
    Medal least = Medal::bronze;
    int count = 0;
};

using Requirement = std::variant<SomeStars, SomeMedals, Achievement>;

/// Nothing if it is free from the start.
std::optional<Requirement> requirement_of(Garment garment);

/// Those that are not free, and whose requirement is met.
std::vector<Garment> earned_garments(const Career& career);

}  // namespace snake::career
