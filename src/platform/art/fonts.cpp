#include "platform/art/fonts.hpp"

#include <array>
#include <bit>
#include <vector>

#include "platform/art/faces.hpp"

namespace snake::platform {
namespace {

constexpr std::size_t longest_utf8 = 4;

struct Character {
    char32_t code = 0;
    std::string_view bytes;
};

constexpr Character space{U' ', " "};
constexpr Character box{U'□', "□"};

/// Takes the first character off `text`, or else one byte that does not start a printable one.
std::optional<Character> take_character(std::string_view& text) {
    constexpr std::array<char32_t, longest_utf8 + 1> least_of_length{U' ', 0, 0x80, 0x800, 0x10000};
    const auto lead = static_cast<unsigned char>(text.front());
    const auto ones = static_cast<std::size_t>(std::countl_one(lead));
    const std::string_view bytes = text.substr(0, std::max<std::size_t>(ones, 1));
    char32_t code = lead & (0x7fU >> ones);
    bool valid = ones != 1 && ones <= longest_utf8 && bytes.size() >= ones;
    for (const char byte : bytes.substr(1)) {
        const auto bits = static_cast<unsigned char>(byte);
        valid = valid && std::countl_one(bits) == 1;
        code = code << 6U | (bits & 0x3fU);
    }
    valid = valid && code >= least_of_length.at(ones);
    text.remove_prefix(valid ? bytes.size() : 1);
    if (lead == '\t' || lead == '\n' || lead == '\r') {
        return space;
    }
    return valid ? std::optional(Character{code, bytes}) : std::nullopt;
}

/// A word, or the part of it that is in one face.
struct Run {
    Face face = Face::manrope;
    std::string text;
    int left = 0;
};

struct Line {
    std::vector<Run> runs;
    int width = 0;
};

std::vector<Run> split_into_runs(Faces& faces, std::string_view text) {
    std::vector<Run> runs;
    for (std::size_t count = 0; count < Fonts::longest_line && !text.empty(); ++count) {
        const Character character = take_character(text).value_or(box);
        const std::optional<Face> found = faces.find(character.code);
        const Face face = found.value_or(Face::noto_cjk);
        if (runs.empty() || runs.back().face != face || runs.back().text.ends_with(' ')) {
            runs.push_back({face, {}});
        }
        runs.back().text += found ? character.bytes : box.bytes;
    }
    return runs;
}

Line lay_out(Faces& faces, std::string_view text, int size) {
    // Manrope's own space is so narrow that "Score 10" reads as one word.
    const int extra_space = gfx::to_pixel(0.06F * static_cast<float>(size));
    Line line{split_into_runs(faces, text)};
    for (Run& run : line.runs) {
        int width = 0;
        if (TTF_Font* font = faces.sized(run.face, size, 0)) {
            TTF_SizeUTF8(font, run.text.c_str(), &width, nullptr);
        }
        run.left = line.width;
        line.width += width + (run.text.ends_with(' ') ? extra_space : 0);
    }
    return line;
}

void draw(gfx::Image& image, Faces& faces, const Run& run, gfx::Point origin, int size, int outline,
          gfx::Color color) {
    const TTF_Font* plain = faces.sized(run.face, size, 0);
    if (plain == nullptr) {
        return;
    }
    const gfx::Point corner{origin.x + run.left - outline,
                            origin.y - TTF_FontAscent(plain) - outline};
    const Surface surface(TTF_RenderUTF8_Blended(faces.sized(run.face, size, outline),
                                                 run.text.c_str(), {255, 255, 255, 255}));
    if (surface) {  // There is none for text without width.
        gfx::Image glyphs = to_image(*surface);
        gfx::tint(glyphs, color);
        image.blend(glyphs, corner, gfx::Rect::of(image.size()));
    }
}

}  // namespace

Fonts::Fonts() : faces_(std::make_unique<Faces>()) {}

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
        found = widths.emplace(text, lay_out(*faces_, text, size).width).first;
        remembered_bytes_ += bytes_of_an_entry + text.size();
    }
    return found->second;
}

gfx::Image Fonts::render(const gfx::Label& label, gfx::Size size) {
    constexpr float capital_height = 0.72F;
    const int baseline = gfx::to_pixel(
        (static_cast<float>(size.height) + capital_height * static_cast<float>(label.size)) / 2);
    const Line line = lay_out(*faces_, label.text, label.size);

    gfx::Image image(size);
    const auto draw_line = [&](int outline, gfx::Color color) {
        for (const Run& run : line.runs) {
            draw(image, *faces_, run, {label.outline, baseline}, label.size, outline, color);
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
        if (!character || !(faces_->has(Face::manrope, character->code) ||
                            faces_->has(Face::noto_cjk, character->code))) {
            return false;
        }
    }
    return true;
}

}  // namespace snake::platform
