#include "gfx/painter.hpp"

#include <array>
#include <utility>

#include <gtest/gtest.h>

#include "gfx/items.hpp"
#include "gfx/runs.hpp"
#include "gfx/shapes.hpp"
#include "gfx/tube.hpp"

namespace snake::gfx {
namespace {

class PainterTest : public testing::Test {
protected:
    static constexpr Size size{200, 150};

    PlainResources resources;
    Painter painter{resources, resources};
    Scene scene{size, {item(Rect::of(size), Box{Color{0xffffff}})}};
};

TEST_F(PainterTest, RepaintsOnlyAroundWhatChanged) {
    scene.items.push_back(item({40, 40, 10, 10}, Sprite{"picture", {10, 10}}));
    EXPECT_EQ(painter.paint(scene), std::vector{Rect::of(size)});
    EXPECT_TRUE(painter.paint(scene).empty());

    scene.items.back() = item({44, 60, 10, 10}, Sprite{"picture", {10, 10}});
    EXPECT_EQ(painter.paint(scene), (std::vector{Rect{32, 32, 32, 64}}));
    EXPECT_EQ(resources.pictures_rendered, 1);
}

class Repaint : public PainterTest {
protected:
    static constexpr std::size_t shapes = std::variant_size_v<Shape>;

    int any_number() { return random.below(1 << 24); }

    bool equals_a_full_paint() {
        painter.paint(scene);
        Painter fresh(resources, resources);
        fresh.paint(scene);
        return painter.frame() == fresh.frame();
    }

