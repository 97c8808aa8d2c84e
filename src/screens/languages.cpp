#include "screens/languages.hpp"

#include <algorithm>

#include "formats/input_error.hpp"
#include "formats/toml_file.hpp"
#include "storage/files.hpp"
#include "storage/own_files.hpp"

namespace snake::screens {

std::string best_language(const std::filesystem::path& player_folder,
                          std::span<const std::string> preferred) {
    const std::vector<std::string> codes = storage::language_codes(player_folder);
    for (const std::string& wish : preferred) {
        if (std::ranges::count(codes, wish) > 0) {
            return wish;
        }
        // The system names a language without its region.
        const auto regional = std::ranges::find_if(
            codes, [&wish](const std::string& code) { return code.starts_with(wish + '-'); });
        if (regional != codes.end()) {
            return *regional;
        }
    }
    return "en";
}

ui::Catalogue load_language(const std::filesystem::path& player_folder, const std::string& code,
                            const formats::ProblemReporter& report) {
    const auto files = storage::language_files(player_folder);
    formats::Translation own;
    try {
        if (const auto file = files.find(code); file != files.end()) {
            own = formats::read_translation(
                storage::read_file(file->second, formats::max_toml_bytes),
                formats::to_utf8(file->second), ui::Catalogue("en").strings());
        }
    } catch (const formats::InputError& error) {
        own.problems = {error.what()};
    }
    for (const std::string& problem : formats::first_problems(own.problems)) {
        report({formats::Trouble::language_doubtful, problem});
    }
    return {code, own.strings};
}

}  // namespace snake::screens
