#include "formats/text.hpp"

#include <algorithm>

namespace snake::formats {

std::string lower_case(std::string_view text) {
    std::string lowered(text);
    for (char& letter : lowered) {
        if (letter >= 'A' && letter <= 'Z') {
            letter = static_cast<char>(letter - 'A' + 'a');
        }
    }
    return lowered;
}

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

std::string one_line(std::string_view text) {
    std::string line(text);
    std::ranges::replace_if(
        line, [](unsigned char byte) { return byte < ' ' || byte == '\x7f'; }, ' ');
    return line;
}

std::string_view take_front(std::string_view& text, std::size_t size) {
    const std::string_view front = text.substr(0, size);
    text.remove_prefix(front.size());
    return front;
}

std::string_view take_line(std::string_view& text) {
    const std::string_view line = take_front(text, text.find('\n'));
    take_front(text, 1);
    return line;
}

std::string_view take_digits(std::string_view& text) {
    const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
    return take_front(text, std::ranges::find_if_not(text, is_digit) - text.begin());
}

std::size_t count_characters(std::string_view text) {
    return std::ranges::count_if(text, starts_character);
}

std::string first_characters(std::string_view text, std::size_t count) {
    return {text.begin(), std::ranges::find_if(text, [&count](char byte) {
                return starts_character(byte) && count-- == 0;
            })};
}

std::filesystem::path to_path(std::string_view utf8) {
    return std::u8string(utf8.begin(), utf8.end());
}

std::string to_utf8(const std::filesystem::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

}  // namespace snake::formats
