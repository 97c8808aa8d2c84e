// What the GPU painter asks of a device. tests/gpu checks the pixels.

#include "gfx/gpu/gpu_painter.hpp"

#include <gtest/gtest.h>

#include "gfx/items.hpp"

namespace snake::gfx {
namespace {

struct CountingDevice : Device {
    struct Page : Texture {
        Page(CountingDevice& owner, int side) : device(owner), bounds{0, 0, side, side} {
            ++device.textures;
        }
        ~Page() override { --device.textures; }

        void upload(Point corner, const Image& image) override {
            const Rect area = Rect::of(image.size()).moved(corner.x, corner.y);
            EXPECT_EQ(area.intersection(bounds), area);
            ++device.uploads;
        }

        void draw(std::span<const Vertex> /*triangles*/) override { ++device.draws; }

        CountingDevice& device;
        Rect bounds;
    };

    int largest_texture_side() const override { return 256; }
    void begin_frame() override { uploads = draws = 0; }

    std::unique_ptr<Texture> make_texture(int side) override {
        EXPECT_LE(side, largest_texture_side());
        return std::make_unique<Page>(*this, side);
    }

    int textures = 0;
    int uploads = 0;  ///< In the last frame, as are `draws`.
    int draws = 0;
};

class GpuPainterTest : public testing::Test {
protected:
    static constexpr Size size{200, 150};

    PlainResources resources;
    Compositor compositor{resources, resources};
    CountingDevice device;
    GpuPainter painter{compositor, device};
    Scene scene{size, {item(Rect::of(size), Box{blue})}};
};

TEST_F(GpuPainterTest, DrawsAnUnchangedSceneOnlyWhenItMayLookDifferent) {
    EXPECT_TRUE(painter.paint(scene));
    EXPECT_FALSE(painter.paint(scene));
    painter.invalidate();
    EXPECT_TRUE(painter.paint(scene));
    compositor.clear_caches();
    EXPECT_TRUE(painter.paint(scene));
    scene.items.back().opacity = 100;
    EXPECT_TRUE(painter.paint(scene));
    EXPECT_FALSE(painter.paint(scene));
}

TEST_F(GpuPainterTest, MovingOrFadingAnyShapeButFogUploadsNothing) {
    Random random(1);
    for (std::size_t trial = 0; trial < 20 * std::variant_size_v<Shape>; ++trial) {
        const SceneItem made =
            ItemMaker(any_numbers(random)).make(trial % std::variant_size_v<Shape>);
        const Rect bounds = Rect::of(made.bounds.size());
        scene.items = {item(bounds, made.shape)};
        GpuPainter fresh(compositor, device);
        fresh.paint(scene);
        scene.items = {item(bounds.moved(7, 3), made.shape, 100)};
        EXPECT_TRUE(fresh.paint(scene));
        if (!std::holds_alternative<FogMask>(made.shape)) {
            ASSERT_EQ(device.uploads, 0) << "shape " << made.shape.index();
        }
    }
}

TEST_F(GpuPainterTest, ACrowdOfTurningSpritesIsOneDrawCallAndNoUpload) {
    for (int frame = 0; frame < 3; ++frame) {
        scene.items.clear();
        for (int index = 0; index < 100; ++index) {
            scene.items.push_back(item(
                {index, index, 30, 30},
                Sprite{
                    index % 2 == 0 ? "picture" : "stripes", {20, 20}, frame + index, 90 + frame}));
        }
        painter.paint(scene);
        EXPECT_EQ(device.draws, 1);
        EXPECT_EQ(device.uploads, frame == 0 ? 1 : 0);
    }
}

TEST_F(GpuPainterTest, AStreamOfNewPicturesTakesFewTextures) {
    for (unsigned frame = 0; frame < 300; ++frame) {
        scene.items = {item({0, 0, 150, 90}, Label{"text", 10, Color{frame}}),
                       item({0, 0, 90, 90}, Sprite{"picture", {90, 90}, 0, 100, Color{frame}})};
        painter.paint(scene);
        ASSERT_GT(device.uploads, 0);
    }
    EXPECT_LE(device.textures, 8);
}

}  // namespace
}  // namespace snake::gfx
