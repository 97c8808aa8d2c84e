#include "gfx/painter.hpp"

#include <array>
#include <utility>

#include <gtest/gtest.h>

#include "snake/random.hpp"

namespace snake::gfx {
namespace {

constexpr Color red{0xff0000};
constexpr Color blue{0x0000ff};

/// "picture" is red on the left and blue on the right, and any other has slanting stripes. A text
/// is a block of its colour, with a dash that depends on the rest of the label.
struct PlainResources : PictureSource, TextRenderer {
    int pictures_rendered = 0;

    Image render(std::string_view name, Size size) override {
        ++pictures_rendered;
        Image image(size);
        for (int y = 0; y < size.height; ++y) {
            for (int x = 0; x < size.width; ++x) {
                const Color halves = x < size.width / 2 ? red : blue;
                const Color stripes = (x + y) % 5 < 2 ? transparent : Color{0xf0f0c0};
                image.at(x, y) = (name == "picture" ? halves : stripes).pixel();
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
        const int columns = static_cast<int>(label.text.size()) + label.size + label.outline;
        std::ranges::fill(image.run(0, 0, columns % size.width), label.outline_color.pixel());
        return image;
    }
};

SceneItem item(Rect bounds, Shape shape, unsigned opacity = opaque) {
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

/// Makes an item from a list of numbers, one for each field, so that changing one number changes
/// one field. That finds a field which the painter's hashes leave out.
class ItemMaker {
public:
    using Numbers = std::array<int, 40>;

    explicit ItemMaker(const Numbers& numbers) : numbers_(numbers) {}

    /// Does not compile until every alternative of `Shape` has its `fill_in`.
    template <std::size_t Index = 0>
    SceneItem make(std::size_t shape_index) {
        if constexpr (Index + 1 < std::variant_size_v<Shape>) {
            if (shape_index != Index) {
                return make<Index + 1>(shape_index);
            }
        }
        bounds_ = {between(-30, 190), between(-30, 140), between(8, 70), between(8, 70)};
        const Rect clip{between(-90, 40), between(-90, 30), between(200, 300), between(160, 260)};
        const unsigned opacity = alpha();
        std::variant_alternative_t<Index, Shape> shape;
        fill_in(shape);
        return {bounds_, bounds_.intersection(clip), shape, opacity};
    }

    int numbers_used() const { return used_; }

private:
    void fill_in(Box& box) { box = {color(), between(0, 20)}; }
    void fill_in(Chequer& chequer) { chequer = {color(), color(), between(1, 9)}; }
    void fill_in(Tiling& tiling) { tiling = {picture(), size()}; }

    void fill_in(Sprite& sprite) {
        sprite = {picture(), size(), between(0, 359), between(50, 150), tint(), recolor()};
    }

    void fill_in(Label& label) {
        label = {std::string(between(1, 9), 'x'), between(8, 20), color(), between(0, 3), color()};
    }

    void fill_in(Tube& tube) {
        tube = {picture(),       {between(60, 200), between(60, 200)},
                between(0, 90),  between(-1, 1),
                between(16, 30), between(8, 16),
                between(-10, 4), between(8, 30),
                between(0, 15),  between(10, 40),
                between(10, 40), tint(),
                recolor()};
    }

    void fill_in(Blocks& blocks) {
        blocks = {{between(6, 16), color(), between(0, 2), between(0, 3), picture(), tint()},
                  {between(1, 6), between(1, 6)}};
        blocks.squares = bytes(blocks.count, {Blocks::empty, Blocks::filled});
        blocks.framed = flag();
    }

    void fill_in(Stencil& stencil) {
        stencil = {color(), bytes(bounds_.size(), {'\0', 'x', '\xff'})};
    }

    void fill_in(FogMask& fog) {
        fog = {color(), between(1, 20), between(1, 9), {light(), light()}};
        fog.lights.resize(between(0, 2));
    }

    int between(int least, int most) { return least + numbers_.at(used_++) % (most - least + 1); }
    bool flag() { return between(0, 1) == 1; }
    unsigned alpha() { return std::array{0U, 90U, 200U, opaque, opaque}.at(between(0, 4)); }
    std::uint32_t rgb() { return between(0, 0xffffff); }
    Color color() { return {rgb(), alpha()}; }
    Size size() { return {between(8, 40), between(8, 40)}; }
    std::string_view picture() { return flag() ? "picture" : "stripes"; }

    std::optional<Color> tint() {
        const Color some = color();
        return between(0, 3) == 0 ? std::optional(some) : std::nullopt;
    }

    Recolor recolor() {
        return {flag() ? "stripes" : "", color(), rgb(), static_cast<std::uint8_t>(alpha()),
                flag()};
    }

    Light light() {
        return {{bounds_.x + between(0, 40), bounds_.y + between(0, 40)}, between(5, 40)};
    }

    std::string bytes(Size count, std::initializer_list<char> choices) {
        Random random(rgb());
        std::string result(static_cast<std::size_t>(count.width) * count.height, ' ');
        for (char& byte : result) {
            byte = std::data(choices)[random.below(static_cast<int>(choices.size()))];
        }
        return result;
    }

    Numbers numbers_;
    int used_ = 0;
    Rect bounds_;
};

class Repaint : public PainterTest {
protected:
    static constexpr std::size_t shapes = std::variant_size_v<Shape>;

    int any_number() { return random.below(1 << 24); }

    ItemMaker::Numbers any_numbers() {
        ItemMaker::Numbers numbers;
        std::ranges::generate(numbers, [this] { return any_number(); });
        return numbers;
    }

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
        scene.items.push_back(ItemMaker(any_numbers()).make(index % shapes));
    }
    for (int frame = 0; frame < 200; ++frame) {
        SceneItem& changed = scene.items[1 + random.below(2 * shapes)];
        if (frame % 2 == 0) {
            changed = ItemMaker(any_numbers()).make(changed.shape.index());
        } else {
            std::swap(changed, scene.items.back());
        }
        ASSERT_TRUE(equals_a_full_paint()) << "frame " << frame;
    }
}

TEST_F(Repaint, EqualsAFullPaintWhenAnyOneFieldOfAnyShapeChanges) {
    scene.items.emplace_back();
    for (std::size_t trial = 0; trial < 20 * shapes; ++trial) {
        ItemMaker::Numbers numbers = any_numbers();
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
