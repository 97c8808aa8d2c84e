#pragma once

#include <string>

#include "platform/art/pictures.hpp"
#include "platform/audio/audio.hpp"
#include "skins/skin_files.hpp"
#include "ui/theme.hpp"

namespace snake::skins {

/// A skin, read and checked whole. The meadow skin is `Skin{}`, since it fills every gap.
struct Skin {
    std::string name;  ///< May be empty.
    ui::Theme theme;
    platform::PictureSet pictures;
    platform::SoundFiles sounds;
};

/// Whether there is a skin.toml among the files.
bool is_skin(const SkinFiles& files);

// Both throw `formats::InputError`, naming the file at fault.

Skin read_skin(const SkinFiles& files);

/// Reads no picture or sound.
std::string read_name(const SkinFiles& files);

}  // namespace snake::skins
