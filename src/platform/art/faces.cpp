#include "platform/art/faces.hpp"

#include <array>

#include "assets/assets.hpp"

namespace snake::platform {
namespace {

constexpr std::array built_in_fonts{"fonts/Manrope-Bold.ttf",
                                    "fonts/NotoSansCJKsc-Bold-subset.otf"};

#if defined(_WIN32)
constexpr std::array installed{"segoeuib.ttf", "msyhbd.ttc",   "malgunbd.ttf", "NirmalaB.ttf",
                               "LeelaUIb.ttf", "seguisym.ttf", "arialbd.ttf"};
#elif defined(__APPLE__)
constexpr std::array installed{"Supplemental/Arial Bold.ttf", "Hiragino Sans GB.ttc",
                               "AppleSDGothicNeo.ttc", "Supplemental/Arial Unicode.ttf"};
#else
constexpr std::array installed{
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

TTF_Font* open_font(Face face, int size) {
    const auto index = static_cast<std::size_t>(face);
    if (index >= built_in_fonts.size()) {
        return TTF_OpenFont((font_folder() + installed.at(index - built_in_fonts.size())).c_str(),
                            size);
    }
    Stream file = open_bytes(assets::get(built_in_fonts.at(index)));
    return require(TTF_OpenFontRW(file.release(), 1, size), "cannot open the font");
}

}  // namespace

Faces::Faces() {
    if (TTF_Init() != 0) {
        fail("cannot start the text renderer");
    }
}

Faces::~Faces() {
    for_look_up_.clear();
    sized_.clear();
    TTF_Quit();
}

bool Faces::has(Face face, char32_t character) {
    constexpr int any_size = 16;
    const auto [entry, is_new] = for_look_up_.try_emplace(face);
    Font& font = entry->second;
    if (is_new) {
        font.reset(open_font(face, any_size));
    }
    return font && TTF_GlyphIsProvided32(font.get(), character) != 0;
}

std::optional<Face> Faces::find(char32_t character) {
    for (std::size_t index = 0; index < built_in_fonts.size() + installed.size(); ++index) {
        if (const auto face = static_cast<Face>(index); has(face, character)) {
            return face;
        }
    }
    return std::nullopt;
}

TTF_Font* Faces::sized(Face face, int size, int outline) {
    // Dragging a window's corner runs through sizes that never come back.
    constexpr std::size_t most_open = 32;
    const std::tuple key{face, size, outline};
    if (!sized_.contains(key)) {
        if (sized_.size() == most_open) {
            sized_.clear();
        }
        Font font(open_font(face, size));
        if (font) {
            TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
            TTF_SetFontOutline(font.get(), outline);
        }
        sized_.emplace(key, std::move(font));
    }
    return sized_.at(key).get();
}

}  // namespace snake::platform
