#include "platform/art/fonts.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include <utf8.h>

#include "formats/text.hpp"
#include "platform/art/dots.hpp"
#include "platform/art/font_cache.hpp"

namespace snake::platform {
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

/// A face, and the side in pixels of each dot that it draws.
struct Typeface {
    FontFace face;
    int dot = 1;
    /// Its letters are set one by one, each a dot wider. SDL_ttf's own bold runs them together.
    bool is_thickened = false;

    bool operator==(const Typeface&) const = default;
};

/// The largest pixel letters whose lines are no longer than Manrope's at `size`.
Typeface pixel_alphabet(int size) {
    struct Choice {
        FontFace face;
        bool is_thickened = false;
        int as_wide_as = 0;  ///< A size of Manrope.
        int largest_dot = 0;
    };
    constexpr int any = 1000;
    // Thin letters only fill the gaps that whole multiples leave among the small sizes.
    constexpr std::array<Choice, 3> choices{{{{FontId::galmuri_9, 10}, false, 11, 2},
                                             {{FontId::galmuri_9, 10}, true, 13, any},
                                             {{FontId::galmuri_11, 12}, true, 16, any}}};
    Typeface best{choices.front().face};
    int widest = 0;
    for (const auto& [face, is_thickened, as_wide_as, largest_dot] : choices) {
        const int dot = std::min(size / as_wide_as, largest_dot);
        if (const int width = as_wide_as * dot; width > widest) {
            best = {face, dot, is_thickened};
            widest = width;
        }
    }
    return best;
}

/// An outline font in dots as large as leave a Chinese character readable.
Typeface in_dots(FontId font, int size) {
    constexpr int least_rows = 12;
    const int dot = std::max(size / least_rows, 1);
    return {{.font = font, .size = size / dot, .snapped = true}, dot};
}

std::optional<Typeface> typeface_for(FontCache& fonts, char32_t character, int size,
                                     ui::Letters letters) {
    const bool is_pixel = letters == ui::Letters::pixel;
    if (is_pixel) {
        for (const Typeface& type : {pixel_alphabet(size), in_dots(FontId::noto_cjk_thin, size)}) {
            if (fonts.has(type.face.font, character)) {
                return type;
            }
        }
    }
    const std::optional<FontId> font = fonts.find(character);
    if (!font) {
        return std::nullopt;
    }
    return is_pixel ? in_dots(*font, size) : Typeface{{*font, size}};
}

/// A word, or the part of it that is in one font.
struct TextRun {
    Typeface type;
    std::string text;
    int left = 0;
};

struct TextLine {
    std::vector<TextRun> runs;
    int width = 0;
};

std::vector<TextRun> split_into_runs(FontCache& fonts, std::string_view text, int size,
                                     ui::Letters letters) {
    std::vector<TextRun> runs;
    for (std::size_t count = 0; count < Fonts::longest_line && !text.empty(); ++count) {
        Character character = take_character(text).value_or(missing_glyph);
        std::optional<Typeface> found = typeface_for(fonts, character.code, size, letters);
        if (!found) {
            character = missing_glyph;
            found = typeface_for(fonts, character.code, size, letters);
        }
        const Typeface type = found.value_or(Typeface{{FontId::noto_cjk, size}});
        if (runs.empty() || runs.back().type != type || type.is_thickened ||
            runs.back().text.ends_with(' ')) {
            runs.push_back({type, {}});
        }
        runs.back().text += character.bytes;
    }
    return runs;
}

TextLine lay_out(FontCache& fonts, std::string_view text, int size, ui::Letters letters) {
    // Manrope's own space is so narrow that "Score 10" reads as one word.
    const int extra_space =
        letters == ui::Letters::smooth ? gfx::to_pixel(0.06F * static_cast<float>(size)) : 0;
    TextLine line{split_into_runs(fonts, text, size, letters)};
    for (TextRun& run : line.runs) {
        int width = 0;
        if (TTF_Font* font = fonts.open(run.type.face)) {
            TTF_SizeUTF8(font, run.text.c_str(), &width, nullptr);
        }
        width += run.type.is_thickened && run.text != space.bytes ? 1 : 0;
        run.left = line.width;
        line.width += width * run.type.dot + (run.text.ends_with(' ') ? extra_space : 0);
    }
    return line;
}

constexpr SDL_Color white_ink{255, 255, 255, 255};

/// The row that puts a capital in the middle of `height`.
int baseline_for(const FontFace& face, int dot, int height) {
    const bool is_galmuri = face.font == FontId::galmuri_9 || face.font == FontId::galmuri_11;
    const float capital =
        is_galmuri ? static_cast<float>(face.size - 1) : 0.72F * static_cast<float>(face.size);
    return gfx::to_pixel((static_cast<float>(height) + capital * static_cast<float>(dot)) / 2);
}

gfx::Image render_smoothly(FontCache& fonts, const TextLine& line, const gfx::Label& label,
                           gfx::Size size) {
    gfx::Image image(size);
    const auto draw_line = [&](int outline, gfx::Color color) {
        for (const TextRun& run : line.runs) {
            FontFace face = run.type.face;
            const TTF_Font* plain = fonts.open(face);
            if (plain == nullptr) {
                continue;
            }
            const gfx::Point corner{
                label.outline + run.left - outline,
                baseline_for(face, 1, size.height) - TTF_FontAscent(plain) - outline};
            face.outline = outline;
            const Surface surface(
                TTF_RenderUTF8_Blended(fonts.open(face), run.text.c_str(), white_ink));
            if (surface) {  // There is none for text without width.
                image.blend(gfx::tinted(to_image(*surface), color), corner, gfx::Rect::of(size));
            }
        }
    };
    if (label.outline > 0) {
        draw_line(label.outline, label.outline_color);
    }
    draw_line(0, label.color);
    return image;
}

gfx::Image render_in_dots(FontCache& fonts, const TextLine& line, const gfx::Label& label,
                          gfx::Size size) {
    gfx::Image letters(size);
    for (const TextRun& run : line.runs) {
        const auto& [face, dot, is_thickened] = run.type;
        TTF_Font* font = fonts.open(face);
        const Surface surface(
            font != nullptr ? TTF_RenderUTF8_Solid(font, run.text.c_str(), white_ink) : nullptr);
        if (surface) {
            const gfx::Image dots = to_image(*surface);
            letters.blend(gfx::magnified(is_thickened ? thickened(dots) : dots, dot),
                          {label.outline + run.left,
                           baseline_for(face, dot, size.height) - TTF_FontAscent(font) * dot},
                          gfx::Rect::of(size));
        }
    }
    if (label.outline == 0) {
        return gfx::tinted(std::move(letters), label.color);
    }
    const int dot = std::min(pixel_alphabet(label.size).dot, label.outline);
    gfx::Image image =
        gfx::tinted(spread_squarely(letters, label.outline / dot * dot), label.outline_color);
    image.blend(gfx::tinted(std::move(letters), label.color), {}, gfx::Rect::of(size));
    return image;
}

}  // namespace

Fonts::Fonts() : fonts_(std::make_unique<FontCache>()) {}

Fonts::~Fonts() = default;

void Fonts::use(ui::Letters letters) {
    letters_ = letters;
    forget_widths();
}

void Fonts::forget_widths() {
    widths_by_size_.clear();
    remembered_bytes_ = 0;
}

int Fonts::width(std::string_view text, int size) {
    constexpr std::size_t most_remembered_bytes = 200'000;
    constexpr std::size_t bytes_of_an_entry = 80;
    if (remembered_bytes_ > most_remembered_bytes) {
        forget_widths();
    }
    text = text.substr(0, longest_line * longest_utf8);
    auto& widths = widths_by_size_[size];
    auto found = widths.find(text);
    if (found == widths.end()) {
        found = widths.emplace(text, lay_out(*fonts_, text, size, letters_).width).first;
        remembered_bytes_ += bytes_of_an_entry + text.size();
    }
    return found->second;
}

gfx::Image Fonts::render(const gfx::Label& label, gfx::Size size) {
    const TextLine line = lay_out(*fonts_, label.text, label.size, letters_);
    return letters_ == ui::Letters::pixel ? render_in_dots(*fonts_, line, label, size)
                                          : render_smoothly(*fonts_, line, label, size);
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
