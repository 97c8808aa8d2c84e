#pragma once

#include <chrono>
#include <cstdint>
#include <string_view>

namespace snake::formats {

inline constexpr int largest_picture_side = 4096;

/// Work is an estimate of the time taken on the machine of docs/performance.md.
using PictureWork = std::chrono::duration<double>;

inline constexpr PictureWork most_picture_work{4};

enum class PictureKind : std::uint8_t { raster, vector };

struct PictureCheck {
    PictureKind kind{};
    PictureWork work{};  ///< Of decoding it, or drawing it once.
};

/// Tells a PNG or JPEG from an SVG by its contents, and decodes nothing. An SVG is judged at `side`
/// pixels. Throws `InputError`, naming `file_name`, for anything else, and for a picture that is
/// cut short, too large or too much work.
PictureCheck check_picture(std::string_view file_name, std::string_view bytes, int side);

}  // namespace snake::formats
