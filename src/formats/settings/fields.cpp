#include "formats/settings/fields.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/decode.hpp"
#include "formats/input_error.hpp"
#include "formats/mode_list.hpp"

namespace snake::formats {
namespace {

using Words = std::vector<std::string>;

constexpr int max_window_side = 16384;

std::string toml_string(std::string_view text) {
    std::string quoted = "\"";
    for (const char letter : one_line(replace_stray_bytes(text))) {
        if (letter == '"' || letter == '\\') {
            quoted += '\\';
        }
        quoted += letter;
    }
    return quoted + '"';
}

/// `parse` gives nothing for a spelling that is not `allowed`.
template <typename Member, typename Parse, typename Write>
Codec codec(Member& member, const std::string& allowed, Parse parse, Write write) {
    const auto read = [&member, allowed, parse](const Table::Value& value) {
        const std::optional<Member> parsed = parse(spelling(value));
        if (!parsed) {
            throw InputError(fmt::format("it must be {}", allowed));
        }
        member = *parsed;
    };
    return {read, [&member, write] { return write(member); }, allowed};
}

template <typename Range>
std::string one_of(const Range& words) {
    return fmt::format("one of \"{}\"", fmt::join(words, "\", \""));
}

Codec flag(bool& member) {
    static constexpr Names<bool, 2> names{{"false", "true"}};
    return codec(
        member, "true or false", [](std::string_view text) { return names.parse(text); },
        [](bool value) { return std::string(names[value]); });
}

Codec number(int& member, int least, int most) {
    const auto parse = [=](std::string_view text) {
        const auto value = parse_integer<int>(text);
        return value && *value >= least && *value <= most ? value : std::nullopt;
    };
    return codec(member, fmt::format("a whole number from {} to {}", least, most), parse,
                 [=](int value) { return fmt::to_string(std::clamp(value, least, most)); });
}

template <typename Enum, std::size_t Count>
Codec choice(Enum& member, const Names<Enum, Count>& names) {
    return codec(
        member, one_of(names.words), [names](std::string_view text) { return names.parse(text); },
        [names](Enum value) { return toml_string(names[value]); });
}

std::optional<std::string> find_word(const Words& words, std::string_view text) {
    const auto found = std::ranges::find(words, lower_case(text), lower_case);
    return found != words.end() ? std::optional(*found) : std::nullopt;
}

Codec word(std::string& member, const Words& words) {
    return codec(
        member, one_of(words), [words](std::string_view text) { return find_word(words, text); },
        toml_string);
}

/// Any text, with the `known` words in their own letter case.
Codec free_text(std::string& member, const Words& known = {}) {
    const auto read = [&member, known](const Table::Value& value) {
        const std::string text = spelling(value);
        if (text.empty()) {
            throw InputError("it must be some text in \"quotes\"");
        }
        // "C:\new" is good TOML, with a line break in it.
        if (text != one_line(text)) {
            throw InputError(backslash_advice);
        }
        member = find_word(known, text).value_or(text);
    };
    return {read, [&member] { return toml_string(member); }};
}

Codec player_name(std::string& member) {
    const auto parse = [](std::string_view text) {
        return count_characters(text) <= max_name_length ? std::optional(one_line(text))
                                                         : std::nullopt;
    };
    return codec(member, fmt::format("up to {} characters in \"quotes\"", max_name_length), parse,
                 toml_string);
}

Codec mode_list(Modes& member) {
    const auto read = [&member](const Table::Value& value) {
        const auto* list = std::get_if<Words>(&value);
        member =
            read_modes(list != nullptr ? fmt::to_string(fmt::join(*list, ",")) : spelling(value));
    };
    return {read, [&member] { return toml_string(write_modes(member)); },
            fmt::format("any of \"{}\"", fmt::join(mode_names.words, ","))};
}

KeyPair parse_keys(const Table::Value& value) {
    const auto* list = std::get_if<Words>(&value);
    const Words names = list != nullptr ? *list : Words{spelling(value)};
    KeyPair keys{};
    if (names.empty() || names.size() > keys.size() || names.front().empty()) {
        throw InputError(R"(it must be one or two keys, such as ["Up", "W"])");
    }
    for (std::size_t slot = 0; slot < names.size(); ++slot) {
        const Key key = parse_key(names[slot]).value_or(Key::none);
        if (key == Key::none) {
            throw InputError(fmt::format("no key is called \"{}\"", excerpt(names[slot])));
        }
        if (key == Key::escape) {
            throw InputError("Escape always opens the menu");
        }
        if (key == keys.front()) {
            throw InputError(fmt::format("it names {} twice", key_name(key)));
        }
        keys[slot] = key;
    }
    return keys;
}

Codec key_pair(KeyPair& member) {
    const auto write = [&member] {
        Words names;
        for (const Key key : member) {
            if (key != Key::none) {
                names.push_back(toml_string(key_name(key)));
            }
        }
        return fmt::format("[{}]", fmt::join(names, ", "));
    };
    return {[&member](const Table::Value& value) { member = parse_keys(value); }, write};
}

Words preset_words() {
    Words words;
    for (const Preset& preset : presets) {
        words.emplace_back(preset.name);
    }
    words.emplace_back(custom_preset);
    return words;
}

}  // namespace

std::string spelling(const Table::Value& value) {
    if (const auto* text = std::get_if<std::string>(&value)) {
        const std::size_t begin = std::min(text->find_first_not_of(' '), text->size());
        return text->substr(begin, text->find_last_not_of(' ') + 1 - begin);
    }
    if (const auto* whole = std::get_if<std::int64_t>(&value)) {
        return fmt::to_string(*whole);
    }
    if (const auto* real = std::get_if<double>(&value)) {
        return fmt::to_string(*real);
    }
    const auto* truth = std::get_if<bool>(&value);
    return truth != nullptr ? fmt::format("{}", *truth) : "";
}

std::string field_key(Action action) {
    return fmt::format("keys.{}", action_names[action]);
}

std::vector<Field> fields_of(Settings& settings, const BuiltIn& built_in) {
    Words languages = built_in.languages;
    languages.emplace(languages.begin(), system_language);
    Rules& custom = settings.custom;
    Settings::Window& window = settings.window;
    Settings::Sound& sound = settings.sound;
    Settings::Access& access = settings.access;

    // clang-format off
    std::vector<Field> fields{
        {"name", player_name(settings.name), "Your name in the scores"},
        {"language", word(settings.language, languages), "The language"},
        {"skin", free_text(settings.skin, built_in.skins), "A skin's name, or its folder in 'single quotes'"},
        {"preset", word(settings.preset, preset_words()), "The round at launch"},
        {"modes", mode_list(settings.modes), "Its modes"},
        {"custom.width", number(custom.board.width, min_board_side, max_board_side), "Cells across"},
        {"custom.height", number(custom.board.height, min_board_side, max_board_side), "Cells down"},
        {"custom.edges", choice(custom.edges, edges_names), "The board's edges"},
        {"custom.step_ms", number(custom.step_ms, min_step_ms, max_step_ms), "Milliseconds a step"},
        {"custom.rising_speed", flag(custom.rising_speed), "Speed up with food, in place of step_ms"},
        {"custom.food", number(custom.food, 1, max_food), "Foods on the board at once"},
        {"custom.mixed_fruit", flag(custom.mixed_fruit), "Three fruits in place of apples"},
        {"window.width", number(window.width, 640, max_window_side), "Points across"},
        {"window.height", number(window.height, 480, max_window_side), "Points down"},
        {"window.full_screen", flag(window.full_screen), "Fill the screen"},
        {"sound.effects", number(sound.effects, 0, 100), "The effects' volume"},
        {"sound.music", number(sound.music, 0, 100), "The music's volume"},
        {"sound.muted", flag(sound.muted), "Silence both"},
        {"access.reduced_motion", flag(access.reduced_motion), "Less movement on screen"},
        {"access.large_text", flag(access.large_text), "Larger text"},
        {"access.two_button_steering", flag(access.two_button_steering), "Left and right turn the snake"},
        {"access.countdown", flag(access.countdown), "Count down on resume"},
        {"access.step_by_step", flag(access.step_by_step), "Move only on a press (assisted)"},
        {"access.crash_grace", flag(access.crash_grace), "Wait for a saving turn (assisted)"},
    };
    // clang-format on
    for (std::size_t action = 0; action < settings.keys.size(); ++action) {
        fields.push_back(
            {field_key(static_cast<Action>(action)), key_pair(settings.keys[action]),
             action == 0
                 ? R"(One or two keys each, by their place on a US keyboard: "W", "Keypad 8")"
                 : ""});
    }
    return fields;
}

}  // namespace snake::formats
