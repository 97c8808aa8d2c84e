#include "ui/key_caps.hpp"

namespace snake::ui {

namespace {

/// The words before the key cap, and those after it.
std::pair<std::string_view, std::string_view> around_key(std::string_view sentence) {
    const std::size_t gap = sentence.find("{}");
    return {sentence.substr(0, gap), sentence.substr(gap + 2)};
}

constexpr int cap_margin(int text_size) {
    return text_size / 5;
}

}  // namespace

int key_cap_width(const Canvas& canvas, std::string_view key, int text_size) {
    return std::max(canvas.text_width(key, text_size) + text_size, text_size * 7 / 4);
}

void draw_key_cap(Canvas& canvas, std::string_view key, gfx::Point left, int text_size) {
    const Theme& theme = canvas.theme();
    const int height = text_size * 8 / 5;
    const gfx::Rect cap{left.x, left.y - height / 2, key_cap_width(canvas, key, text_size), height};
    const int radius = theme.radius(text_size / 3);
    canvas.box(cap.moved(0, text_size / 6), theme.muted_text.with_alpha(150), radius);
    canvas.box(cap, theme.text, radius);
    canvas.text(key, cap.centre(), {text_size, theme.panel}, Align::centre);
}

int prompt_width(const Canvas& canvas, const Prompt& prompt, int text_size) {
    const auto [before, after] = around_key(prompt.sentence);
    return canvas.text_width(before, text_size) + key_cap_width(canvas, prompt.key, text_size) +
           2 * cap_margin(text_size) + canvas.text_width(after, text_size);
}

void draw_prompt(Canvas& canvas, const Prompt& prompt, gfx::Point centre, int text_size) {
    const auto [before, after] = around_key(prompt.sentence);
    const TextStyle style{text_size, canvas.theme().text};
    int x = centre.x - prompt_width(canvas, prompt, text_size) / 2;
    x += canvas.text(before, {x, centre.y}, style) + cap_margin(text_size);
    draw_key_cap(canvas, prompt.key, {x, centre.y}, text_size);
    x += key_cap_width(canvas, prompt.key, text_size) + cap_margin(text_size);
    canvas.text(after, {x, centre.y}, style);
}

}  // namespace snake::ui
