#include "platform/art/fonts.hpp"

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <tuple>
#include <utility>
#include <vector>

#include <SDL_ttf.h>
#include <utf8.h>

#include "assets/assets.hpp"
#include "formats/text.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {

/// In the order of preference. The numbers after these stand for the system's fonts.
enum class FontId : std::uint8_t { manrope, noto_cjk };

namespace {

constexpr std::array built_in_fonts{"fonts/Manrope-Bold.ttf",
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

TTF_Font* open_font(FontId id, int size) {
    const auto index = static_cast<std::size_t>(id);
    if (index >= built_in_fonts.size()) {
        return TTF_OpenFont(
            (font_folder() + system_fonts.at(index - built_in_fonts.size())).c_str(), size);
    }
    SdlStream file = open_bytes(assets::get(built_in_fonts.at(index)));
    return require(TTF_OpenFontRW(file.release(), 1, size), "cannot open the font");
}

}  // namespace

/// The fonts that text can be set in, each opened when it is first needed. SDL_ttf keeps a glyph
/// cache in each.
class FontCache {
public:
    FontCache() {
        if (TTF_Init() != 0) {
            fail("cannot start the text renderer");
        }
    }

    FontCache(const FontCache&) = delete;
    FontCache& operator=(const FontCache&) = delete;

    ~FontCache() {
        for_coverage_.clear();
        sized_.clear();
        TTF_Quit();
    }

    bool has(FontId id, char32_t character) {
        constexpr int any_size = 16;
        const auto [entry, is_new] = for_coverage_.try_emplace(id);
        Font& font = entry->second;
        if (is_new) {
            font.reset(open_font(id, any_size));
        }
        return font && TTF_GlyphIsProvided32(font.get(), character) != 0;
    }

    /// The first font that has the character.
    std::optional<FontId> find(char32_t character) {
        for (std::size_t index = 0; index < built_in_fonts.size() + system_fonts.size(); ++index) {
            if (const auto id = static_cast<FontId>(index); has(id, character)) {
                return id;
            }
        }
        return std::nullopt;
    }

    /// Valid until the next call. Null if a font of the system's cannot be opened.
    TTF_Font* sized(FontId id, int size, int outline) {
        // Dragging a window's corner runs through sizes that never come back.
        constexpr std::size_t most_open = 32;
        const std::tuple key{id, size, outline};
        if (!sized_.contains(key)) {
            if (sized_.size() == most_open) {
                sized_.clear();
            }
            Font font(open_font(id, size));
            if (font) {
                TTF_SetFontHinting(font.get(), TTF_HINTING_NONE);
                TTF_SetFontOutline(font.get(), outline);
            }
            sized_.emplace(key, std::move(font));
        }
        return sized_.at(key).get();
    }

private:
    using Font = Handle<TTF_Font, TTF_CloseFont>;

