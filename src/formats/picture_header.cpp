#include "formats/picture_header.hpp"

#include <algorithm>
#include <optional>

#include "formats/input_error.hpp"
#include "formats/svg/work.hpp"
#include "formats/text.hpp"

namespace snake::formats {
namespace {

using Nanoseconds = std::chrono::duration<double, std::nano>;

constexpr Nanoseconds work_of_a_raster_pixel{22};
constexpr Nanoseconds work_of_a_packed_byte{10};
constexpr Nanoseconds work_of_a_pixel_in_a_scan{0.5};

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

/// Text and colour profiles are unpacked, although nothing uses them. A byte can give 1,032.
PictureWork work_of_png_notes(std::string_view bytes) {
    constexpr double most_unpacked = 8e6;  // libpng's limit for one chunk.
    PictureWork work{};
    for (take_front(bytes, 8); bytes.size() >= 12; take_front(bytes, 4)) {
        const std::uint32_t size = big_endian(take_front(bytes, 4));
        const std::string_view type = take_front(bytes, 4);
        const std::string_view body = take_front(bytes, size);
        const bool packed = type == "zTXt" || type == "iCCP" ||
                            (type == "iTXt" && body.substr(body.find('\0') + 1).starts_with('\1'));
        if (packed) {
            work += work_of_a_packed_byte *
                    std::min(1032 * static_cast<double>(body.size()), most_unpacked);
        }
    }
    return work;
}

/// A progressive JPEG goes over the whole picture in each scan. What follows its end, such as a
/// phone's video, is not read.
int jpeg_scans(std::string_view bytes) {
    int scans = 0;
    for (std::size_t at = 2; (at = bytes.find('\xff', at)) < bytes.size() - 3;) {
        const std::uint32_t marker = big_endian(bytes.substr(at + 1, 1));
        if (marker == 0xd9) {
            break;
        }
        scans += marker == 0xda ? 1 : 0;
        const bool has_length =
            marker >= 0xc0 && marker != 0xff && (marker < 0xd0 || marker > 0xd8);
        at += has_length ? 2 + big_endian(bytes.substr(at + 2, 2)) : 1;
    }
    return scans;
}

PictureCheck check_drawing(std::string_view file_name, std::string_view text, int side) {
    const svg::Work work = svg::drawing_work(text, side, Nanoseconds(most_picture_work).count());
    if (Nanoseconds(work.nanoseconds) > most_picture_work) {
        throw InputError(
            "{}: the picture would take over {:.0f} seconds to draw, for it has {}; simplify it, "
            "or save it as PNG",
            file_name, most_picture_work.count(), work.main_cause);
    }
    return {PictureKind::vector, Nanoseconds(work.nanoseconds)};
}

}  // namespace

PictureCheck check_picture(std::string_view file_name, std::string_view bytes, int side) {
    const auto holds = [bytes](std::string_view text) {
        return bytes.rfind(text) != std::string_view::npos;
    };
    constexpr std::string_view cut_short = "the picture is damaged or cut short";

    const bool is_png = bytes.starts_with("\x89PNG\r\n\x1a\n");
    if (!is_png && !bytes.starts_with("\xff\xd8\xff")) {
        if (!holds("<svg") && holds(std::string_view("<\0s\0v\0g", 7))) {
            throw InputError("{}: {}", file_name, utf8_advice);
        }
        if (!holds("<svg")) {
            throw InputError("{}: not a PNG, JPEG or SVG picture", file_name);
        }
        if (!holds("</svg") && !holds("/>")) {
            throw InputError("{}: {}", file_name, cut_short);
        }
        return check_drawing(file_name, bytes, side);
    }
    const auto sides = is_png ? png_sides(bytes) : jpeg_sides(bytes);
    if (sides && (sides->width > largest_picture_side || sides->height > largest_picture_side)) {
        throw InputError("{}: the picture is {}×{} pixels; the most is {} a side", file_name,
                         sides->width, sides->height, largest_picture_side);
    }
    if (!sides || !holds(is_png ? "IEND" : "\xff\xd9")) {
        throw InputError("{}: {}", file_name, cut_short);
    }
    const double pixels = 1.0 * sides->width * sides->height;
    const PictureWork work =
        work_of_a_raster_pixel * pixels +
        work_of_a_packed_byte * static_cast<double>(bytes.size()) +
        (is_png ? work_of_png_notes(bytes)
                : PictureWork(work_of_a_pixel_in_a_scan * pixels * jpeg_scans(bytes)));
    if (work > most_picture_work) {
        throw InputError(
            "{}: the picture would take over {:.0f} seconds to decode, for it has too {}; save it "
            "afresh",
            file_name, most_picture_work.count(), is_png ? "much packed text" : "many scans");
    }
    return {PictureKind::raster, work};
}

}  // namespace snake::formats