    Random random{1};
};

TEST_F(Repaint, EqualsAFullPaintAsItemsComeGoAndChangePlaces) {
    for (std::size_t index = 0; index < 2 * shapes; ++index) {
        scene.items.push_back(ItemMaker(any_numbers(random)).make(index % shapes));
    }
    for (int frame = 0; frame < 200; ++frame) {
        SceneItem& changed = scene.items[1 + random.below(2 * shapes)];
        if (frame % 2 == 0) {
            changed = ItemMaker(any_numbers(random)).make(changed.shape.index());
        } else {
            std::swap(changed, scene.items.back());
        }
        ASSERT_TRUE(equals_a_full_paint()) << "frame " << frame;
    }
}

TEST_F(Repaint, EqualsAFullPaintWhenAnyOneFieldOfAnyShapeChanges) {
    scene.items.emplace_back();
    for (std::size_t trial = 0; trial < 20 * shapes; ++trial) {
        ItemMaker::Numbers numbers = any_numbers(random);
        for (int field = 0, fields = 1; field < fields; ++field) {
            numbers.at(field) = any_number();
            ItemMaker maker(numbers);
            scene.items.back() = maker.make(trial % shapes);
            fields = maker.numbers_used();
            ASSERT_TRUE(equals_a_full_paint()) << "shape " << trial % shapes << ", field " << field;
        }
    }
}

TEST_F(PainterTest, RoundsCornersAndBlendsByOpacity) {
    scene.items.push_back(item({0, 0, 40, 40}, Box{Color{0}, 12}, 51));
    painter.paint(scene);
    EXPECT_EQ(painter.frame().at(0, 0), 0xffffffffU);
    EXPECT_EQ(painter.frame().at(39, 39), 0xffffffffU);
    EXPECT_EQ(painter.frame().at(20, 0), 0xffccccccU);
}

TEST_F(PainterTest, SkipsOnlyWhatIsWhollyHidden) {
    scene.items.push_back(item({0, 0, 20, 20}, Sprite{"picture", {20, 20}}));
    scene.items.push_back(item(Rect::of(size), Chequer{blue, blue, 8}));
    painter.paint(scene);
    EXPECT_EQ(resources.pictures_rendered, 0);

    for (const SceneItem& cover :
         {item(Rect::of(size), Box{blue, 12}), item(Rect::of(size), Box{blue.with_alpha(0)}),
          item(Rect::of(size), Box{blue}, 0),
          item(Rect::of(size), Chequer{transparent, blue, 8})}) {
        scene.items.back() = cover;
        Painter fresh(resources, resources);
        fresh.paint(scene);
        EXPECT_EQ(fresh.frame().at(0, 0), red.pixel());
    }
}

TEST_F(PainterTest, TurnsSpritesClockwise) {
    scene.items.push_back(item({0, 0, 20, 20}, Sprite{"picture", {20, 20}, 90}));
    painter.paint(scene);
    EXPECT_EQ(painter.frame().at(10, 3), red.pixel());
    EXPECT_EQ(painter.frame().at(10, 16), blue.pixel());
}

TEST_F(PainterTest, ClearingTheCachesRepaintsWithFreshPictures) {
    scene.items.push_back(item({0, 0, 20, 20}, Sprite{"picture", {20, 20}}));
    painter.paint(scene);
    painter.clear_caches();
    EXPECT_EQ(painter.paint(scene), std::vector{Rect::of(size)});
    EXPECT_EQ(resources.pictures_rendered, 2);
}

/// The most by which any channel of any pixel differs.
int largest_difference(const Image& one, const Image& other) {
    int largest = 0;
    for (std::size_t index = 0; index < one.pixels().size(); ++index) {
        largest = std::max(largest, difference(one.pixels()[index], other.pixels()[index]));
    }
    return largest;
}

TEST_F(PainterTest, EveryStretchOfSnakeLooksAsIfRasterisedByItself) {
    constexpr int cell = 24;
    const Rect bounds{40, 50, cell, cell};
    const Image texture = resources.render("stripes", {cell, 18});
    Random random(1);
    for (int trial = 0; trial < 400; ++trial) {
        const int degrees = 90 * random.below(4);
        const Vec start = (Vec{1, 1} - Vec::towards(static_cast<float>(degrees))) * (cell / 2.F);
        const Tube tube{.texture = "stripes",
                        .start = (start * Tube::subpixels).rounded(),
                        .degrees = degrees,
                        .period = cell,
                        .width = 18,
                        .from = random.below(2) * random.below(cell),
                        .to = cell,
                        .phase = random.below(cell),
                        .tip = random.below(5 * cell) - 5,
                        .taper = 3 * cell,
                        .gloss = 100,
                        .blur = random.below(3)};
        scene.items.resize(1);
        painter.paint(scene);
        Image expected = painter.frame();
        expected.blend(rasterise(tube, texture, bounds.size()), {bounds.x, bounds.y}, bounds);
        scene.items.push_back(item(bounds, tube));
        painter.paint(scene);
        ASSERT_LE(largest_difference(painter.frame(), expected), 3) << "trial " << trial;
    }
}

TEST(Tubes, ABluntEndLosesItsCornersAndKeepsItsMiddle) {
    Image texture({24, 18});
    std::ranges::fill(texture.pixels(), Color{0xffffff}.pixel());
    Tube tube{.start = {0, 12 * Tube::subpixels},
              .period = 24,
              .width = 18,
              .to = 24,
              .tip = 99,
              .taper = 1};
    const Image square = rasterise(tube, texture, {24, 24});
    tube.blunt_end = true;
    const Image blunt = rasterise(tube, texture, {24, 24});
    EXPECT_GT(alpha_of(square.at(23, 4)), 0U);
    EXPECT_EQ(blunt.at(23, 4), 0U);
    EXPECT_EQ(blunt.at(0, 4), square.at(0, 4));
    EXPECT_GT(alpha_of(blunt.at(22, 12)), 0U);
}

TEST_F(PainterTest, FogIsCloseToItsTrueThicknessBetweenSamples) {
    const FogMask fog{Color{0}, 60, 1, {{{70, 60}, 90}, {{170, 100}, 70}}};
    scene.items.push_back(item(Rect::of(size), fog));
    painter.paint(scene);
    EXPECT_EQ(painter.frame().at(70, 60), 0xffffffffU);
    EXPECT_EQ(painter.frame().at(199, 0), 0xff000000U);
    for (int x = 0; x < size.width; ++x) {
        EXPECT_NEAR(painter.frame().at(x, 10) & opaque, opaque - thickness_at(fog, {x, 10}), 12);
    }
}

TEST(Runs, GiveWhatTheirPixelsWouldOneByOne) {
    Random random(1);
    const auto any_pixel = [&random] {
        return Color{static_cast<std::uint32_t>(random.below(1 << 24)),
                     static_cast<unsigned>(random.below(256))}
            .pixel();
    };
    for (unsigned opacity = 0; opacity <= opaque; ++opacity) {
        std::array<Pixel, 11> top{};
        std::array<Pixel, 11> bottom{};
        std::array<unsigned, 11> factors{};
        std::ranges::generate(top, any_pixel);
        std::ranges::generate(bottom, any_pixel);
        std::ranges::transform(top, factors.begin(), alpha_of);
        auto blended = bottom;
        auto filled = bottom;
        auto faded = bottom;
        blend_run(blended, top, opacity);
        fill_run(filled, top.front());
        scale_run(faded, factors);
        for (std::size_t index = 0; index < top.size(); ++index) {
            ASSERT_EQ(blended[index], over(scaled(top[index], opacity), bottom[index]));
            ASSERT_EQ(filled[index], over(top.front(), bottom[index]));
            ASSERT_EQ(faded[index], scaled(bottom[index], factors[index]));
        }
    }
}

TEST(Image, ASampleBlendsItsNeighboursAndFadesOverTheEdge) {
    Image image({2, 1});
    image.at(0, 0) = 0xff204060U;
    image.at(1, 0) = 0x80008020U;
    EXPECT_EQ(image.sample({0.5F, 0.5F}), 0xff204060U);
    EXPECT_EQ(image.sample({1.4999F, 0.5001F}), 0x80008020U);
    EXPECT_EQ(image.sample({1, 0.5F}), 0xc0106040U);
    EXPECT_EQ(image.sample({1.5F, 1}), 0x40004010U);
    for (const Vec outside : {Vec{-0.5F, 0.5F}, {2.5F, 0.5F}, {1, -1e9F}, {1e9F, 0.5F}}) {
        EXPECT_EQ(image.sample(outside), 0U);
    }
}

TEST(Image, ShrinkingAveragesEveryPixel) {
    Image stripes({64, 64});
    for (int y = 0; y < 64; ++y) {
        for (int x = 0; x < 64; x += 4) {
            stripes.at(x, y) = 0xffffffffU;
        }
    }
    EXPECT_NEAR(alpha_of(resized(stripes, {4, 4}).at(1, 2)), 64, 2);
}

}  // namespace
}  // namespace snake::gfx
