#include "formats/picture_header.hpp"

#include <optional>

#include "formats/input_error.hpp"

namespace snake::formats {
namespace {

struct Sides {
    std::uint32_t width = 0;
    std::uint32_t height = 0;
};

std::uint32_t big_endian(std::string_view bytes) {
    std::uint32_t value = 0;
    for (const char byte : bytes) {
        value = value << 8U | static_cast<unsigned char>(byte);
    }
    return value;
}

std::optional<Sides> png_sides(std::string_view bytes) {
    if (bytes.size() < 24 || bytes.substr(12, 4) != "IHDR") {
        return std::nullopt;
    }
    return Sides{big_endian(bytes.substr(16, 4)), big_endian(bytes.substr(20, 4))};
}

/// Steps over whole segments, so that an embedded thumbnail is not taken for the picture.
std::optional<Sides> jpeg_sides(std::string_view bytes) {
    for (std::size_t at = 2; at + 9 <= bytes.size() && bytes[at] == '\xff';) {
        const std::uint32_t marker = big_endian(bytes.substr(at + 1, 1));
        const bool starts_frame =
            marker >> 4U == 0xc && marker != 0xc4 && marker != 0xc8 && marker != 0xcc;
        if (starts_frame) {
            return Sides{big_endian(bytes.substr(at + 7, 2)), big_endian(bytes.substr(at + 5, 2))};
        }
        const bool is_padding = marker == 0xff;
        at += is_padding ? 1 : 2 + big_endian(bytes.substr(at + 2, 2));
    }
    return std::nullopt;
}

}  // namespace

PictureKind check_picture(std::string_view file_name, std::string_view bytes) {
    const auto holds = [bytes](std::string_view text) {
        return bytes.rfind(text) != std::string_view::npos;
    };
    constexpr std::string_view cut_short = "the picture is damaged or cut short";

    const bool is_png = bytes.starts_with("\x89PNG\r\n\x1a\n");
    if (!is_png && !bytes.starts_with("\xff\xd8\xff")) {
        if (!holds("<svg")) {
            throw InputError("{}: not a PNG, JPEG or SVG picture", file_name);
        }
        if (!holds("</svg") && !holds("/>")) {
            throw InputError("{}: {}", file_name, cut_short);
        }
        return PictureKind::vector;
    }
    const auto sides = is_png ? png_sides(bytes) : jpeg_sides(bytes);
    if (sides && (sides->width > largest_picture_side || sides->height > largest_picture_side)) {
        throw InputError("{}: the picture is {}×{} pixels; the most is {} a side", file_name,
                         sides->width, sides->height, largest_picture_side);
    }
    if (!sides || !holds(is_png ? "IEND" : "\xff\xd9")) {
        throw InputError("{}: {}", file_name, cut_short);
    }
    return PictureKind::raster;
}

}  // namespace snake::formats
