#include "platform/art/fonts.hpp"

#include <algorithm>

#include <gtest/gtest.h>

#include "platform/art/dots.hpp"

namespace snake::platform {
namespace {

constexpr int size = 40;

class Text : public testing::Test {
protected:
    gfx::Image render(const std::string& text, int outline = 0) {
        return fonts.render({text, size, gfx::Color{0xffffff}, outline, gfx::Color{0}},
                            {fonts.width(text, size) + 2 * outline, 2 * size});
    }

    /// The bounds of what is drawn between two columns.
    static gfx::Rect ink(const gfx::Image& image, int from, int to) {
        gfx::Point least{to, image.size().height};
        gfx::Point most;
        for (int y = 0; y < image.size().height; ++y) {
            for (int x = from; x < to; ++x) {
                if (gfx::alpha_of(image.at(x, y)) > 127) {
                    least = {std::min(least.x, x), std::min(least.y, y)};
                    most = {std::max(most.x, x + 1), std::max(most.y, y + 1)};
                }
            }
        }
        return {least.x, least.y, most.x - least.x, most.y - least.y};
    }

    static gfx::Rect ink(const gfx::Image& image) { return ink(image, 0, image.size().width); }

    Fonts fonts;
};

TEST_F(Text, BuiltInFontsCoverThreeLanguagesAndKana) {
    EXPECT_TRUE(fonts.has_glyphs("Snake Змейка 贪吃蛇，啊座。ヘビへび\n"));
    EXPECT_FALSE(fonts.has_glyphs("Snake 뱀"));
    EXPECT_FALSE(fonts.has_glyphs(std::string(2 * Fonts::longest_line, 'a') + "뱀"));
}

TEST_F(Text, ScriptsShareOneLine) {
    EXPECT_EQ(fonts.width("H国", size), fonts.width("H", size) + size);
    const gfx::Image line = render("H国");
    const gfx::Rect latin = ink(line, 0, fonts.width("H", size));
    const gfx::Rect chinese = ink(line, fonts.width("H", size), line.size().width);
    EXPECT_NEAR(latin.centre().y, chinese.centre().y, 2);
    EXPECT_GT(chinese.height, latin.height);
    EXPECT_TRUE(render("国") != render("蛇"));
}

TEST_F(Text, AnOutlineSurroundsEitherScript) {
    constexpr int outline = 3;
    for (const char* text : {"H", "国"}) {
        const gfx::Rect expected = ink(render(text)).moved(outline, 0).grown(outline);
        const gfx::Rect found = ink(render(text, outline));
        EXPECT_NEAR(found.x, expected.x, 1) << text;
        EXPECT_NEAR(found.y, expected.y, 1) << text;
        EXPECT_NEAR(found.right(), expected.right(), 1) << text;
        EXPECT_NEAR(found.bottom(), expected.bottom(), 1) << text;
    }
}

TEST_F(Text, EachBrokenByteIsABox) {
    EXPECT_FALSE(ink(render("□")).empty());
    const std::vector<std::pair<std::string, std::string>> cases{
        {"a\xffz", "a□z"},  {"\x80", "□"},        {"\xe8\x9b", "□□"},  {"\xe8z", "□z"},
        {"\xc0\xaf", "□□"}, {{"a\0z", 3}, "a□z"}, {"\U0010ffff", "□"}, {"\xf7\xbf\xbf\xbf", "□"}};
    for (const auto& [broken, shown] : cases) {
        EXPECT_TRUE(render(broken) == render(shown)) << testing::PrintToString(broken);
        EXPECT_FALSE(fonts.has_glyphs(broken));
    }
}

TEST_F(Text, AVeryLongLineIsCut) {
    EXPECT_EQ(fonts.width(std::string(1'000'000, 'W'), size),
              fonts.width(std::string(Fonts::longest_line, 'W'), size));
    EXPECT_EQ(fonts.width("", size), 0);
}

TEST_F(Text, ASpaceIsAQuarterOfTheSize) {
    EXPECT_NEAR(fonts.width("e 1", size) - fonts.width("e1", size), 0.25 * size, 1);
}

TEST_F(Text, WidthsSurviveAFullCache) {
    const int first = fonts.width("Score 蛇", size);
    for (int number = 0; number < 4000; ++number) {
        fonts.width(std::to_string(number), 10 + number / 100);
    }
    EXPECT_EQ(fonts.width("Score 蛇", size), first);
    EXPECT_LT(fonts.width("Score 蛇", size / 2), first);
}

class PixelText : public Text {
protected:
    PixelText() { fonts.use(ui::Letters::pixel); }

