#include "skins/skin_finder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/near_miss.hpp"
#include "formats/text.hpp"

namespace snake::skins {
namespace {

namespace fs = std::filesystem;
using formats::InputError;
using formats::lower_case;
using formats::one_line;
using formats::to_utf8;

SkinFinder::Label built_in_label(std::string_view id, std::string_view name) {
    return {std::string(id), std::string(name.empty() ? id : name)};
}

/// Absolute, and with no separator at the end.
fs::path normalised(const fs::path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error).lexically_normal();
    return absolute.has_filename() ? absolute : absolute.parent_path();
}

std::vector<fs::path> entries_or_none(const fs::path& folder) {
    try {
        return entries_of(folder);
    } catch (const InputError&) {
        return {};
    }
}

}  // namespace

bool is_built_in(std::string_view id) {
    return std::ranges::find(built_in_ids, lower_case(id)) != built_in_ids.end();
}

SkinFinder::SkinFinder(const fs::path& folder) : folder_(normalised(folder)) {}

std::vector<SkinFinder::Label> SkinFinder::labels() const {
    std::vector<Label> labels;
    labels.reserve(built_in_ids.size());
    for (const std::string_view id : built_in_ids) {
        labels.push_back(built_in_label(id, SkinFolder::built_in(id).read_name()));
    }
    for (const fs::path& entry : entries_or_none(folder_)) {
        try {
            if (const SkinFolder files = SkinFolder::on_disk(entry); files.is_skin()) {
                labels.push_back(label_of(entry, files.read_name()));
            }
        } catch (const InputError&) {
            labels.push_back(label_of(entry, ""));
        }
    }
    return labels;
}

SkinFinder::Found SkinFinder::open(std::string_view id, const Progress& progress) const {
    // A folder's own name may hold any kind of space.
    const std::string plain(formats::trimmed(formats::with_plain_spaces(id)));
    if (plain != id && !plain.empty() && !locate(id)) {
        return open(plain, progress);
    }
    if (is_built_in(id)) {
        const std::string folder = lower_case(id);
        Skin skin = folder == base_skin ? Skin{} : SkinFolder::built_in(folder).read_skin(progress);
        return {built_in_label(folder, skin.name), std::move(skin)};
    }
    const std::optional<fs::path> found = locate(id);
    if (!found) {
        refuse_unknown(id);
    }
    const fs::path& path = *found;
    std::error_code error;
    const fs::path skin_folder = fs::is_directory(path, error) ? path : path.parent_path();
    const SkinFolder files = SkinFolder::on_disk(skin_folder);
    if (!files.is_skin()) {
        throw InputError("{} is no skin: a skin is a folder with a skin.toml that can be read{}",
                         to_utf8(path), files.hint_for_manifest());
    }
    Skin skin = files.read_skin(progress);
    return {label_of(skin_folder, skin.name), std::move(skin)};
}

std::optional<fs::path> SkinFinder::locate(std::string_view id) const {
    const std::vector<fs::path> entries = entries_or_none(folder_);
    const auto name_of = [](const fs::path& entry) { return to_utf8(entry.filename()); };
    auto entry = std::ranges::find(entries, id, name_of);
    if (entry == entries.end()) {
        entry = std::ranges::find(entries, lower_case(id),
                                  [&](const fs::path& path) { return lower_case(name_of(path)); });
    }
    if (entry != entries.end()) {
        return *entry;
    }
    try {
        if (const fs::path path = formats::to_path(id); fs::exists(path)) {
            return normalised(path);
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError("cannot open the skin {}: {}", id, error.code().message());
    }
    return std::nullopt;
}

void SkinFinder::refuse_unknown(std::string_view id) const {
    std::vector<std::string> names(built_in_ids.begin(), built_in_ids.end());
    for (const fs::path& entry : entries_or_none(folder_)) {
        names.push_back(to_utf8(entry.filename()));
    }
    throw InputError("there is no skin \"{}\": choose {}, a folder in {}, or a path{}", id,
                     fmt::join(built_in_ids, ", "), to_utf8(folder_), formats::hint_for(id, names));
}

SkinFinder::Label SkinFinder::label_of(const fs::path& skin_folder, const std::string& name) const {
    const std::string folder_name = to_utf8(skin_folder.filename());
    std::error_code error;
    const bool name_is_enough =
        fs::equivalent(skin_folder.parent_path(), folder_, error) && !is_built_in(folder_name);
    return {name_is_enough ? folder_name : to_utf8(skin_folder),
            name.empty() ? one_line(folder_name) : name};
}

}  // namespace snake::skins
