#include "formats/replay/value_text.hpp"

#include <charconv>

#include <fmt/core.h>

#include "formats/decode.hpp"
#include "formats/mode_list.hpp"

namespace snake::formats {
namespace {

/// Reads "x,y>" and gives what follows.
std::optional<std::string_view> after_cell(std::string_view text, Cell& cell) {
    const std::size_t arrow = text.find('>');
    const bool read = arrow != std::string_view::npos && from_text(text.substr(0, arrow), cell);
    return read ? std::optional(text.substr(arrow + 1)) : std::nullopt;
}

}  // namespace

std::string to_text(bool value) {
    return value ? "yes" : "no";
}

bool from_text(std::string_view text, bool& value) {
    value = text == "yes";
    return value || text == "no";
}

std::string to_text(const std::string& value) {
    std::string quoted = "\"";
    for (const char letter : replace_stray_bytes(value)) {
        const auto byte = static_cast<unsigned char>(letter);
        if (byte < ' ' || letter == '\x7f' || letter == '"' || letter == '%') {
            quoted += fmt::format("%{:02X}", byte);
        } else {
            quoted += letter;
        }
    }
    return quoted += '"';
}

bool from_text(std::string_view text, std::string& value) {
    if (!text.starts_with('"') || text.find('"', 1) != text.size() - 1) {
        return false;
    }
    text = text.substr(1, text.size() - 2);
    std::string bytes(take_front(text, text.find('%')));
    while (!text.empty()) {
        const std::string_view hex = take_front(text, 3).substr(1);
        const char* end = hex.data() + hex.size();
        unsigned char byte = 0;
        if (hex.size() != 2 || std::from_chars(hex.data(), end, byte, 16).ptr != end) {
            return false;
        }
        bytes += static_cast<char>(byte);
        bytes += take_front(text, text.find('%'));
    }
    value = replace_stray_bytes(bytes);
    return true;
}

std::string to_text(BoardSize size) {
    return fmt::format("{}x{}", size.width, size.height);
}

bool from_text(std::string_view text, BoardSize& size) {
    const std::size_t cross = text.find('x');
    return cross != std::string_view::npos && from_text(text.substr(0, cross), size.width) &&
           from_text(text.substr(cross + 1), size.height);
}

std::string to_text(Modes modes) {
    return write_modes(modes);
}

bool from_text(std::string_view text, Modes& modes) {
    modes = read_modes(text);
    return true;
}

std::string to_text(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

bool from_text(std::string_view text, Cell& cell) {
    const std::size_t comma = text.find(',');
    return comma != std::string_view::npos && from_text(text.substr(0, comma), cell.x) &&
           from_text(text.substr(comma + 1), cell.y);
}

std::string to_text(Start start) {
    return fmt::format("{}>{}", to_text(start.head), to_text(start.heading));
}

bool from_text(std::string_view text, Start& start) {
    const auto rest = after_cell(text, start.head);
    return rest && from_text(*rest, start.heading);
}

std::string to_text(const Warp& warp) {
    return fmt::format("{}>{}", to_text(warp.entry), warp.exit ? to_text(*warp.exit) : "?");
}

bool from_text(std::string_view text, Warp& warp) {
    const auto rest = after_cell(text, warp.entry);
    return rest && (*rest == "?" || from_text(*rest, warp.exit.emplace()));
}

}  // namespace snake::formats