    std::map<FontId, Font> for_coverage_;
    std::map<std::tuple<FontId, int, int>, Font> sized_;
};

namespace {

constexpr std::size_t longest_utf8 = 4;

struct Character {
    char32_t code = 0;
    std::string_view bytes;
};

constexpr Character space{U' ', " "};
constexpr Character missing_glyph{U'□', "□"};

/// Takes the first character off `text`. Nothing if it is broken or a control character.
std::optional<Character> take_character(std::string_view& text) {
    auto end = text.begin();
    char32_t code = 0;
    try {
        code = utf8::next(end, text.end());
    } catch (const utf8::invalid_code_point&) {
        utf8::unchecked::next(end);  // Well formed, so its bytes make one box.
    } catch (const utf8::exception&) {
        ++end;
    }
    const std::string_view bytes = formats::take_front(text, end - text.begin());
    if (code == '\t' || code == '\n' || code == '\r') {
        return space;
    }
    return code >= ' ' ? std::optional(Character{code, bytes}) : std::nullopt;
}

/// A word, or the part of it that is in one font.
struct TextRun {
    FontId font = FontId::manrope;
    std::string text;
    int left = 0;
};

struct TextLine {
    std::vector<TextRun> runs;
    int width = 0;
};

std::vector<TextRun> split_into_runs(FontCache& fonts, std::string_view text) {
    std::vector<TextRun> runs;
    for (std::size_t count = 0; count < Fonts::longest_line && !text.empty(); ++count) {
        const Character character = take_character(text).value_or(missing_glyph);
        const std::optional<FontId> found = fonts.find(character.code);
        const FontId id = found.value_or(FontId::noto_cjk);
        if (runs.empty() || runs.back().font != id || runs.back().text.ends_with(' ')) {
            runs.push_back({id, {}});
        }
        runs.back().text += found ? character.bytes : missing_glyph.bytes;
    }
    return runs;
}

TextLine lay_out(FontCache& fonts, std::string_view text, int size) {
    // Manrope's own space is so narrow that "Score 10" reads as one word.
    const int extra_space = gfx::to_pixel(0.06F * static_cast<float>(size));
    TextLine line{split_into_runs(fonts, text)};
    for (TextRun& run : line.runs) {
        int width = 0;
        if (TTF_Font* font = fonts.sized(run.font, size, 0)) {
            TTF_SizeUTF8(font, run.text.c_str(), &width, nullptr);
        }
        run.left = line.width;
        line.width += width + (run.text.ends_with(' ') ? extra_space : 0);
    }
    return line;
}

void draw_run(gfx::Image& image, FontCache& fonts, const TextRun& run, gfx::Point origin, int size,
              int outline, gfx::Color color) {
    const TTF_Font* plain = fonts.sized(run.font, size, 0);
    if (plain == nullptr) {
        return;
    }
    const gfx::Point corner{origin.x + run.left - outline,
                            origin.y - TTF_FontAscent(plain) - outline};
    const Surface surface(TTF_RenderUTF8_Blended(fonts.sized(run.font, size, outline),
                                                 run.text.c_str(), {255, 255, 255, 255}));
    if (surface) {  // There is none for text without width.
        image.blend(gfx::tinted(to_image(*surface), color), corner, gfx::Rect::of(image.size()));
    }
}

}  // namespace

Fonts::Fonts() : fonts_(std::make_unique<FontCache>()) {}

Fonts::~Fonts() = default;

int Fonts::width(std::string_view text, int size) {
    constexpr std::size_t most_remembered_bytes = 200'000;
    constexpr std::size_t bytes_of_an_entry = 80;
    if (remembered_bytes_ > most_remembered_bytes) {
        widths_by_size_.clear();
        remembered_bytes_ = 0;
    }
    text = text.substr(0, longest_line * longest_utf8);
    auto& widths = widths_by_size_[size];
    auto found = widths.find(text);
    if (found == widths.end()) {
        found = widths.emplace(text, lay_out(*fonts_, text, size).width).first;
        remembered_bytes_ += bytes_of_an_entry + text.size();
    }
    return found->second;
}

gfx::Image Fonts::render(const gfx::Label& label, gfx::Size size) {
    constexpr float capital_height = 0.72F;
    const int baseline = gfx::to_pixel(
        (static_cast<float>(size.height) + capital_height * static_cast<float>(label.size)) / 2);
    const TextLine line = lay_out(*fonts_, label.text, label.size);

    gfx::Image image(size);
    const auto draw_line = [&](int outline, gfx::Color color) {
        for (const TextRun& run : line.runs) {
            draw_run(image, *fonts_, run, {label.outline, baseline}, label.size, outline, color);
        }
    };
    if (label.outline > 0) {
        draw_line(label.outline, label.outline_color);
    }
    draw_line(0, label.color);
    return image;
}

bool Fonts::has_glyphs(std::string_view text) {
    while (!text.empty()) {
        const auto character = take_character(text);
        if (!character || !(fonts_->has(FontId::manrope, character->code) ||
                            fonts_->has(FontId::noto_cjk, character->code))) {
            return false;
        }
    }
    return true;
}

}  // namespace snake::platform
