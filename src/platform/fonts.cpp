#include "platform/fonts.hpp"

#include <map>
#include <utility>

#include <SDL_ttf.h>

#include "assets/assets.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {

/// One open font for each size and outline in use.
class Fonts::Faces {
public:
    Faces() {
        if (TTF_Init() != 0) {
            fail("cannot start the text renderer");
        }
    }

    Faces(const Faces&) = delete;
    Faces& operator=(const Faces&) = delete;

    ~Faces() {
        open_.clear();
        TTF_Quit();
    }

    /// Valid until the next call.
    TTF_Font* get(int size, int outline) {
        // Dragging a window's corner runs through sizes that never come back.
        constexpr std::size_t most_open = 24;
        const std::pair key{size, outline};
        if (!open_.contains(key)) {
            if (open_.size() == most_open) {
                open_.clear();
            }
            Stream file = open_bytes(assets::get("fonts/Manrope-Bold.ttf"));
            Font font(require(TTF_OpenFontRW(file.release(), 1, size), "cannot open the font"));
            TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
            TTF_SetFontOutline(font.get(), outline);
            open_.emplace(key, std::move(font));
        }
        return open_.at(key).get();
    }

private:
    using Font = Handle<TTF_Font, TTF_CloseFont>;

    std::map<std::pair<int, int>, Font> open_;
};

Fonts::Fonts() : faces_(std::make_unique<Faces>()) {}

Fonts::~Fonts() = default;

int Fonts::width(std::string_view text, int size) {
    int width = 0;
    TTF_SizeUTF8(faces_->get(size, 0), std::string(text).c_str(), &width, nullptr);
    return width;
}

bool Fonts::has_glyphs(std::string_view text) {
    const Handle<char, SDL_free> wide(
        require(SDL_iconv_string("UTF-32LE", "UTF-8", std::string(text).c_str(), text.size() + 1),
                "cannot read text"));
    for (const auto* code = reinterpret_cast<const Uint32*>(wide.get()); *code != 0; ++code) {
        if (TTF_GlyphIsProvided32(faces_->get(16, 0), *code) == 0) {
            return false;
        }
    }
    return true;
}

gfx::Image Fonts::render(const gfx::Label& label, gfx::Size size) {
    constexpr float capital_height = 0.72F;
    const int baseline = gfx::to_pixel(
        (static_cast<float>(size.height) + capital_height * static_cast<float>(label.size)) / 2);
    const int top = baseline - TTF_FontAscent(faces_->get(label.size, 0));

    gfx::Image image(size);
    const auto draw = [&](int outline, gfx::Color color) {
        const Surface surface(TTF_RenderUTF8_Blended(faces_->get(label.size, outline),
                                                     label.text.c_str(), {255, 255, 255, 255}));
        if (surface) {  // There is none for text without width.
            gfx::Image glyphs = to_image(*surface);
            gfx::tint(glyphs, color);
            image.blend(glyphs, {label.outline - outline, top - outline}, gfx::Rect::of(size));
        }
    };
    if (label.outline > 0) {
        draw(label.outline, label.outline_color);
    }
    draw(0, label.color);
    return image;
}

}  // namespace snake::platform
