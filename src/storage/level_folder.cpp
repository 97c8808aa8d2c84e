#include "storage/level_folder.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/input_error.hpp"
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

/// Hidden files are what editors and macOS leave beside the real ones.
bool is_listed_level(const fs::directory_entry& entry) {
    const std::string name = formats::to_utf8(entry.path().filename());
    std::error_code unknown_kind;  // Loading will then say why.
    return formats::is_level_file(name) && !name.starts_with('.') &&
           !entry.is_directory(unknown_kind);
}

}  // namespace

std::vector<fs::path> level_files(const fs::path& folder) {
    std::vector<std::pair<std::string, fs::path>> found;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (is_listed_level(*entry)) {
            found.emplace_back(sorting_key(entry->path()), entry->path());
        }
    }
    std::ranges::sort(found);
    std::vector<fs::path> files;
    files.reserve(found.size());
    for (auto& [key, file] : found) {
        files.push_back(std::move(file));
    }
    return files;
}

formats::Level load_level(const fs::path& file) {
    return formats::read_level(read_file(file, formats::max_level_bytes), formats::to_utf8(file));
}

fs::path new_level_file(const fs::path& folder, const std::string& name) {
    const std::string stem =
        safe_file_name(formats::first_characters(formats::trimmed(name), formats::max_level_name));
    return unused_path(folder, stem.empty() ? "level" : stem, formats::level_extension);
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

}  // namespace snake::storage
