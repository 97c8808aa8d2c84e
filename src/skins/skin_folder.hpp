#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "formats/progress.hpp"
#include "platform/art/pictures.hpp"
#include "platform/audio/audio.hpp"
#include "ui/theme.hpp"

namespace snake::skins {

/// A skin, read and checked whole. The meadow skin is `Skin{}`, since it fills every gap.
struct Skin {
    std::string name;  ///< May be empty.
    ui::Theme theme;
    platform::PictureSet pictures;
    platform::SoundFiles sounds;
    std::vector<std::string> warnings;  ///< For the player, about files that look misnamed.
};

using formats::Progress;

/// What a folder holds, in order; nothing if it cannot be read. Throws `formats::InputError` for
/// one with thousands of entries.
std::vector<std::filesystem::path> entries_of(const std::filesystem::path& folder);

/// The files of one skin, built in or on disk. Names match in any letter case, and with any space
/// or a hyphen for an underscore.
class SkinFolder {
public:
    static SkinFolder built_in(std::string_view id);
    static SkinFolder on_disk(const std::filesystem::path& path);

    /// Whether there is a skin.toml among the files.
    bool is_skin() const;

    /// Without one: the end of a message, about a file that may have been meant as it, or empty.
    std::string hint_for_manifest() const;

    // Both throw `formats::InputError`, naming the file at fault.
    Skin read_skin(const Progress& progress) const;
    std::string read_name() const;  ///< Reads no picture or sound.

private:
    using Endings = std::span<const std::string_view>;

    struct File {
        std::string name;  ///< For messages.
        std::string bytes;
    };

    void add(const std::filesystem::path& path);
    std::vector<std::filesystem::path> find(std::string_view stem, Endings endings) const;
    std::optional<File> read(std::string_view stem, Endings endings, std::size_t limit) const;
    File read_manifest_file() const;
    std::vector<std::string> hints_for(std::span<const std::string_view> stems, Endings endings,
                                       Endings other_endings) const;
    std::vector<std::string> warnings() const;

    std::multimap<std::string, std::filesystem::path> paths_;
    bool built_in_ = false;
};

}  // namespace snake::skins
