#pragma once

#include <cstdint>
#include <string_view>

namespace snake::formats {

inline constexpr int largest_picture_side = 4096;

enum class PictureKind : std::uint8_t { raster, vector };

/// Tells a PNG or JPEG from an SVG by its contents, and decodes nothing. Throws `InputError`,
/// naming `file_name`, for anything else, and for a picture that is cut short or too large.
PictureKind check_picture(std::string_view file_name, std::string_view bytes);

}  // namespace snake::formats
