#include "storage/own_files.hpp"

#include <algorithm>

#include "assets/assets.hpp"
#include "formats/input_error.hpp"
#include "formats/settings/settings.hpp"
#include "formats/text.hpp"
#include "formats/toml_file.hpp"
#include "formats/translation.hpp"
#include "storage/files.hpp"

namespace snake::storage {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view languages_folder = "lang";

constexpr std::string_view translators_note =
    R"(# A language for Snake. Translate the text in quotes, and keep the names before each "=".
# "{}" stands for a value or a key. Several may change places as "{1}" and "{0}".
# A line that you leave out stays as it is in the game.
# To see an edit, choose the language again under Settings.
)";

/// A file of TOML, with another text for the first line that sets `key`.
std::string with_value(std::string_view file, std::string_view key, std::string_view text) {
    std::string changed(file);
    const std::size_t start = changed.find(fmt::format("\n{} = ", key)) + 1;
    return changed.replace(start, changed.find('\n', start) - start,
                           fmt::format("{} = {}", key, formats::toml_string(text)));
}

}  // namespace

std::map<std::string, fs::path> language_files(const fs::path& folder) {
    std::map<std::string, fs::path> files;
    for (const fs::path& file : files_in(folder / languages_folder)) {
        const std::string name = formats::lower_case(formats::to_utf8(file.filename()));
        const std::size_t dot = std::min(name.find('.'), name.size());
        const std::string code = formats::language_code(name.substr(0, dot));
        // Notepad adds ".txt" to a name, and Explorer hides it.
        if (!code.empty() && (name.substr(dot) == ".toml" || name.substr(dot) == ".toml.txt")) {
            files.emplace(code, file);
        }
    }
    return files;
}

std::vector<std::string> language_codes(const fs::path& folder) {
    std::vector<std::string> codes = assets::names_under("lang/");
    for (const auto& [code, file] : language_files(folder)) {
        if (std::ranges::count(codes, code) == 0) {
            codes.push_back(code);
        }
    }
    return codes;
}

fs::path start_language(const fs::path& folder, std::string_view code) {
    const std::string tidy = formats::language_code(code);
    const fs::path file = unused_path(folder / languages_folder, tidy, ".toml");
    if (const auto files = language_files(folder); files.contains(tidy)) {
        throw formats::InputError("{} is there already", formats::to_utf8(files.at(tidy)));
    }
    if (tidy.empty() || file.stem() != tidy) {
        throw formats::InputError(
            "\"{}\" is no code of a language, such as de or pt-br: it takes Latin letters, digits "
            "and hyphens",
            formats::excerpt(code));
    }
    const auto built_in = assets::find(fmt::format("lang/{}.toml", tidy));
    const std::string copy = built_in ? std::string(*built_in)
                                      : with_value(assets::get("lang/en.toml"), "own_name", tidy);
    std::string_view strings = copy;
    formats::take_line(strings);  // Its own note.
    write_atomically(file, fmt::format("{}version = {}\n{}", translators_note,
                                       formats::translation_version, strings));
    return file;
}

fs::path start_skin(const fs::path& folder, StartingSkin kind) {
    const std::string source = kind == StartingSkin::simple
                                   ? "simple-skin/"
                                   : fmt::format("skins/{}/", formats::default_skin);
    fs::path copy = unused_path(folder / "skins", "my-skin", "");
    const std::string manifest = source + "skin.toml";
    for (const assets::File& file : assets::all()) {
        if (file.path.starts_with(source) && file.path != manifest) {
            write_atomically(copy / file.path.substr(source.size()), file.bytes);
        }
    }
    // Last, so that a copy which fails half-way is not listed as a skin.
    write_atomically(copy / "skin.toml",
                     with_value(assets::get(manifest), "name", formats::to_utf8(copy.filename())));
    return copy;
}

}  // namespace snake::storage
