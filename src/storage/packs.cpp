#include "storage/packs.hpp"

#include <algorithm>
#include <utility>

#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "storage/files.hpp"
#include "storage/level_folder.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

std::vector<fs::path> pack_files(const fs::path& folder) {
    std::vector<fs::path> files = files_in(folder);
    std::erase_if(
        files, [](const fs::path& file) { return !formats::is_pack_file(formats::to_utf8(file)); });
    return files;
}

InstalledPack pack_of_folder(const fs::path& folder, const formats::Progress& progress) {
    const std::vector<fs::path> files = level_files(folder);
    if (files.size() > formats::max_pack_levels) {
        throw formats::InputError("{} has {} levels, and a pack holds at most {}",
                                  formats::to_utf8(folder), files.size(), formats::max_pack_levels);
    }
    const fs::path name =
        folder.has_filename() ? folder.filename() : folder.parent_path().filename();
    InstalledPack made{.pack = {.name = formats::to_utf8(name)}};
    for (double done = 0; const fs::path& file : files) {
        progress(done++ / static_cast<double>(files.size()));
        try {
            made.pack.levels.push_back(load_level(file));
        } catch (const formats::InputError& error) {
            made.left_out.emplace_back(error.what());
        }
    }
    if (made.pack.levels.empty()) {
        throw formats::InputError(made.left_out.empty()
                                      ? formats::to_utf8(folder) +
                                            " holds no levels; drop each pack by itself"
                                      : made.left_out.front());
    }
    return made;
}

}  // namespace

formats::Pack load_pack(const fs::path& file) {
    return formats::read_pack(read_file(file, formats::max_pack_bytes), formats::to_utf8(file));
}

fs::path save_new_pack(const fs::path& folder, const formats::Pack& pack) {
    const std::string text = formats::write_pack(pack);
    fs::path file = new_level_file(folder, pack.name, formats::pack_extension);
    // A file that would not open must not be left behind.
    formats::read_pack(text, formats::to_utf8(file));
    write_atomically(file, text);
    return file;
}

std::optional<formats::Pack> newest_pack(const fs::path& folder) {
    const std::vector<fs::path> files = pack_files(folder);
    const auto newest = std::ranges::max_element(files, {}, [](const fs::path& file) {
        std::error_code unknown;  // It then counts as the oldest.
        return fs::last_write_time(file, unknown);
    });
    try {
        return newest != files.end() ? std::optional(load_pack(*newest)) : std::nullopt;
    } catch (const formats::InputError&) {
        return std::nullopt;
    }
}

InstalledPack install_pack(const fs::path& levels_folder, const fs::path& source,
                           const formats::Progress& progress) {
    std::error_code inaccessible;  // Reading will then say why.
    InstalledPack result = fs::is_directory(source, inaccessible)
                               ? pack_of_folder(source, progress)
                               : InstalledPack{load_pack(source)};
    for (const formats::Level& level : result.pack.levels) {
        result.warnings.insert(result.warnings.end(), level.warnings.begin(), level.warnings.end());
    }
    // As it will be read from now on, since a level's scores go by the order of its walls.
    const std::string text = formats::write_pack(result.pack);
    result.pack = formats::read_pack(text, formats::to_utf8(source));
    for (formats::Pack& other : installed_packs(levels_folder, progress)) {
        if (formats::write_pack(other) == text) {
            result.pack = std::move(other);
            result.is_new = false;
            return result;
        }
    }
    save_new_pack(levels_folder, result.pack);
    return result;
}

std::vector<formats::Pack> installed_packs(const fs::path& levels_folder,
                                           const formats::Progress& progress) {
    const std::vector<fs::path> files = pack_files(levels_folder);
    std::vector<formats::Pack> packs;
    for (double done = 0; const fs::path& file : files) {
        progress(done++ / static_cast<double>(files.size()));
        try {
            packs.push_back(load_pack(file));
        } catch (const formats::InputError&) {
            continue;  // My levels shows it, and tells the cause.
        }
    }
    return packs;
}

}  // namespace snake::storage
