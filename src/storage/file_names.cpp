#include "storage/file_names.hpp"

#include <algorithm>
#include <array>

#include <fmt/core.h>

#include "formats/decode.hpp"
#include "formats/text.hpp"

namespace snake::storage {
namespace {

/// Windows takes these for devices whatever the extension, and counts ¹, ² and ³ as digits.
bool names_a_device(std::string_view stem) {
    constexpr std::array<std::string_view, 4> devices{"con", "prn", "aux", "nul"};
    const std::string name = formats::lower_case(stem);
    if (name.starts_with("com") || name.starts_with("lpt")) {
        const std::string port = name.substr(3);
        return formats::count_characters(port) == 1 &&
               std::string_view("0123456789¹²³").find(port) != std::string_view::npos;
    }
    return std::ranges::count(devices, name) > 0;
}

}  // namespace

std::string harmless_name(std::string_view text) {
    std::string name = formats::replace_stray_bytes(text);
    for (char& byte : name) {
        const bool stays = static_cast<unsigned char>(byte) >= 0x80 ||
                           (byte >= '0' && byte <= '9') || (byte >= 'a' && byte <= 'z') ||
                           (byte >= 'A' && byte <= 'Z');
        if (!stays) {
            byte = '_';
        }
    }
    return name;
}

std::filesystem::path unused_path(const std::filesystem::path& folder, std::string_view stem,
                                  std::string_view extension) {
    for (int number = names_a_device(stem) ? 2 : 1;; ++number) {
        const std::string suffix = number == 1 ? "" : fmt::format("-{}", number);
        auto path = folder / formats::to_path(fmt::format("{}{}{}", stem, suffix, extension));
        std::error_code no_way_in;  // Writing will then fail too, and say why.
        if (!std::filesystem::exists(std::filesystem::symlink_status(path, no_way_in))) {
            return path;
        }
    }
}

}  // namespace snake::storage
