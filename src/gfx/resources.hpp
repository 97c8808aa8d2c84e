#pragma once

#include <string_view>

#include "gfx/image.hpp"
#include "gfx/scene.hpp"

namespace snake::gfx {

class Pictures {
public:
    virtual ~Pictures() = default;

    /// The named picture, rasterised at exactly this size.
    virtual Image render(std::string_view name, Size size) = 0;
};

class Typesetter {
public:
    virtual ~Typesetter() = default;

    virtual int width(std::string_view text, int size) = 0;

    /// The label with its outline, its capitals centred in an image of exactly this size.
    virtual Image render(const Label& label, Size size) = 0;
};

}  // namespace snake::gfx
