#include "formats/bytes.hpp"

#include <charconv>

#include <fmt/format.h>

#include "formats/text.hpp"

namespace snake::formats {

std::string to_hex(std::string_view bytes) {
    std::string digits;
    for (const char byte : bytes) {
        digits += fmt::format("{:02X}", static_cast<unsigned char>(byte));
    }
    return digits;
}

std::optional<std::string> from_hex(std::string_view digits) {
    std::string bytes;
    while (!digits.empty()) {
        const std::string_view pair = take_front(digits, 2);
        unsigned char byte = 0;
        const char* end = std::from_chars(pair.data(), pair.data() + pair.size(), byte, 16).ptr;
        if (end - pair.data() != 2) {
            return std::nullopt;
        }
        bytes += static_cast<char>(byte);
    }
    return bytes;
}

std::string write_u32(std::uint32_t word) {
    return {static_cast<char>(word >> 24U), static_cast<char>(word >> 16U),
            static_cast<char>(word >> 8U), static_cast<char>(word)};
}

std::optional<std::uint32_t> take_u32(std::string_view& bytes) {
    if (bytes.size() < sizeof(std::uint32_t)) {
        return std::nullopt;
    }
    std::uint32_t word = 0;
    for (const char byte : take_front(bytes, sizeof word)) {
        word = word << 8U | static_cast<unsigned char>(byte);
    }
    return word;
}

}  // namespace snake::formats
