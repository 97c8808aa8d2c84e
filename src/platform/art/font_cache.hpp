#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <optional>

#include <SDL_ttf.h>

#include "platform/sdl.hpp"

namespace snake::platform {

/// From `manrope` on they are in the order of preference, and the numbers after these stand for the
/// system's fonts.
enum class FontId : std::uint8_t { galmuri_9, galmuri_11, noto_cjk_thin, manrope, noto_cjk };

/// A font as it is opened.
struct FontFace {
    FontId font = FontId::manrope;
    int size = 0;
    int outline = 0;
    bool snapped = false;  ///< Its strokes are moved on to whole pixels.

    auto operator<=>(const FontFace&) const = default;
};

/// The fonts that text can be set in, each opened when it is first needed. SDL_ttf keeps a glyph
/// cache in each.
class FontCache {
public:
    FontCache();
    FontCache(const FontCache&) = delete;
    FontCache& operator=(const FontCache&) = delete;
    ~FontCache();

    bool has(FontId id, char32_t character);

    /// The first smooth font that has the character.
    std::optional<FontId> find(char32_t character);

    /// Valid until the next call. Null if a font of the system's cannot be opened.
    TTF_Font* open(const FontFace& face);

private:
    static void close(TTF_Font* font);
    using Font = Handle<TTF_Font, close>;

    std::map<FontId, Font> for_coverage_;
    std::map<FontFace, Font> faces_;
};

}  // namespace snake::platform
