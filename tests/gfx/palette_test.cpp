#include "gfx/palette.hpp"

#include <gmock/gmock.h>

namespace snake::gfx {
namespace {

TEST(Palette, KeepsFewColoursAsTheyAre) {
    Image image({3, 1});
    std::ranges::copy(std::array{0xff000000U, 0xff000001U, 0xffffffffU}, image.pixels().begin());
    ColorCensus census;
    census.add(image);
    EXPECT_THAT(census.palette(255), testing::UnorderedElementsAreArray(image.pixels()));
}

TEST(Palette, KeepsAFlatGroundExactAndComesNearEveryOtherColour) {
    constexpr Pixel ground = 0xfff6e6b6;
    Image image({256, 256});
    for (int y = 0; y < 256; ++y) {
        for (int x = 0; x < 256; ++x) {
            image.at(x, y) =
                y < 32 ? Color{static_cast<Pixel>(x << 16 | y << 11 | x)}.pixel() : ground;
        }
    }
    ColorCensus census;
    census.add(image);
    const std::vector<Pixel> palette = census.palette(255);
    ASSERT_EQ(palette.size(), 255);
    PaletteMatcher matcher(palette);
    EXPECT_EQ(palette[matcher.index_of(ground)], ground);
    for (const Pixel pixel : image.pixels()) {
        ASSERT_LE(color_distance(pixel, palette[matcher.index_of(pixel)]), 9 * 16 * 16);
    }
}

}  // namespace
}  // namespace snake::gfx
