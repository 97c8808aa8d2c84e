#include <cmath>

#include "formats/names.hpp"
#include "skins/workshop.hpp"
#include "snake/step.hpp"
#include "support/picture.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/bursts.hpp"
#include "ui/hud/cards.hpp"

namespace snake::skins {
namespace {

using namespace std::chrono_literals;

/// As WCAG 2 defines it.
double contrast(gfx::Color one, gfx::Color other) {
    const auto luminance = [](gfx::Color color) {
        const auto linear = [color](unsigned shift) {
            const double value = (color.rgb >> shift & 0xffU) / 255.0;
            return value <= 0.04045 ? value / 12.92 : std::pow((value + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
    };
    const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// The share of pixels that one picture covers and the other does not.
double shape_difference(const gfx::Image& one, const gfx::Image& other) {
    double count = 0;
    for (std::size_t index = 0; index < one.pixels().size(); ++index) {
        const auto covers = [index](const gfx::Image& image) {
            return gfx::alpha_of(image.pixels()[index]) > 127;
        };
        count += covers(one) != covers(other) ? 1 : 0;
    }
    return count / static_cast<double>(one.pixels().size());
}

class Looks : public test::Workshop {
protected:
    Looks() { step(after); }

    const gfx::Image& paint(const ui::Moment& moment) {
        return stage.paint([&](ui::Canvas& canvas) { ui::draw_board(canvas, moment, layout); });
    }

    const ui::BoardLayout layout{{40, 40, 800, 600}, 40, 10};
    const State before = test::state_from({"......", "..v...", "..>A..", "*....."});
    State after = before;
};

class BuiltIn : public Looks, public testing::WithParamInterface<std::string_view> {
protected:
    BuiltIn() { use(std::string(GetParam())); }
};

TEST_P(BuiltIn, TextStandsOutFromItsGround) {
    const ui::Theme& theme = stage.theme;
    const double least = GetParam() == "contrast" ? 15 : 4.5;
    for (const gfx::Color ground : {theme.panel, theme.bar}) {
        for (const gfx::Color ink : {theme.text, theme.muted_text, theme.accent}) {
            EXPECT_GE(contrast(ink, ground), least) << std::hex << ink.rgb << " on " << ground.rgb;
        }
    }
    EXPECT_GE(contrast(theme.text, theme.outline), least);
    EXPECT_GE(contrast(theme.dashes, theme.window), 3);
}

TEST_P(BuiltIn, FruitsDifferInShape) {
    const auto picture = [this](std::size_t kind) {
        return stage.pictures.render(formats::fruit_names.words[kind % fruits.size()], {32, 32});
    };
    for (std::size_t kind = 0; kind < fruits.size(); ++kind) {
        EXPECT_GT(shape_difference(picture(kind), picture(kind + 1)), 0.1) << kind;
    }
}

TEST_P(BuiltIn, ItemsDifferInShapeFromEachOtherAndPoisonFromFruit) {
    const auto difference = [this](std::string_view one, std::string_view other) {
        return shape_difference(stage.pictures.render(one, {32, 32}),
                                stage.pictures.render(other, {32, 32}));
    };
    for (const std::string_view item : formats::item_names.words) {
        for (const std::string_view other : formats::item_names.words) {
            EXPECT_EQ(difference(item, other) > 0.05, item != other) << item << ", " << other;
        }
    }
    for (const std::string_view fruit : formats::fruit_names.words) {
        EXPECT_GT(difference("poison", fruit), 0.1) << fruit;
    }
}

TEST_P(BuiltIn, WhatAPlayerMustTellApartInTheFoodModesDiffersInLightAndDark) {
    const auto difference = [this](std::string_view one, std::string_view other) {
        const gfx::Image first = stage.pictures.render(one, {20, 20});
        const gfx::Image second = stage.pictures.render(other, {20, 20});
        const auto on_the_board = [this](gfx::Pixel pixel) {
            return gfx::Color{gfx::over(pixel, stage.theme.board.pixel())};
        };
        int pixels = 0;
        for (std::size_t index = 0; index < first.pixels().size(); ++index) {
            const double ratio =
                contrast(on_the_board(first.pixels()[index]), on_the_board(second.pixels()[index]));
            pixels += ratio > 2 ? 1 : 0;
        }
        return pixels;
    };
    for (const auto& [one, other] :
         std::to_array<std::pair<std::string_view, std::string_view>>({{"lock", "key"},
                                                                       {"lock", "lock_open"},
                                                                       {"crate", "goal"},
                                                                       {"push_crash", "push_hop"},
                                                                       {"number", "apple"},
                                                                       {"basket", "apple"}})) {
        EXPECT_GT(difference(one, other), 20) << one << ", " << other;
    }
    for (int pips = 1; pips < 6; ++pips) {
        EXPECT_GT(difference("die_" + std::to_string(pips), "die_" + std::to_string(pips + 1)), 4)
            << pips;
    }
}

TEST_P(BuiltIn, TheBodyRepeatsWithNoSeamAtAnySize) {
    for (int cell = 8; cell <= 128; ++cell) {
        const gfx::Image body = stage.pictures.render("body", {cell, cell * 3 / 4});
        const int middle = body.size().height / 2;
        EXPECT_NEAR(gfx::alpha_of(body.at(cell - 1, middle)), gfx::alpha_of(body.at(0, middle)), 8)
            << cell;
    }
}

TEST_P(BuiltIn, FogHidesWhatIsFarAndLiftsAtTheEnd) {
    const auto shows = [this](const std::string& row, Phase phase) {
        const auto frame = [&](const std::string& middle) -> gfx::Image {
            const std::string bare(middle.size(), '.');
            State state = test::state_from({bare, middle, bare});
            state.rules.modes = {Mode::fog};
            state.phase = phase;
            const ui::BoardLayout strip{{40, 40, 400, 120}, 40, 10};
            return stage.paint([&](ui::Canvas& canvas) {
                ui::draw_board(canvas, {state, state, 1, ui::daze_time}, strip);
            });
        };
        return frame(row) != frame(">A........");
    };
    EXPECT_TRUE(shows(">A...#....", Phase::playing));
    EXPECT_FALSE(shows(">A......*#", Phase::playing));
    EXPECT_TRUE(shows(">A......*#", Phase::over));
}

TEST_P(BuiltIn, OnlyTheLcdMovesCellByCell) {
    const gfx::Image early = paint({before, after, 0.25F});
    EXPECT_EQ(early == paint({before, after, 0.75F}), GetParam() == "lcd");
}

TEST_P(BuiltIn, OnlyRetroAndTheLcdHaveLettersAndIconsInPixels) {
    const auto is_hard_edged = [](const gfx::Image& image) {
        return std::ranges::all_of(image.pixels(), [](gfx::Pixel pixel) {
            return pixel == 0 || gfx::alpha_of(pixel) == 255;
        });
    };
    const bool in_pixels = GetParam() == "retro" || GetParam() == "lcd";
    EXPECT_EQ(is_hard_edged(stage.fonts.render({"Snake", 20, stage.theme.text, 0, {}}, {80, 30})),
              in_pixels);
    const gfx::Image icon = stage.pictures.render("icons/star", {30, 30});
    EXPECT_EQ(is_hard_edged(icon), in_pixels);
    EXPECT_GT(gfx::alpha_of(icon.at(15, 15)), 0U);
}

TEST_P(BuiltIn, TheLogoKeepsItsShapeInAWidePlace) {
    const gfx::Image logo = stage.pictures.render("title", {600, 100});
    const auto is_inked = [&logo](int x) {
        gfx::Image column({1, logo.size().height});
        column.blend(logo, {-x, 0}, gfx::Rect::of(column.size()));
        return column != gfx::Image(column.size());
    };
    EXPECT_TRUE(is_inked(210));
    EXPECT_FALSE(is_inked(130));
}

TEST_P(BuiltIn, AStepRepaintsOnlyAroundTheSnake) {
    paint({before, before});
    int pixels = 0;
    for (const gfx::Rect rect : stage.painter.paint(stage.scene([&](ui::Canvas& canvas) {
             ui::draw_board(canvas, {before, after, 0.5F}, layout);
         }))) {
        pixels += rect.width * rect.height;
    }
    EXPECT_GT(pixels, 0);
    EXPECT_LT(pixels, layout.rect.width * layout.rect.height / 12);
}

INSTANTIATE_TEST_SUITE_P(Skins, BuiltIn, testing::ValuesIn(built_in_ids),
                         [](const auto& skin) { return std::string(skin.param); });

TEST_F(Looks, ReducedMotionStillsCrashesMealsAndStars) {
    const State hungry = test::state_from({"...", ">A*", "..."});
    State fed = hungry;
    const EventList meal = take_step(fed);
    State crashed = fed;
    step(crashed);
    ui::Bursts bursts;
    bursts.add(meal, fed, Time{});
    const auto frame = [&](Duration age) -> gfx::Image {
        return stage.paint([&](ui::Canvas& canvas) {
            ui::draw_board(canvas, {fed, crashed, 1, age}, layout);
            bursts.draw(canvas, layout, Time{} + age);
            ui::draw_card(canvas, {.title = "Won", .stars = 3, .age = age},
                          ui::CardPlacer(canvas, crashed, {{40, 40, 120, 120}, layout.cell}),
                          layout.rect.centre(), canvas.bounds());
        });
    };
    EXPECT_FALSE(frame(80ms) == frame(400ms));
    stage.accessibility.reduced_motion = true;
    EXPECT_TRUE(frame(80ms) == frame(400ms));
}

TEST_F(Looks, ATileTailKeepsItsShapeAsAMealBegins) {
    use("retro");
    const State hungry = test::state_from({">>>A*", "....."});
    State fed = hungry;
    step(fed);
    const auto tail = [this](const ui::Moment& moment) {
        gfx::Image cell(layout.square(1));
        cell.blend(paint(moment), {-layout.rect.x, -layout.rect.y}, gfx::Rect::of(cell.size()));
        return cell;
    };
    EXPECT_TRUE(tail({hungry, hungry}) == tail({hungry, fed, 0}));
}

TEST_F(Looks, AnLcdAppleKeepsClearOfTheSidesOfItsCell) {
    use("lcd");
    const gfx::Image& frame = paint({before, before});
    const gfx::Rect cell = layout.rect_of(before.food.front().cell);
    gfx::Rect inked = gfx::Rect::around(cell.centre(), {1, 1});
    for (int y = cell.y; y < cell.bottom(); ++y) {
        for (int x = cell.x; x < cell.right(); ++x) {
            inked = frame.at(x, y) == stage.theme.text.pixel() ? inked.hull({x, y, 1, 1}) : inked;
        }
    }
    EXPECT_GT(inked.width, cell.width / 2);
    EXPECT_EQ(inked.hull(cell.grown(-3)), cell.grown(-3));
}

TEST_F(Looks, AnLcdItemFillsItsCell) {
    use("lcd");
    State state = before;
    state.items.push_back({{4, 0}, ItemKind::slow, 99, 99});
    state.grid[{4, 0}] = Tile::item;
    const gfx::Rect cell = layout.rect_of({4, 0});
    EXPECT_EQ(paint({state, state}).at(cell.x + 1, cell.y + 1), stage.theme.text.pixel());
}

TEST_F(Looks, TheGameOverPictureShowsOnceTheRoundIsLost) {
    write("mine/skin.toml", "");
    write("mine/game over.svg",
          "<svg width='9' height='9'><rect width='9' height='9' fill='red'/></svg>");
    use("mine");
    const auto shows = [this] {
        return std::ranges::count(paint({after, after, 1, 1s}).pixels(), 0xffff0000U) > 1000;
    };
    EXPECT_FALSE(shows());
    after.phase = Phase::over;
    EXPECT_TRUE(shows());
}

}  // namespace
}  // namespace snake::skins
