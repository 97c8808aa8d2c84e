#include "gfx/painter.hpp"

#include <gtest/gtest.h>

#include "snake/random.hpp"

namespace snake::gfx {
namespace {

constexpr Color red{0xff0000};
constexpr Color blue{0x0000ff};

/// Every picture is red on the left and blue on the right; every text is a block of its colour.
struct PlainResources : Pictures, Typesetter {
    int pictures_rendered = 0;

    Image render(std::string_view /*name*/, Size size) override {
        ++pictures_rendered;
        Image image(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                image.at(x, y) = (x < size.width / 2 ? red : blue).pixel();
            }
        }
        return image;
    }

    int width(std::string_view text, int size) override {
        return static_cast<int>(text.size()) * size;
    }

    Image render(const Label& label, Size size) override {
        Image image(size);
        std::ranges::fill(image.pixels(), label.color.pixel());
        return image;
    }
};

Item item(Rect bounds, Shape shape, unsigned opacity = opaque) {
    return {bounds, bounds, std::move(shape), opacity};
}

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

TEST_F(PainterTest, PatchingGivesTheSamePixelsAsPaintingAfresh) {
    Random random(1);
    const auto random_item = [&random] {
        const Rect bounds{random.below(240) - 30, random.below(190) - 30, 1 + random.below(60),
                          1 + random.below(60)};
        const Color color{static_cast<unsigned>(random.below(1 << 24)), 200};
        const std::array<Shape, 5> shapes{
            Box{color, random.below(20)}, Chequer{color, red, 1 + random.below(9)},
            Sprite{"picture", {20, 20}, random.below(360), 50 + random.below(100)},
            Label{"text", 10, color}, Tube{"picture", {0, 160}, 0, 1, 20, 14, 0, 20, 3, 30, 25}};
        return item(bounds, shapes[random.below(shapes.size())], 128 + random.below(128));
    };
    std::generate_n(std::back_inserter(scene.items), 12, random_item);
    for (int frame = 0; frame < 100; ++frame) {
        Item& changed = scene.items[1 + random.below(12)];
        if (frame % 2 == 0) {
            changed = random_item();
        } else {
            std::swap(changed, scene.items.back());
        }
        painter.paint(scene);
        Painter fresh(resources, resources);
        fresh.paint(scene);
        ASSERT_TRUE(painter.frame() == fresh.frame()) << "frame " << frame;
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

    for (const Item& cover :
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