    static gfx::Image line_in(Fonts& source, const std::string& text, int height) {
        return source.render({text, height, gfx::Color{0xffffff}, 0, {}},
                             {source.width(text, height), height * 3 / 2});
    }

    /// Whether every square of `dot` pixels, counted from the first ink, is of one colour.
    static bool is_in_dots(const gfx::Image& image, int dot) {
        const gfx::Rect inked = ink(image);
        for (int y = 0; y < inked.height; ++y) {
            for (int x = 0; x < inked.width; ++x) {
                if (image.at(inked.x + x, inked.y + y) !=
                    image.at(inked.x + x / dot * dot, inked.y + y / dot * dot)) {
                    return false;
                }
            }
        }
        return !inked.empty() && inked.width % dot == 0 && inked.height % dot == 0;
    }

    Fonts smooth;
};

TEST_F(PixelText, EveryScriptAndItsOutlineIsInSquareDots) {
    // The last two are in none of the fonts that are meant for pixel letters.
    for (const char* text : {"Snake 10", "Змейка", "贪吃蛇", "ヘビ", "ệ"}) {
        for (const int outline : {0, 4}) {
            const gfx::Image image = render(text, outline);
            EXPECT_TRUE(is_in_dots(image, 3)) << text;
            EXPECT_TRUE(std::ranges::all_of(image.pixels(), [](gfx::Pixel pixel) {
                return pixel == 0 || pixel == 0xffffffffU || pixel == 0xff000000U;
            })) << text;
        }
        EXPECT_EQ(ink(render(text, 3)), ink(render(text)).moved(3, 0).grown(3)) << text;
    }
}

TEST_F(PixelText, IsNoWiderAndNotMuchSmallerThanSmoothText) {
    for (int height = 11; height <= 90; ++height) {
        for (const char* text : {"Press Space to start", "Best score 1250",
                                 "Нажмите пробел, чтобы начать", "按空格键开始"}) {
            EXPECT_LE(fonts.width(text, height), smooth.width(text, height)) << text << height;
        }
        for (const char* text : {"H", "Ш", "回"}) {
            const gfx::Rect dotted = ink(line_in(fonts, text, height));
            const gfx::Rect usual = ink(line_in(smooth, text, height));
            EXPECT_GE(10 * dotted.height, 7 * usual.height) << text << height;
            EXPECT_NEAR(dotted.centre().y, usual.centre().y, 1 + height / 12.0) << text << height;
        }
    }
}

TEST_F(PixelText, AccentsAndTailsFitInALine) {
    for (int height = 11; height <= 90; ++height) {
        const std::string text = "ЙЁgyр";
        const gfx::Image roomy = fonts.render({text, height, gfx::Color{0xffffff}, 0, {}},
                                              {fonts.width(text, height), 3 * height});
        EXPECT_EQ(ink(line_in(fonts, text, height)).height, ink(roomy).height) << height;
    }
}

TEST_F(PixelText, NeitherLettersNorTheirStrokesRunTogether) {
    for (int height = 11; height <= 50; ++height) {
        const gfx::Image line = line_in(fonts, "mшm", height);
        const int y = ink(line).centre().y;
        int strokes = 0;
        for (int x = 0; x < line.size().width; ++x) {
            strokes += line.at(x, y) != 0 && (x == 0 || line.at(x - 1, y) == 0) ? 1 : 0;
        }
        EXPECT_EQ(strokes, 9) << height;
    }
}

TEST_F(PixelText, WhatNoFontHasIsABox) {
    EXPECT_FALSE(ink(render("□")).empty());
    EXPECT_TRUE(render("a\xff\U0010ffff") == render("a□□"));
}

TEST_F(PixelText, SmoothLettersComeBackWithTheirWidths) {
    EXPECT_NE(fonts.width("Snake", size), smooth.width("Snake", size));
    fonts.use(ui::Letters::smooth);
    EXPECT_TRUE(line_in(fonts, "Snake", size) == line_in(smooth, "Snake", size));
}

TEST(Dots, ASquareIsAllInkOrNoneAndAFaintOneStaysFaint) {
    constexpr gfx::Pixel solid = 0xffffffff;
    constexpr gfx::Pixel faint = 0x40404040;
    gfx::Image image({6, 2});
    std::ranges::copy(
        std::vector<gfx::Pixel>{solid, 0, solid, 0, faint, faint, solid, faint, 0, 0, faint, faint},
        image.pixels().begin());
    EXPECT_TRUE(std::ranges::equal(reduced_to_dots(image, 2).pixels(),
                                   std::vector<gfx::Pixel>{solid, 0, faint}));
}

}  // namespace
}  // namespace snake::platform
