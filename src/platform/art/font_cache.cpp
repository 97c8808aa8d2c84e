#include "platform/art/font_cache.hpp"

#include <array>
#include <mutex>
#include <string>
#include <utility>

#include "assets/assets.hpp"

namespace snake::platform {
namespace {

constexpr std::array built_in_fonts{"fonts/Galmuri9-subset.ttf", "fonts/Galmuri11-subset.ttf",
                                    "fonts/NotoSansCJKsc-Regular-subset.otf",
                                    "fonts/Manrope-Bold.ttf",
                                    "fonts/NotoSansCJKsc-Bold-subset.otf"};

#if defined(_WIN32)
constexpr std::array system_fonts{"segoeuib.ttf", "msyhbd.ttc",   "malgunbd.ttf", "NirmalaB.ttf",
                                  "LeelaUIb.ttf", "seguisym.ttf", "arialbd.ttf"};
#elif defined(__APPLE__)
constexpr std::array system_fonts{"Supplemental/Arial Bold.ttf", "Hiragino Sans GB.ttc",
                                  "AppleSDGothicNeo.ttc", "Supplemental/Arial Unicode.ttf"};
#else
constexpr std::array system_fonts{
    "truetype/dejavu/DejaVuSans-Bold.ttf",  "truetype/noto/NotoSans-Bold.ttf",
    "opentype/noto/NotoSansCJK-Bold.ttc",   "truetype/noto/NotoSansDevanagari-Bold.ttf",
    "truetype/noto/NotoSansThai-Bold.ttf",  "truetype/noto/NotoSansArabic-Bold.ttf",
    "truetype/noto/NotoSansHebrew-Bold.ttf"};
#endif

std::string font_folder() {
#if defined(_WIN32)
    const char* windows = SDL_getenv("WINDIR");
    return std::string(windows != nullptr ? windows : "C:/Windows") + "/Fonts/";
#elif defined(__APPLE__)
    return "/System/Library/Fonts/";
#else
    return "/usr/share/fonts/";
#endif
}

/// FreeType lets each thread use fonts of its own, but only one at a time open or close any.
std::mutex& freetype_mutex() {
    static std::mutex mutex;
    return mutex;
}

TTF_Font* open_font(FontId id, int size) {
    const std::scoped_lock lock(freetype_mutex());
    const auto index = static_cast<std::size_t>(id);
    if (index >= built_in_fonts.size()) {
        return TTF_OpenFont(
            (font_folder() + system_fonts.at(index - built_in_fonts.size())).c_str(), size);
    }
    SdlStream file = open_bytes(assets::get(built_in_fonts.at(index)));
    return require(TTF_OpenFontRW(file.release(), 1, size), "cannot open the font");
}

}  // namespace

void FontCache::close(TTF_Font* font) {
    const std::scoped_lock lock(freetype_mutex());
    TTF_CloseFont(font);
}

FontCache::FontCache() {
    const std::scoped_lock lock(freetype_mutex());
    if (TTF_Init() != 0) {
        fail("cannot start the text renderer");
    }
}

FontCache::~FontCache() {
    for_coverage_.clear();
    faces_.clear();
    const std::scoped_lock lock(freetype_mutex());
    TTF_Quit();
}

bool FontCache::has(FontId id, char32_t character) {
    constexpr int any_size = 16;
    const auto [entry, is_new] = for_coverage_.try_emplace(id);
    Font& font = entry->second;
    if (is_new) {
        font.reset(open_font(id, any_size));
    }
    return font && TTF_GlyphIsProvided32(font.get(), character) != 0;
}

std::optional<FontId> FontCache::find(char32_t character) {
    for (auto index = static_cast<std::size_t>(FontId::manrope);
         index < built_in_fonts.size() + system_fonts.size(); ++index) {
        if (const auto id = static_cast<FontId>(index); has(id, character)) {
            return id;
        }
    }
    return std::nullopt;
}

TTF_Font* FontCache::open(const FontFace& face) {
    // Dragging a window's corner runs through sizes that never come back.
    constexpr std::size_t most_open = 32;
    if (!faces_.contains(face)) {
        if (faces_.size() == most_open) {
            faces_.clear();
        }
        Font font(open_font(face.font, face.size));
        if (font) {
            TTF_SetFontHinting(font.get(), face.snapped ? TTF_HINTING_MONO : TTF_HINTING_NONE);
            TTF_SetFontOutline(font.get(), face.outline);
        }
        faces_.emplace(face, std::move(font));
    }
    return faces_.at(face).get();
}

}  // namespace snake::platform
