#include "skins/shelf.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/text.hpp"

namespace snake::skins {
namespace {

namespace fs = std::filesystem;
using formats::InputError;
using formats::lower_case;
using formats::one_line;
using formats::to_utf8;

bool is_built_in(std::string_view id) {
    return std::ranges::find(built_in_ids, lower_case(id)) != built_in_ids.end();
}

Shelf::Label built_in_label(std::string_view id, std::string_view name) {
    return {std::string(id), std::string(name.empty() ? id : name)};
}

/// Absolute, and with no separator at the end.
fs::path tidy(const fs::path& path) {
    std::error_code error;
    const fs::path absolute = fs::absolute(path, error).lexically_normal();
    return absolute.has_filename() ? absolute : absolute.parent_path();
}

std::vector<fs::path> entries_if_few(const fs::path& folder) {
    try {
        return entries_of(folder);
    } catch (const InputError&) {
        return {};
    }
}

}  // namespace

Shelf::Shelf(const fs::path& folder) : folder_(tidy(folder)) {}

std::vector<Shelf::Label> Shelf::labels() const {
    std::vector<Label> labels;
    labels.reserve(built_in_ids.size());
    for (const std::string_view id : built_in_ids) {
        labels.push_back(built_in_label(id, read_name(SkinFiles::built_in(id))));
    }
    for (const fs::path& entry : entries_if_few(folder_)) {
        try {
            if (const SkinFiles files = SkinFiles::in_folder(entry); is_skin(files)) {
                labels.push_back(label_of(entry, read_name(files)));
            }
        } catch (const InputError&) {
            labels.push_back(label_of(entry, ""));
        }
    }
    return labels;
}

Shelf::Found Shelf::open(std::string_view id) const {
    if (is_built_in(id)) {
        const std::string folder = lower_case(id);
        Skin skin =
            folder == formats::default_skin ? Skin{} : read_skin(SkinFiles::built_in(folder));
        return {built_in_label(folder, skin.name), std::move(skin)};
    }
    const fs::path path = locate(id);
    std::error_code error;
    const fs::path skin_folder = fs::is_directory(path, error) ? path : path.parent_path();
    const SkinFiles files = SkinFiles::in_folder(skin_folder);
    if (!is_skin(files)) {
        throw InputError(one_line(fmt::format(
            "{} is no skin: a skin is a folder with a skin.toml that can be read", to_utf8(path))));
    }
    Skin skin = read_skin(files);
    return {label_of(skin_folder, skin.name), std::move(skin)};
}

fs::path Shelf::locate(std::string_view id) const {
    const std::vector<fs::path> entries = entries_if_few(folder_);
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
            return tidy(path);
        }
    } catch (const fs::filesystem_error& error) {
        throw InputError(
            one_line(fmt::format("cannot open the skin {}: {}", id, error.code().message())));
    }
    throw InputError(
        one_line(fmt::format("there is no skin \"{}\": choose {}, a folder in {}, or a path", id,
                             fmt::join(built_in_ids, ", "), to_utf8(folder_))));
}

Shelf::Label Shelf::label_of(const fs::path& skin_folder, const std::string& name) const {
    const std::string folder_name = to_utf8(skin_folder.filename());
    std::error_code error;
    const bool name_is_enough =
        fs::equivalent(skin_folder.parent_path(), folder_, error) && !is_built_in(folder_name);
    return {name_is_enough ? folder_name : to_utf8(skin_folder),
            name.empty() ? one_line(folder_name) : name};
}

}  // namespace snake::skins
