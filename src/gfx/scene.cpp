#include "gfx/scene.hpp"

#include <functional>

namespace snake::gfx {
namespace {

class Hasher {
public:
    template <typename... Fields>
    void add(const Fields&... fields) {
        (add_one(fields), ...);
    }

    void operator()(const Box& box) { add(box.color, box.radius); }
    void operator()(const Chequer& chequer) { add(chequer.even, chequer.odd, chequer.square); }

    void operator()(const Sprite& sprite) {
        add(sprite.picture, sprite.size.width, sprite.size.height, sprite.degrees, sprite.percent,
            sprite.tint, sprite.dye);
    }

    void operator()(const Tiling& tiling) {
        add(tiling.picture, tiling.size.width, tiling.size.height);
    }

    void operator()(const Label& label) {
        add(label.text, label.size, label.color, label.outline, label.outline_color);
    }

    void operator()(const Tube& tube) {
        add(tube.texture, tube.start.x, tube.start.y, tube.degrees, tube.bend, tube.period,
            tube.width, tube.from, tube.to, tube.phase, tube.tip, tube.taper, tube.tint, tube.dye);
    }

    void operator()(const BlockStyle& style) {
        add(style.side, style.color, style.rim, style.radius, style.face, style.face_tint);
    }

    void operator()(const Blocks& blocks) {
        (*this)(blocks.style);
        add(blocks.count.width, blocks.squares, blocks.framed);
    }

    void operator()(const Stencil& stencil) { add(stencil.color, stencil.alphas); }

    void operator()(const Veil& veil) {
        add(veil.color, veil.softness, veil.grain);
        for (const Light& light : veil.lights) {
            add(light.centre.x, light.centre.y, light.radius);
        }
    }

    std::uint64_t value() const { return value_; }

private:
    void add_one(std::uint64_t number) { value_ = hash_combine(value_, number); }
    void add_one(std::string_view text) { add_one(std::hash<std::string_view>{}(text)); }
    // Not `pixel()`: a recolouring takes its ink from the hue even of a transparent colour.
    void add_one(Color color) { add_one(std::uint64_t{color.alpha} << 32U | color.rgb); }
    void add_one(std::optional<Color> color) { add(color.has_value(), color.value_or(Color{})); }

    void add_one(const Dye& dye) {
        if (dye.changes_anything()) {
            add(dye.pattern, dye.color, dye.light_ink, dye.wash, dye.bent);
        }
    }

    std::uint64_t value_ = 0;
};

}  // namespace

std::uint64_t hash_combine(std::uint64_t hash, std::uint64_t value) {
    hash = (hash + value + 1) * 0x9e3779b97f4a7c15U;
    return hash ^ (hash >> 29U);
}

std::uint64_t hash_look(const Item& item) {
    Hasher hasher;
    hasher.add(item.shape.index(), item.bounds.width, item.bounds.height);
    std::visit(hasher, item.shape);
    return hasher.value();
}

std::uint64_t hash_look(const BlockStyle& style) {
    Hasher hasher;
    hasher(style);
    return hasher.value();
}

std::uint64_t hash_item(const Item& item) {
    Hasher hasher;
    hasher.add(hash_look(item), item.bounds.x, item.bounds.y, item.visible.x, item.visible.y,
               item.visible.width, item.visible.height, item.opacity);
    return hasher.value();
}

}  // namespace snake::gfx
