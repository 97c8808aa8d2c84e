#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdlib>
#include <utility>

#include "gfx/scene.hpp"
#include "snake/random.hpp"

// Made-up pictures and items of every shape, for testing the painters.

namespace snake::gfx {

inline constexpr Color red{0xff0000};
inline constexpr Color blue{0x0000ff};

/// "picture" is red on the left and blue on the right, and any other has slanting stripes. A text
/// is a block of its colour, with a dash that depends on the rest of the label.
struct PlainResources : PictureSource, TextRenderer {
    std::atomic<int> pictures_rendered = 0;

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

inline SceneItem item(Rect bounds, Shape shape, unsigned opacity = opaque) {
    return {bounds, bounds, std::move(shape), opacity};
}

/// The most by which any channel differs.
inline int difference(Pixel one, Pixel other) {
    int largest = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        largest = std::max(largest, std::abs(static_cast<int>(one >> shift & opaque) -
                                             static_cast<int>(other >> shift & opaque)));
    }
    return largest;
}

/// Makes an item from a list of numbers, one for each field, so that changing one number changes
/// one field. That finds a field which the painter's hashes leave out.
class ItemMaker {
public:
    using Numbers = std::array<int, 48>;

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
    void fill_in(Tiling& tiling) { tiling = {picture(), size(), between(0, 3)}; }

    void fill_in(Scatter& scatter) {
        scatter = {Color{rgb()},
                   1,
                   {{{picture(), picture()}, between(8, 40), between(1, 6), between(50, 100)}}};
    }

    void fill_in(Sprite& sprite) {
        sprite = {picture(),
                  size(),
                  between(0, 359),
                  between(50, 150),
                  tint(),
                  recolor(),
                  {between(70, 130), between(70, 130)},
                  between(0, 2)};
        if (flag()) {
            sprite.degrees = sprite.degrees / 90 * 90;
            sprite.percent = 100;
            sprite.stretch = {100, 100};
        }
    }

    void fill_in(Label& label) {
        label = {std::string(between(1, 9), 'x'), between(8, 20), color(), between(0, 3), color()};
    }

    void fill_in(Tube& tube) {
        tube = {picture(),          {between(60, 200), between(60, 200)},
                between(0, 90),     between(-1, 1),
                between(16, 30),    between(8, 16),
                between(-10, 4),    between(8, 30),
                between(0, 15),     between(10, 40),
                between(10, 40),    tint(),
                recolor(),          between(0, 30),
                between(0, 1) * 20, between(0, 100),
                between(0, 2)};
        tube.blunt_start = between(0, 5) == 0;
        tube.blunt_end = between(0, 5) == 0;
        if (flag()) {
            tube.start = {0, tube.start.y};
            tube.degrees = 0;
        }
    }

    void fill_in(Blocks& blocks) {
        blocks = {{between(6, 16), color(), between(0, 2), between(0, 3), picture(), tint(),
                   between(0, 2), between(0, 1)},
                  {between(1, 6), between(1, 6)}};
        blocks.squares = bytes(blocks.count, {Blocks::empty, Blocks::filled});
        blocks.framed = flag();
        if (flag()) {
            blocks.style = {.side = blocks.style.side, .color = blocks.style.color};
        }
    }

    void fill_in(Stencil& stencil) {
        stencil = {color(), bytes(bounds_.size(), {'\0', 'x', '\xff'})};
    }

    void fill_in(FogMask& fog) {
        fog = {color(), between(1, 40), std::max(between(-5, 9), 1), {light(), light()}};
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

inline ItemMaker::Numbers any_numbers(Random& random) {
    ItemMaker::Numbers numbers;
    std::ranges::generate(numbers, [&random] { return random.below(1 << 24); });
    return numbers;
}

}  // namespace snake::gfx
