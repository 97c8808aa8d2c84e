#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/settings/settings.hpp"
#include "skins/skin_folder.hpp"

namespace snake::skins {

/// It fills the gaps of every other.
inline constexpr std::string_view base_skin = "meadow";

/// The folders in `assets/skins`, in the order of the menu. The first is the default.
inline constexpr auto built_in_ids = std::to_array<std::string_view>(
    {formats::default_skin, base_skin, "midnight", "retro", "lcd", "contrast"});

/// In any letter case.
bool is_built_in(std::string_view id);

/// Finds skins by id: a built-in one's name, a folder's name in the skins folder, or a path.
class SkinFinder {
public:
    struct Label {
        std::string id;
        std::string name;
    };

    struct Found {
        Label label;  ///< Its id is the one that `labels` gives, or else an absolute path.
        Skin skin;
    };

    /// The folder need not exist.
    explicit SkinFinder(const std::filesystem::path& folder);

    const std::filesystem::path& folder() const { return folder_; }

    /// Broken skins too, so that choosing one tells what is wrong with it.
    std::vector<Label> labels() const;

    /// Also takes the path of a file in a skin's folder. Throws `formats::InputError`, and what
    /// `progress` throws, which is called between files. Any thread may call it.
    Found open(std::string_view id, const Progress& progress = {}) const;

private:
    std::optional<std::filesystem::path> locate(std::string_view id) const;
    [[noreturn]] void refuse_unknown(std::string_view id) const;
    Label label_of(const std::filesystem::path& skin_folder, const std::string& name) const;

    std::filesystem::path folder_;
};

}  // namespace snake::skins
