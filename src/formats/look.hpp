#pragma once

#include <cstdint>

#include "formats/names.hpp"

namespace snake::formats {

// In each list, `own` is what the skin has.

enum class Colour : std::uint8_t {
    own,
    coral,
    amber,
    lime,
    teal,
    sky,
    violet,
    rose,
    snow,
    charcoal,
    copper,
    gold
};
inline constexpr Names<Colour, 12> colour_names{{"own", "coral", "amber", "lime", "teal", "sky",
                                                 "violet", "rose", "snow", "charcoal", "copper",
                                                 "gold"}};

enum class Pattern : std::uint8_t {
    own,
    plain,
    racing,
    rings,
    scales,
    hearts,
    stars,
    tiger,
    flames,
    lightning
};
inline constexpr Names<Pattern, 10> pattern_names{{"own", "plain", "racing", "rings", "scales",
                                                   "hearts", "stars", "tiger", "flames",
                                                   "lightning"}};

enum class Hat : std::uint8_t {
    none,
    cap,
    bow,
    flower,
    party,
    straw,
    headphones,
    top_hat,
    chef,
    pirate,
    wizard,
    viking,
    halo,
    crown
};
inline constexpr Names<Hat, 14> hat_names{{"none", "cap", "bow", "flower", "party", "straw",
                                           "headphones", "top_hat", "chef", "pirate", "wizard",
                                           "viking", "halo", "crown"}};

/// What stands for an apple.
enum class Dish : std::uint8_t {
    own,
    cherries,
    strawberry,
    orange,
    peach,
    pear,
    watermelon,
    carrot,
    pumpkin,
    cheese,
    pizza,
    doughnut,
    cupcake,
    dumpling
};
inline constexpr Names<Dish, 14> dish_names{{"own", "cherries", "strawberry", "orange", "peach",
                                             "pear", "watermelon", "carrot", "pumpkin", "cheese",
                                             "pizza", "doughnut", "cupcake", "dumpling"}};

/// The player's choices in the wardrobe. They change only the picture.
struct Look {
    Colour colour = Colour::own;
    Pattern pattern = Pattern::own;
    Hat hat = Hat::none;
    Dish food = Dish::own;

    bool operator==(const Look&) const = default;
};

}  // namespace snake::formats
