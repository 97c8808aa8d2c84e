#pragma once

#include <string>
#include <string_view>

#include "ui/theme.hpp"

namespace snake::skins {

inline constexpr int format_version = 1;

using ui::PictureNames;

/// What a skin.toml says.
struct Manifest {
    std::string name;  ///< May be empty.
    ui::Theme theme;
};

/// What the file leaves out is chosen to suit the skin's own `pictures`. Throws
/// `formats::InputError` with the file and line.
Manifest read_manifest(std::string_view bytes, std::string_view file_name,
                       const PictureNames& pictures);

}  // namespace snake::skins
