#include "platform/art/fonts.hpp"

#include <gtest/gtest.h>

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

}  // namespace
}  // namespace snake::platform
