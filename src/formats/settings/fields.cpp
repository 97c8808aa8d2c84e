#include "formats/settings/fields.hpp"

#include <algorithm>
#include <optional>
#include <span>
#include <type_traits>
#include <variant>

#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/near_miss.hpp"
#include "formats/rule_fields.hpp"

namespace snake::formats {
namespace {

using Words = std::vector<std::string>;

constexpr int max_window_side = 16384;

/// `parse` gives nothing for a spelling that is not `allowed`.
template <typename Member, typename Parse, typename Write>
SettingCodec codec(Member& member, const std::string& allowed, const Parse& parse, Write write) {
    const auto read = [&member, allowed, parse](const TomlFile::Value& value) {
        const std::optional<Member> parsed = parse(spelling(value));
        if (!parsed) {
            throw InputError("it must be {}", allowed);
        }
        member = *parsed;
    };
    return {read, [&member, write] { return write(member); }, allowed};
}

template <typename Range>
std::string one_of(const Range& words) {
    return fmt::format("one of \"{}\"", fmt::join(words, "\", \""));
}

SettingCodec boolean(bool& member) {
    static constexpr Names<bool, 2> names{{"false", "true"}};
    return codec(
        member, "true or false", [](std::string_view text) { return names.parse(text); },
        [](bool value) { return std::string(names[value]); });
}

SettingCodec number(int& member, int least, int most) {
    const auto parse = [=](std::string_view text) { return parse_integer(text, least, most); };
    return codec(member, fmt::format("a whole number from {} to {}", least, most), parse,
                 [=](int value) { return fmt::to_string(std::clamp(value, least, most)); });
}

template <typename Enum, std::size_t Count>
SettingCodec choice(Enum& member, const Names<Enum, Count>& names) {
    return codec(
        member, one_of(names.words), [names](std::string_view text) { return names.parse(text); },
        [names](Enum value) { return toml_string(names[value]); });
}

std::optional<std::string> find_word(const Words& words, std::string_view text) {
    const auto found = std::ranges::find(words, lower_case(text), lower_case);
    return found != words.end() ? std::optional(*found) : std::nullopt;
}

SettingCodec word(std::string& member, const Words& words) {
    return codec(
        member, one_of(words), [words](std::string_view text) { return find_word(words, text); },
        toml_string);
}

/// Any text, with the `known` words in their own letter case.
SettingCodec free_text(std::string& member, const Words& known = {}) {
    const auto read = [&member, known](const TomlFile::Value& value) {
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

SettingCodec short_text(std::string& member, std::size_t longest) {
    const auto parse = [longest](std::string_view text) {
        return count_characters(text) <= longest ? std::optional(one_line(text)) : std::nullopt;
    };
    return codec(member, fmt::format("up to {} characters in \"quotes\"", longest), parse,
                 toml_string);
}

SettingCodec match_kind(Versus& member) {
    const auto parse = [](std::string_view text) {
        const auto kind = versus_names.parse(text);
        return kind == Versus::none ? std::nullopt : kind;
    };
    return codec(member, one_of(std::span(versus_names.words).subspan(1)), parse,
                 [](Versus kind) { return toml_string(versus_names[kind]); });
}

/// Such as "wasd" or, with a team, "hard 2".
Settings::Match::Seat parse_seat(std::string_view text) {
    std::string_view rest = trimmed(text);
    const Player player = parse_player(take_front(rest, rest.find(' ')));
    const auto team = rest.empty() ? 0 : parse_integer(trimmed(rest), 1, max_teams);
    if (std::holds_alternative<NamedPlayer>(player) || player == Player(BotKind::autopilot) ||
        !team) {
        throw InputError("\"{}\" is no seat", excerpt(text));
    }
    return {player, *team};
}

SettingCodec seat_list(std::vector<Settings::Match::Seat>& member) {
    using Seat = Settings::Match::Seat;
    const auto read = [&member](const TomlFile::Value& value) {
        const auto* list = std::get_if<Words>(&value);
        if (list == nullptr || std::ssize(*list) > max_seats) {
            throw InputError(R"(it must be up to {} seats, such as ["keys", "hard"])", max_seats);
        }
        std::vector<Seat> seats;
        for (const std::string& text : *list) {
            const Seat seat = parse_seat(text);
            const auto* person = std::get_if<LocalPlayer>(&seat.player);
            if (person != nullptr && *person != LocalPlayer::pad &&
                std::ranges::count(seats, seat.player, &Seat::player) > 0) {
                throw InputError("it names {} twice", label_of(seat.player));
            }
            seats.push_back(seat);
        }
        std::stable_partition(seats.begin(), seats.end(), [](const Seat& seat) {
            return std::holds_alternative<LocalPlayer>(seat.player);
        });
        member = std::move(seats);
    };
    const auto write = [&member] {
        Words texts;
        for (const auto& [player, team] : member) {
            texts.push_back(
                toml_string(label_of(player) + (team == 0 ? "" : fmt::format(" {}", team))));
        }
        return fmt::format("[{}]", fmt::join(texts, ", "));
    };
    return {read, write,
            R"(any of "keys", "wasd", "ijkl", "keypad", "pad", "easy", "normal", "hard")"};
}

SettingCodec mode_list(Modes& member) {
    const auto read = [&member](const TomlFile::Value& value) {
        const auto* list = std::get_if<Words>(&value);
        member =
            read_modes(list != nullptr ? fmt::to_string(fmt::join(*list, ",")) : spelling(value));
    };
    return {read, [&member] { return toml_string(write_modes(member)); },
            fmt::format("any of \"{}\"", fmt::join(mode_names.words, ","))};
}

KeyPair parse_keys(const TomlFile::Value& value, Action action) {
    const auto* list = std::get_if<Words>(&value);
    const Words names = list != nullptr ? *list : Words{spelling(value)};
    KeyPair keys{};
    if (names.empty() && !needs_key(action)) {
        return keys;
    }
    if (names.empty() || names.size() > keys.size() || names.front().empty()) {
        throw InputError(R"(it must be one or two keys, such as ["Up", "W"])");
    }
    for (std::size_t slot = 0; slot < names.size(); ++slot) {
        const Key key = parse_key(names[slot]).value_or(Key::none);
        if (key == Key::none) {
            throw InputError("no key is called \"{}\"{}", excerpt(names[slot]),
                             hint_for(names[slot], key_names()));
        }
        if (key == Key::escape) {
            throw InputError("Escape always opens the menu");
        }
        if (key == keys.front()) {
            throw InputError("it names {} twice", key_name(key));
        }
        keys[slot] = key;
    }
    return keys;
}

SettingCodec key_pair(KeyPair& member, Action action) {
    const auto write = [&member] {
        Words names;
        for (const Key key : member) {
            if (key != Key::none) {
                names.push_back(toml_string(key_name(key)));
            }
        }
        return fmt::format("[{}]", fmt::join(names, ", "));
    };
    return {[&member, action](const TomlFile::Value& value) { member = parse_keys(value, action); },
            write};
}

SettingCodec pad_button(std::optional<PadButton>& member, PadAction action) {
    static constexpr std::string_view none = "none";
    Words words;
    for (std::size_t index = 0; index < pad_button_names.words.size(); ++index) {
        if (can_be_bound(static_cast<PadButton>(index))) {
            words.emplace_back(pad_button_names.words[index]);
        }
    }
    if (!needs_button(action)) {
        words.emplace_back(none);
    }
    const auto parse = [words](std::string_view text) -> std::optional<std::optional<PadButton>> {
        const auto word = find_word(words, text);
        if (!word) {
            return std::nullopt;
        }
        const auto& names = pad_button_names.words;
        const auto place = std::ranges::find(names, *word) - names.begin();
        return std::make_optional(word == none ? std::nullopt
                                               : std::optional(static_cast<PadButton>(place)));
    };
    return codec(member, one_of(words), parse, [](std::optional<PadButton> button) {
        return toml_string(button ? pad_button_names[*button] : none);
    });
}

SettingCodec tune_or_auto(std::optional<Tune>& member) {
    static constexpr std::string_view automatic = "auto";
    Words words(tune_names.words.begin(), tune_names.words.end());
    words.emplace(words.begin(), automatic);
    const auto parse = [words](std::string_view text) -> std::optional<std::optional<Tune>> {
        if (!find_word(words, text)) {
            return std::nullopt;
        }
        return std::make_optional(tune_names.parse(text));
    };
    return codec(member, one_of(words), parse, [](std::optional<Tune> tune) {
        return toml_string(tune ? tune_names[*tune] : automatic);
    });
}

SettingCodec foods_or_all(int& member) {
    static constexpr std::string_view all = "all";
    const auto parse = [](std::string_view text) {
        return lower_case(text) == all ? std::optional(max_food) : parse_integer(text, 1, max_food);
    };
    return codec(
        member, fmt::format("a whole number from 1 to {}, or \"{}\"", max_food, all), parse,
        [](int foods) { return foods == max_food ? toml_string(all) : fmt::to_string(foods); });
}

Words preset_words() {
    Words words;
    for (const Preset& preset : presets) {
        words.emplace_back(preset.name);
    }
    words.emplace_back(custom_preset);
    return words;
}

template <typename Type>
SettingCodec rule_codec(Type& member, RuleField::Limits limits) {
    if constexpr (std::is_same_v<Type, int>) {
        return number(member, limits.least, limits.most);
    } else if constexpr (std::is_same_v<Type, bool>) {
        return boolean(member);
    } else if constexpr (std::is_same_v<Type, Modes>) {
        return mode_list(member);
    } else {
        return choice(member, names_of(member));
    }
}

void add_custom_rule(std::vector<SettingField>& fields, const RuleField& rule, auto& member) {
    fields.push_back({"custom." + rule.name_with_underscores(), rule_codec(member, rule.limits),
                      std::string(rule.setting)});
}

void add_custom_rule(std::vector<SettingField>& fields, const RuleField& rule, BoardSize& size) {
    fields.push_back({"custom.width", rule_codec(size.width, rule.limits),
                      fmt::format("{} across", rule.setting)});
    fields.push_back({"custom.height", rule_codec(size.height, rule.limits),
                      fmt::format("{} down", rule.setting)});
}

}  // namespace

std::string spelling(const TomlFile::Value& value) {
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

std::string field_key(PadAction action) {
    return fmt::format("pad.{}", pad_action_names[action]);
}

std::vector<SettingField> setting_fields(Settings& settings, const BuiltInNames& built_in) {
    Words languages = built_in.languages;
    languages.emplace(languages.begin(), system_language);
    Settings::Trial& trial = settings.trial;
    Settings::Match& match = settings.match;
    Look& look = settings.look;
    Settings::Window& window = settings.window;
    Settings::Sound& sound = settings.sound;
    Settings::Access& access = settings.access;

    // clang-format off
    std::vector<SettingField> fields{
        {"name", short_text(settings.name, max_name_length), "Your name in the scores"},
        {"language", word(settings.language, languages), "The language"},
        {"skin", free_text(settings.skin, built_in.skins), "A skin's name, or its folder in 'single quotes'"},
        {"preset", word(settings.preset, preset_words()), "The round at launch"},
        {"modes", mode_list(settings.modes), "Its modes"},
    };
    for (const RuleField& rule : rule_fields) {
        if (!rule.setting.empty()) {
            std::visit([&](auto member) { add_custom_rule(fields, rule, settings.custom.*member); }, rule.member);
        }
    }
    fields.insert(fields.end(), {
        {"trial.target", foods_or_all(trial.target), "The foods to eat in a time trial"},
        {"trial.ghost", boolean(trial.ghost), "Race the best run's ghost"},
        {"trial.same_food", boolean(trial.same_food), "Food comes as it did in the best run"},
        {"trial.show_keys", boolean(trial.show_keys), "Show the keys as they are pressed"},
        {"match.board", free_text(match.board), R"(The board of a match: a preset, "custom", such as "campaign 12", or a level's file)"},
        {"match.kind", match_kind(match.versus), "How it is decided"},
        {"match.rounds", number(match.bouts, 1, max_bouts), "The rounds that win"},
        {"match.seconds", number(match.seconds, 1, max_race_seconds), "How long a race lasts"},
        {"match.lives", number(match.lives, 1, max_lives), "The crashes that end co-op"},
        {"match.teams", number(match.teams, 0, max_teams), "How many teams, if two or more"},
        {"match.modes", mode_list(match.modes), "Its modes"},
        {"match.seats", seat_list(match.seats), "Who plays, each with a team's number after it or none"},
        {"match.address", short_text(match.address, max_address_length), "The last address typed in Join"},
        {"look.colour", choice(look.colour, colour_names), "The snake's colour"},
        {"look.pattern", choice(look.pattern, pattern_names), "Its pattern"},
        {"look.hat", choice(look.hat, hat_names), "Its hat"},
        {"look.food", choice(look.food, dish_names), "What it eats for apples"},
        {"look.unlock_all", boolean(settings.unlock_all), "Open the whole wardrobe, earned or not"},
        {"window.width", number(window.width, 640, max_window_side), "Points across"},
        {"window.height", number(window.height, 480, max_window_side), "Points down"},
        {"window.full_screen", boolean(window.full_screen), "Fill the screen"},
        {"window.maximised", boolean(window.maximised), "Otherwise, fill the desktop"},
        {"sound.effects", number(sound.effects, 0, 100), "The effects' volume"},
        {"sound.music", number(sound.music, 0, 100), "The music's volume"},
        {"sound.tune", tune_or_auto(sound.tune), "The piece of music"},
        {"sound.muted", boolean(sound.muted), "Silence both"},
        {"access.reduced_motion", boolean(access.reduced_motion), "Less movement on screen"},
        {"access.large_text", boolean(access.large_text), "Larger text"},
        {"access.two_button_steering", boolean(access.two_button_steering), "Left and right turn the snake"},
        {"access.countdown", boolean(access.countdown), "Count down on resume"},
        {"access.step_by_step", boolean(access.step_by_step), "Move only on a press (assisted)"},
        {"access.crash_grace", boolean(access.crash_grace), "Wait for a saving turn (assisted)"},
        {"access.boost_toggle", boolean(access.boost_toggle), "A press turns boost on or off"},
        {"access.rewind_toggle", boolean(access.rewind_toggle), "A press starts or stops a rewind"},
    });
    // clang-format on
    for (std::size_t action = 0; action < settings.keys.size(); ++action) {
        fields.push_back(
            {field_key(static_cast<Action>(action)),
             key_pair(settings.keys[action], static_cast<Action>(action)),
             action == 0
                 ? R"(One or two keys each, by their place on a US keyboard: "W", "Keypad 8")"
                 : ""});
    }
    Settings::Pad& pad = settings.pad;
    fields.push_back(
        {"pad.dead_zone",
         number(pad.dead_zone, Settings::Pad::least_dead_zone, Settings::Pad::most_dead_zone),
         "How far the stick tilts before it steers, in percent"});
    fields.push_back({"pad.rumble", boolean(pad.rumble), "Shake at a bite, a crash or a win"});
    for (std::size_t index = 0; index < pad.buttons.size(); ++index) {
        const auto action = static_cast<PadAction>(index);
        fields.push_back({field_key(action), pad_button(pad.buttons[index], action),
                          index == 0 ? "A button each, by its name on an Xbox pad" : ""});
    }
    return fields;
}

}  // namespace snake::formats
