#include "formats/translation.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/settings/codecs.hpp"
#include "formats/text.hpp"
#include "formats/toml_file.hpp"

namespace snake::formats {
namespace {

/// Each "{}" and "{1}", and whatever else begins or ends with a brace.
std::vector<std::string_view> placeholders_in(std::string_view text) {
    std::vector<std::string_view> found;
    for (std::size_t start = 0; (start = text.find_first_of("{}")) != std::string_view::npos;) {
        text.remove_prefix(start);
        const std::size_t end = text.find('}');
        found.push_back(take_front(text, end == std::string_view::npos ? 1 : end + 1));
    }
    return found;
}

std::vector<std::string> numbered_placeholders(std::size_t count) {
    std::vector<std::string> all;
    all.reserve(count);
    for (std::size_t index = 0; index < count; ++index) {
        all.push_back(fmt::format("{{{}}}", index));
    }
    return all;
}

std::string placeholders_needed(std::size_t count) {
    if (count < 2) {
        return count == 0 ? "it takes none" : "it takes one {}";
    }
    return fmt::format("it takes {} of {{}}, or {} in any order", count,
                       fmt::join(numbered_placeholders(count), " "));
}

/// Throws `InputError` unless the text has a place for each of `count` values, and for no more.
void check_placeholders(std::string_view text, std::size_t count) {
    const std::vector<std::string_view> found = placeholders_in(text);
    // A lone one may stand for a key cap, which is found by its "{}".
    const bool is_numbered = count > 1 && !found.empty() && found.front() != "{}";
    const std::vector<std::string> wanted =
        is_numbered ? numbered_placeholders(count) : std::vector<std::string>(count, "{}");
    std::multiset<std::string_view> unused(wanted.begin(), wanted.end());
    for (const std::string_view placeholder : found) {
        if (!unused.extract(placeholder)) {
            throw InputError("has the wrong placeholder {}; {}", excerpt(placeholder),
                             placeholders_needed(count));
        }
    }
    if (!unused.empty()) {
        throw InputError("lacks a placeholder {}; {}", *unused.begin(), placeholders_needed(count));
    }
}

/// Throws `InputError`, with the end of a sentence about its key.
std::string checked_string(const TomlFile::Value& value, std::string_view english) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr || text->size() > max_translated_bytes) {
        throw InputError("must be text in \"quotes\", of at most {} bytes", max_translated_bytes);
    }
    if (trimmed(*text).empty()) {
        return "";
    }
    check_placeholders(*text, placeholders_in(english).size());
    return one_line(*text);
}

void take_translation_version(TomlFile& file, std::string_view file_name) {
    const auto node = file.entries.extract("version");
    if (node && spelling(node.mapped().value) != std::to_string(translation_version)) {
        throw InputError("{}:{}: version must be {}; a later one needs a newer game", file_name,
                         node.mapped().line, translation_version);
    }
}

/// Comparing a key with all the others is slow, and only the first few problems are ever shown.
std::string hint_for_string(std::string_view key, const Strings& english, std::size_t problems) {
    constexpr std::size_t most_hinted = 8;
    if (problems >= most_hinted) {
        return "";
    }
    std::vector<std::string> known;
    known.reserve(english.size());
    for (const auto& [each, text] : english) {
        known.push_back(each);
    }
    return hint_for_key(key, known);
}

}  // namespace

Translation read_translation(std::string_view bytes, std::string_view file_name,
                             const Strings& english) {
    TomlFile file = read_toml(bytes, file_name);
    take_translation_version(file, file_name);
    std::vector<std::pair<std::string, TomlFile::Entry>> entries(file.entries.begin(),
                                                                 file.entries.end());
    std::ranges::stable_sort(entries, {}, [](const auto& each) { return each.second.line; });

    Translation translation{.problems = std::move(file.problems)};
    for (const auto& [key, entry] : entries) {
        try {
            const auto original = english.find(key);
            if (original == english.end()) {
                throw InputError("is none of the game's strings{}",
                                 hint_for_string(key, english, translation.problems.size()));
            }
            if (std::string text = checked_string(entry.value, original->second); !text.empty()) {
                translation.strings.emplace(key, std::move(text));
            }
        } catch (const InputError& error) {
            translation.problems.push_back(one_line(
                fmt::format("{}:{}: {} {}", file_name, entry.line, excerpt(key), error.what())));
        }
    }
    return translation;
}

std::string language_code(std::string_view text) {
    constexpr std::size_t longest = 20;
    std::string code = lower_case(trimmed(with_plain_spaces(text)));
    std::ranges::replace(code, '_', '-');
    const bool is_plain =
        code.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos;
    return is_plain && code.size() <= longest && code != system_language ? code : "";
}

}  // namespace snake::formats
