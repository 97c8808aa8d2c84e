#pragma once

#include <array>
#include <optional>
#include <variant>
#include <vector>

#include "career/achievements.hpp"
#include "formats/look.hpp"

namespace snake::career {

/// One thing in the wardrobe.
using Garment = std::variant<formats::Colour, formats::Pattern, formats::Hat, formats::Dish>;

/// Kind by kind, in the order of `Garment`.
inline constexpr auto all_garments = [] {
    using namespace formats;
    std::array<Garment, colour_names.words.size() + pattern_names.words.size() +
                            hat_names.words.size() + dish_names.words.size()>
        all;
    std::size_t next = 0;
    const auto add = [&]<typename Kind, std::size_t Count>(const Names<Kind, Count>& /*names*/) {
        for (std::size_t value = 0; value < Count; ++value) {
            all.at(next++) = Garment{static_cast<Kind>(value)};
        }
    };
    add(colour_names);
    add(pattern_names);
    add(hat_names);
    add(dish_names);
    return all;
}();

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

Headway headway_towards(const Career& career, const Requirement& requirement);

/// Whether it is free or earned.
bool is_open(const Career& career, Garment garment);

/// Those that are not free, and whose requirement is met.
std::vector<Garment> earned_garments(const Career& career);

/// `look` with `garment` in the place of the one of its kind.
formats::Look wearing(formats::Look look, Garment garment);

/// `look` with the skin's own in the place of all that is not open.
formats::Look without_locked(formats::Look look, const Career& career);

}  // namespace snake::career
