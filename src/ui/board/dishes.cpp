#include "ui/board/dishes.hpp"

#include <array>
#include <cstdint>
#include <string>

#include <fmt/format.h>

namespace snake::ui {
namespace {

using formats::Dish;

/// Each food is drawn in all of these. A skin's traits choose one, so a player's own skin has one
/// too.
enum class DishManner : std::uint8_t { painted, neon, bold, pixel, lcd };
constexpr formats::Names<DishManner, 5> dish_manners{{"painted", "neon", "bold", "pixel", "lcd"}};

constexpr std::size_t dish_count = formats::dish_names.words.size();

DishManner dish_manner(const Theme& theme) {
    if (theme.letters == Letters::pixel) {
        return theme.accent == theme.text ? DishManner::lcd : DishManner::pixel;
    }
    constexpr std::uint32_t quarter_bright_or_more = 0xc0c000;
    if ((theme.board.rgb & quarter_bright_or_more) == 0) {
        return DishManner::neon;
    }
    return theme.panel == gfx::Color{0x000000} ? DishManner::bold : DishManner::painted;
}

gfx::Color juice_of(Dish dish) {
    switch (dish) {
        case Dish::own:
        case Dish::strawberry: break;
        case Dish::cherries: return {0xdc1f45};
        case Dish::orange: return {0xff9518};
        case Dish::peach: return {0xfa7d72};
        case Dish::pear: return {0xc9b41c};
        case Dish::watermelon: return {0xff4f5e};
        case Dish::carrot:
        case Dish::pumpkin: return {0xf9801a};
        case Dish::cheese: return {0xf0a814};
        case Dish::pizza: return {0xe8642c};
        case Dish::doughnut:
        case Dish::cupcake: return {0xf868a8};
        case Dish::dumpling: return {0xd9913a};
    }
    return {0xf5333f};
}

}  // namespace

std::string_view picture_of(Dish dish, const Theme& theme) {
    if (dish == Dish::own) {
        return formats::fruit_names[Fruit::apple];
    }
    // A scene only refers to a picture's name.
    static const auto names = [] {
        std::array<std::string, dish_manners.words.size() * dish_count> all;
        std::size_t next = 0;
        for (const std::string_view manner : dish_manners.words) {
            for (const std::string_view word : formats::dish_names.words) {
                all.at(next++) = fmt::format("icons/skins/food/{}/{}", manner, word);
            }
        }
        return all;
    }();
    return names.at(static_cast<std::size_t>(dish_manner(theme)) * dish_count +
                    static_cast<std::size_t>(dish));
}

std::string_view food_picture(const Canvas& canvas, Fruit fruit) {
    return fruit == Fruit::apple ? picture_of(canvas.look.food, canvas.theme())
                                 : formats::fruit_names[fruit];
}

gfx::Color food_color(const Canvas& canvas, Fruit fruit) {
    const Theme& theme = canvas.theme();
    if (fruit != Fruit::apple || canvas.look.food == Dish::own) {
        return theme.juice[static_cast<std::size_t>(fruit)];
    }
    const DishManner manner = dish_manner(theme);
    return manner == DishManner::lcd || manner == DishManner::bold ? theme.ink()
                                                                   : juice_of(canvas.look.food);
}

}  // namespace snake::ui
