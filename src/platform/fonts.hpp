#pragma once

#include <memory>

#include "gfx/resources.hpp"

namespace snake::platform {

/// Sets text in the built-in font.
class Fonts final : public gfx::Typesetter {
public:
    Fonts();
    ~Fonts() override;

    int width(std::string_view text, int size) override;
    gfx::Image render(const gfx::Label& label, gfx::Size size) override;

    /// Whether the built-in fonts alone can show every character.
    bool has_glyphs(std::string_view text);

private:
    class Faces;
    std::unique_ptr<Faces> faces_;
};

}  // namespace snake::platform
