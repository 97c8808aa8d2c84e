#include "ui/paragraph.hpp"

#include <algorithm>

#include "formats/text.hpp"

namespace snake::ui {
namespace {

/// The longest start of `text` that fits, but at least one character.
std::size_t fitting_bytes(const Canvas& canvas, std::string_view text, int size, int width) {
    if (canvas.text_width(text, size) <= width) {
        return text.size();
    }
    std::vector<std::size_t> ends;
    for (std::string_view rest = text; !rest.empty();) {
        formats::take_character(rest);
        ends.push_back(text.size() - rest.size());
    }
    return *std::prev(std::partition_point(ends.begin() + 1, ends.end(), [&](std::size_t end) {
        return canvas.text_width(text.substr(0, end), size) <= width;
    }));
}

/// UTF-8 sorts as its code points do. Chinese punctuation is outside the range, so no line starts
/// with a comma.
bool starts_with_ideograph(std::string_view text) {
    return text >= "\u4000" && text < "\uA000";
}

bool ends_in_wide_comma(std::string_view text) {
    return text.ends_with("、") || text.ends_with("，");
}

std::size_t break_before(std::string_view text, std::size_t limit) {
    for (std::size_t end = limit; end > 0; --end) {
        if (end == text.size() || text[end] == ' ' || starts_with_ideograph(text.substr(end)) ||
            ends_in_wide_comma(text.substr(0, end))) {
            return end;
        }
    }
    return limit;
}

}  // namespace

std::vector<std::string> wrap(const Canvas& canvas, std::string_view text, int size, int width) {
    std::vector<std::string> lines;
    while (!text.empty()) {
        const std::size_t end = break_before(text, fitting_bytes(canvas, text, size, width));
        lines.emplace_back(text.substr(0, end));
        text.remove_prefix(std::min(text.find_first_not_of(' ', end), text.size()));
    }
    return lines;
}

std::string shorten(const Canvas& canvas, std::string_view text, int size, int width) {
    if (text.empty() || canvas.text_width(text, size) <= width) {
        return std::string(text);
    }
    const int room = width - canvas.text_width("…", size);
    return std::string(text.substr(0, fitting_bytes(canvas, text, size, room))) + "…";
}

int draw_paragraph(Canvas& canvas, std::string_view text, gfx::Rect area, TextStyle style,
                   Align align) {
    std::vector<std::string> lines = wrap(canvas, text, style.size, area.width);
    const int height = line_height(style.size);
    const auto room = static_cast<std::size_t>(std::max(area.height / height, 1));
    if (lines.size() > room) {
        lines.resize(room);
        lines.back() += "…";
    }
    gfx::Rect row{area.x, area.y, area.width, height};
    for (const std::string& line : lines) {
        draw_line(canvas, line, row, style, align);
        row.y += height;
    }
    return row.y - area.y;
}

void draw_line(Canvas& canvas, std::string_view text, gfx::Rect area, TextStyle style,
               Align align) {
    canvas.text(shorten(canvas, text, style.size, area.width),
                {area.x + area.width * static_cast<int>(align) / 2, area.centre().y}, style, align);
}

}  // namespace snake::ui
