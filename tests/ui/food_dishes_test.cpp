#include <set>

#include <gmock/gmock.h>

#include "snake/step.hpp"
#include "stage/stage.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/dishes.hpp"

namespace snake::ui {
namespace {

using formats::Dish;

constexpr std::string_view painted_pizza = "icons/skins/food/painted/pizza";

/// With the traits of storybook, midnight, contrast, retro and lcd.
std::array<Theme, 5> themes_of_each_manner() {
    const gfx::Color black{0x000000};
    const gfx::Color lcd_ink{0x1b2a12};
    return {
        Theme{}, Theme{.board = {0x0d1238}}, Theme{.board = {0xffffff}, .panel = black},
        Theme{.board = black, .panel = black, .letters = Letters::pixel},
        Theme{.mortar = lcd_ink, .text = lcd_ink, .accent = lcd_ink, .letters = Letters::pixel}};
}

std::set<std::string_view> pictures_with_pizza(const Rules& rules) {
    const State state = initial_state({rules, 1});
    const gfx::Scene scene = test::Stage{}.scene([&](Canvas& canvas) {
        canvas.look.food = Dish::pizza;
        draw_board(canvas, {state, state}, lay_out_board(canvas, rules.board, canvas.bounds()));
    });
    std::set<std::string_view> names;
    for (const gfx::SceneItem& item : scene.items) {
        if (const auto* sprite = std::get_if<gfx::Sprite>(&item.shape)) {
            names.insert(sprite->picture);
        } else if (const auto* blocks = std::get_if<gfx::Blocks>(&item.shape)) {
            names.insert(blocks->style.face);
        }
    }
    return names;
}

TEST(Dishes, EachHasAPictureOfItsOwnInEachMannerOfSkin) {
    test::Stage stage;
    std::set<std::vector<gfx::Pixel>> seen;
    for (const Theme& theme : themes_of_each_manner()) {
        EXPECT_EQ(picture_of(Dish::own, theme), "apple");
        for (std::size_t dish = 1; dish < formats::dish_names.words.size(); ++dish) {
            const gfx::Image image =
                stage.pictures.render(picture_of(static_cast<Dish>(dish), theme), {16, 16});
            seen.emplace(image.pixels().begin(), image.pixels().end());
        }
    }
    EXPECT_EQ(seen.size(), 5U * 13);
}

TEST(Dishes, TheChosenOneStandsForEveryAppleInEveryMode) {
    for (const Mode mode : all_modes) {
        EXPECT_THAT(pictures_with_pizza({.food = 3, .modes = {mode}}),
                    testing::Not(testing::Contains("apple")))
            << formats::mode_names[mode];
    }
    EXPECT_THAT(pictures_with_pizza({.board = {50, 50}, .food = 2000}),
                testing::Contains(painted_pizza));
}

TEST(Dishes, TheOtherFruitsStayAsTheyAre) {
    const auto names = pictures_with_pizza({.food = 30, .mixed_fruit = true});
    EXPECT_THAT(names,
                testing::IsSupersetOf<std::string_view>({painted_pizza, "banana", "grapes"}));
}

TEST(Dishes, CrumbsHaveTheFoodsColourUnlessTheSkinHasOneInk) {
    test::Stage stage;
    const auto crumbs = [&stage](Dish dish, Fruit fruit) {
        Canvas canvas(stage.viewport, stage.theme, stage.fonts);
        canvas.look.food = dish;
        return food_color(canvas, fruit).rgb;
    };
    EXPECT_EQ(crumbs(Dish::own, Fruit::apple), 0xee4433U);
    EXPECT_EQ(crumbs(Dish::orange, Fruit::apple), 0xff9518U);
    EXPECT_EQ(crumbs(Dish::orange, Fruit::grapes), 0x9a3fc9U);
    stage.theme = themes_of_each_manner().back();
    EXPECT_EQ(crumbs(Dish::orange, Fruit::apple), 0x1b2a12U);
}

}  // namespace
}  // namespace snake::ui
