#include "storage/level_folder.hpp"

#include <algorithm>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "formats/level/order.hpp"
#include "formats/level/pack.hpp"
#include "formats/text.hpp"
#include "storage/files.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

/// The stem in lower case, with every number padded to one width.
std::string sorting_key(const fs::path& file) {
    constexpr int number_width = 20;
    const std::string stem = formats::lower_case(formats::to_utf8(file.stem()));
    std::string key;
    for (std::string_view rest = stem; !rest.empty();) {
        if (const std::string_view digits = formats::take_digits(rest); !digits.empty()) {
            key += fmt::format("{:0>{}}", digits, number_width);
        } else {
            key += rest.front();
            rest.remove_prefix(1);
        }
    }
    return key;
}

fs::path order_file(const fs::path& folder) {
    return folder / "order.txt";
}

std::vector<std::string> load_order(const fs::path& folder) {
    const fs::path file = order_file(folder);
    std::error_code inaccessible;
    return fs::exists(file, inaccessible)
               ? formats::read_level_order(read_file(file, formats::max_order_bytes),
                                           formats::to_utf8(file))
               : std::vector<std::string>{};
}

/// By each name as it is written, and in lower case unless that is another file's.
std::map<std::string, std::size_t> places_in_order(const fs::path& folder) {
    std::map<std::string, std::size_t> places;
    try {
        const std::vector<std::string> keys = load_order(folder);
        for (std::size_t place = 0; const std::string& key : keys) {
            places[key] = place;
            places.emplace(formats::lower_case(key), place++);
        }
    } catch (const formats::InputError&) {
        return {};  // `order_problem` tells it.
    }
    return places;
}

}  // namespace

std::vector<fs::path> levels_and_packs(const fs::path& folder) {
    const auto places = places_in_order(folder);
    std::vector<std::tuple<std::size_t, std::string, fs::path>> found;
    for (const fs::path& file : files_in(folder)) {
        const std::string name = formats::to_utf8(file.filename());
        if (formats::is_level_file(name) || formats::is_pack_file(name)) {
            const std::string key = formats::order_key(name);
            const auto place = places.find(places.contains(key) ? key : formats::lower_case(key));
            found.emplace_back(place != places.end() ? place->second : SIZE_MAX, sorting_key(file),
                               file);
        }
    }
    std::ranges::sort(found);
    std::vector<fs::path> files;
    files.reserve(found.size());
    for (auto& [place, key, file] : found) {
        files.push_back(std::move(file));
    }
    return files;
}

bool is_pack(const fs::path& file) {
    return formats::is_pack_file(formats::to_utf8(file));
}

std::vector<fs::path> level_files(const fs::path& folder) {
    std::vector<fs::path> files = levels_and_packs(folder);
    std::erase_if(files, is_pack);
    return files;
}

std::optional<std::string> order_problem(const fs::path& folder) {
    try {
        load_order(folder);
        return std::nullopt;
    } catch (const formats::InputError& error) {
        return error.what();
    }
}

void save_order(const fs::path& folder, const std::vector<fs::path>& files) {
    if (order_problem(folder)) {
        keep_aside(order_file(folder));
    }
    std::vector<std::string> names;
    names.reserve(files.size());
    for (const fs::path& file : files) {
        names.push_back(formats::to_utf8(file.filename()));
    }
    write_atomically(order_file(folder), formats::write_level_order(names));
}

formats::Level load_level(const fs::path& file) {
    return formats::read_level(read_file(file, formats::max_level_bytes), formats::to_utf8(file));
}

fs::path new_level_file(const fs::path& folder, const std::string& name,
                        std::string_view extension) {
    const std::string stem =
        safe_file_name(formats::first_characters(formats::trimmed(name), formats::max_level_name));
    return unused_path(folder, stem.empty() ? "level" : stem, extension);
}

void save_level(const fs::path& file, const formats::Level& level) {
    const std::string name = formats::to_utf8(file);
    if (!formats::is_native_level_file(name)) {
        throw formats::InputError(fmt::format("{}: a level can only be saved as {}",
                                              formats::one_line(name), formats::level_extension));
    }
    const std::string text = formats::write_level(level);
    // A file that would not open again must not replace one that does.
    formats::read_level(text, name);
    write_atomically(file, text);
}

fs::path move_into(const fs::path& folder, const fs::path& file, const fs::path& name) {
    fs::path moved =
        unused_path(folder, formats::to_utf8(name.stem()), formats::to_utf8(name.extension()));
    try {
        fs::create_directories(folder);
        rename_file(file, moved);
    } catch (const std::system_error& error) {
        throw formats::InputError("cannot move {} to {}: {}", formats::to_utf8(file),
                                  formats::to_utf8(folder), error.code().message());
    }
    return moved;
}

}  // namespace snake::storage
