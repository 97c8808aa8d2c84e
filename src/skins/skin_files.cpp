#include "skins/skin_files.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/files.hpp"

namespace snake::skins {

namespace fs = std::filesystem;
using formats::to_utf8;

std::vector<fs::path> entries_of(const fs::path& folder) {
    constexpr std::size_t most_entries = 10'000;
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entries.size() == most_entries) {
            throw formats::InputError(formats::one_line(fmt::format(
                "{} holds over {} files, too many for a skin", to_utf8(folder), most_entries)));
        }
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

SkinFiles SkinFiles::built_in(std::string_view id) {
    SkinFiles files;
    files.built_in_ = true;
    const std::string folder = fmt::format("skins/{}/", id);
    for (const assets::File& file : assets::all()) {
        if (file.path.starts_with(folder)) {
            files.add(formats::to_path(file.path));
        }
    }
    return files;
}

SkinFiles SkinFiles::in_folder(const fs::path& folder) {
    SkinFiles files;
    for (const fs::path& path : entries_of(folder)) {
        files.add(path);
    }
    return files;
}

void SkinFiles::add(const fs::path& path) {
    std::string name = formats::lower_case(to_utf8(path.filename()));
    std::ranges::replace_if(
        name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    paths_.emplace(name, path);
}

std::vector<fs::path> SkinFiles::find(std::string_view stem,
                                      std::initializer_list<std::string_view> endings) const {
    std::vector<fs::path> found;
    for (const std::string_view ending : endings) {
        const auto [first, last] = paths_.equal_range(fmt::format("{}.{}", stem, ending));
        std::for_each(first, last, [&found](const auto& file) { found.push_back(file.second); });
    }
    return found;
}

bool SkinFiles::has(std::string_view stem, std::initializer_list<std::string_view> endings) const {
    return !find(stem, endings).empty();
}

std::optional<SkinFile> SkinFiles::read(std::string_view stem,
                                        std::initializer_list<std::string_view> endings,
                                        std::size_t limit) const {
    const std::vector<fs::path> found = find(stem, endings);
    if (found.empty()) {
        return std::nullopt;
    }
    const std::string name = to_utf8(found[0]);
    if (found.size() > 1) {
        throw formats::InputError(formats::one_line(fmt::format(
            "{} and {} are for the same thing; keep one", name, to_utf8(found[1].filename()))));
    }
    return SkinFile{
        name, built_in_ ? std::string(assets::get(name)) : storage::read_file(found[0], limit)};
}

}  // namespace snake::skins
