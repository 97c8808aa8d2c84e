#include "formats/settings/codecs.hpp"

#include <algorithm>
#include <span>
#include <variant>

#include "formats/near_miss.hpp"
#include "formats/rule_fields.hpp"
#include "formats/toml_statement.hpp"

namespace snake::formats {
namespace {

std::optional<std::string> find_word(const Words& words, std::string_view text) {
    const auto found = std::ranges::find(words, lower_case(text), lower_case);
    return found != words.end() ? std::optional(*found) : std::nullopt;
}

/// Such as "wasd" or, with a team, "hard 2".
Settings::Match::Seat parse_seat(std::string_view text) {
    std::string_view rest = trimmed(text);
    const Player player = parse_player(take_front(rest, rest.find(' ')));
    const auto team = rest.empty() ? 0 : parse_integer(trimmed(rest), 1, max_teams);
    if (std::holds_alternative<NamedPlayer>(player) || player == Player(BotKind::autopilot) ||
        player == Player(BotKind::program) || !team) {
        throw InputError("\"{}\" is no seat", excerpt(text));
    }
    return {player, *team};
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

SettingCodec word(std::string& member, const Words& words) {
    return codec(
        member, one_of(words), [words](std::string_view text) { return find_word(words, text); },
        toml_string);
}

SettingCodec free_text(std::string& member, const Words& known) {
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

}  // namespace snake::formats
