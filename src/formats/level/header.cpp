#include "formats/level/header.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <vector>

#include <fmt/ranges.h>

#include "formats/near_miss.hpp"
#include "formats/placed_text.hpp"
#include "formats/rule_fields.hpp"
#include "snake/queries.hpp"

namespace snake::formats {
namespace {

[[noreturn]] void refuse_level_value(std::string_view expected, std::string_view value) {
    throw InputError("expected {}, not '{}'", expected, excerpt(value));
}

template <typename Integer>
Integer number_between(std::string_view value, Integer least, Integer most) {
    const auto number = parse_integer(value, least, most);
    if (!number) {
        refuse_level_value(fmt::format("a number from {} to {}", least, most), value);
    }
    return *number;
}

/// Two whole numbers, with a comma or spaces between them.
template <typename Integer>
std::optional<std::array<Integer, 2>> number_pair(std::string_view value) {
    const auto first = parse_integer<Integer>(take_digits(value));
    value = trimmed(value);
    const auto second =
        parse_integer<Integer>(trimmed(value.substr(value.starts_with(',') ? 1 : 0)));
    return first && second ? std::optional(std::array{*first, *second}) : std::nullopt;
}

void read_speed(std::string_view value, Rules& rules) {
    const std::string word = lower_case(value);
    if (word == "rising") {
        rules.rising_speed = true;
    } else if (word.ends_with("ms")) {
        value.remove_suffix(2);
        rules.step_ms = number_between(trimmed(value), min_step_ms, max_step_ms);
    } else if (const auto speed = parse_integer<std::size_t>(word, 1, speed_level_ms.size())) {
        rules.step_ms = speed_level_ms[*speed - 1];
    } else {
        refuse_level_value("1 to 5, rising, or a step such as 90 ms", value);
    }
}

std::string write_speed(const Rules& rules) {
    if (rules.rising_speed) {
        return "rising";
    }
    const auto speed = speed_level(rules.step_ms);
    return speed ? std::to_string(*speed) : fmt::format("{} ms", rules.step_ms);
}

Par read_par(std::string_view value, int version) {
    if (const auto only = parse_integer<std::int64_t>(value);
        only > 0 && version >= level_format_with_pieces) {
        return {*only, *only};
    }
    const auto steps = number_pair<std::int64_t>(value);
    if (!steps || steps->back() < 1 || steps->back() > steps->front()) {
        refuse_level_value("the steps for two stars, then no more for three, such as 220 180",
                           value);
    }
    return {steps->front(), steps->back()};
}

Warp read_listed_warp(std::string_view value) {
    if (const std::size_t arrow = value.find('>'); arrow != std::string_view::npos) {
        const auto entry = number_pair<int>(value.substr(0, arrow));
        const auto exit = number_pair<int>(trimmed(value.substr(arrow + 1)));
        if (entry && exit) {
            return {{entry->front(), entry->back()}, Cell{exit->front(), exit->back()}};
        }
    }
    refuse_level_value("two cells, such as 3,1 > 8,4", value);
}

std::string write_par(const Level& level) {
    if (!level.par) {
        return "";
    }
    const auto [two_stars, three_stars] = *level.par;
    return level.setup.rules.puzzle && two_stars == three_stars
               ? std::to_string(three_stars)
               : fmt::format("{} {}", two_stars, three_stars);
}

Placed read_listed_piece(std::string_view value) {
    const std::size_t word = std::min(value.find_first_not_of("0123456789, "), value.size());
    const auto cell = number_pair<int>(trimmed(value.substr(0, word)));
    const auto placed =
        cell ? parse_placed(value.substr(word), {cell->front(), cell->back()}) : std::nullopt;
    if (!placed) {
        refuse_level_value(fmt::format("a cell and one of {}, such as 3,1 door 2 or 3,1 arrow up",
                                       fmt::join(placed_names.words, ", ")),
                           value);
    }
    return *placed;
}

template <typename Enum, std::size_t Count>
Enum one_of(const Names<Enum, Count>& names, std::string_view word) {
    const auto value = names.parse(word);
    if (!value) {
        throw InputError("expected {}, not '{}'{}", fmt::join(names.words, " or "), excerpt(word),
                         hint_for(word, names.words));
    }
    return *value;
}

void read_rivals(std::string_view value, Setup& setup) {
    constexpr Names<BotKind, 3> strengths{{"easy", "normal", "hard"}};
    std::vector<BotKind> rivals;
    while (!value.empty() || rivals.empty()) {
        if (std::ssize(rivals) == max_seats - 1) {
            throw InputError("a level has at most {} rivals", rivals.size());
        }
        rivals.push_back(one_of(strengths, take_front(value, value.find_first_of(", "))));
        take_front(value, value.find_first_not_of(", "));
    }
    seat_rivals(setup, rivals);
}

std::string write_rivals(const Setup& setup) {
    std::string text;
    for (const BotKind rival : rivals_of(setup)) {
        text.append(text.empty() ? "" : ", ").append(bot_names[rival]);
    }
    return text;
}

std::string read_words(std::string_view value) {
    const std::string plain = with_plain_spaces(value);
    if (count_characters(value) > max_level_name) {
        value = trimmed(plain);
    }
    if (count_characters(value) > max_level_name) {
        refuse_level_value(fmt::format("at most {} characters", max_level_name), value);
    }
    return as_level_name(value);
}

/// A puzzle is served none, nor is a level that places its own.
int default_food(const Setup& setup) {
    const auto feeds = [](const Placed& placed) {
        return placed.kind == Placed::Kind::food || placed.kind == Placed::Kind::goal;
    };
    return setup.rules.puzzle || std::ranges::any_of(setup.placed, feeds) ? 0 : Rules{}.food;
}

void read_level_rule(const RuleField& rule, std::string_view value, Rules& rules) {
    if (!rule.read(value, rules, rule.level.bool_names) || !rule.is_within_limits(rules)) {
        const std::string words = rule.choices(" or ", rule.level.bool_names);
        const auto [least, most] = rule.limits;
        refuse_level_value(
            words.empty() ? fmt::format("a number from {} to {}", least, most) : words, value);
    }
}

struct HeaderLine {
    int position = 0;  ///< Counted together with the positions in `rule_fields`.
    std::string_view key;
    std::string value;
};

/// Every key, in the order of the file.
std::vector<HeaderLine> header_lines(const Level& level) {
    const Setup& setup = level.setup;
    std::vector<HeaderLine> lines{
        {1, "name", as_level_name(setup.level_name)},
        {1, "author", as_level_name(level.author)},
        {1, "scenery", std::string(setup.scenery ? scenery_names[*setup.scenery] : "")},
        {4, "speed", write_speed(setup.rules)},
        {13, "rival", write_rivals(setup)},
        {98, "seed", level.fixed_seed ? std::to_string(setup.seed) : ""},
        {99, "par", write_par(level)}};
    for (const RuleField& rule : rule_fields) {
        if (const auto& [position, key, bool_names] = rule.level; !key.empty()) {
            lines.push_back({position, key, rule.write(setup.rules, bool_names)});
        }
    }
    std::ranges::stable_sort(lines, {}, &HeaderLine::position);
    return lines;
}

[[noreturn]] void refuse_unknown_key(std::string_view key) {
    std::vector<std::string_view> keys;
    for (const HeaderLine& line : header_lines({})) {
        keys.push_back(line.key);
    }
    keys.insert(keys.end(), {"warp", "piece", "map"});
    throw InputError("not one of the keys {}{}", fmt::join(keys, ", "), hint_for(key, keys));
}

bool is_key_of_second_format(std::string_view key) {
    constexpr auto keys = std::to_array<std::string_view>(
        {"author", "scenery", "goal", "steps", "puzzle", "rival", "piece"});
    return std::ranges::count(keys, key) > 0;
}

void read_level_key(std::string_view key, std::string_view value, int version, Level& level) {
    const auto rule =
        std::ranges::find(rule_fields, key, [](const RuleField& each) { return each.level.name; });
    if (key == "name") {
        level.setup.level_name = read_words(value);
    } else if (key == "author") {
        level.author = read_words(value);
    } else if (key == "scenery") {
        level.setup.scenery = one_of(scenery_names, value);
    } else if (key == "rival") {
        read_rivals(value, level.setup);
    } else if (key == "food" && version >= level_format_with_pieces) {
        level.setup.rules.food = number_between(value, 0, max_food);
    } else if (key == "speed") {
        read_speed(value, level.setup.rules);
    } else if (key == "seed") {
        level.setup.seed = number_between(value, {}, std::numeric_limits<std::uint64_t>::max());
        level.fixed_seed = true;
    } else if (key == "par") {
        level.par = read_par(value, version);
    } else if (!key.empty() && rule != rule_fields.end()) {
        read_level_rule(*rule, value, level.setup.rules);
    } else {
        refuse_unknown_key(key);
    }
}

}  // namespace

void LevelHeader::complete() {
    if (!lines_by_key.contains("food")) {
        level.setup.rules.food = default_food(level.setup);
    }
}

LevelHeader read_level_header(std::span<const LevelLine> lines, int version) {
    LevelHeader header;
    for (const LevelLine& line : lines) {
        const auto entry = level_entry(line);
        if (!entry) {
            throw LevelError(line, "expected 'key: value' or 'map:', not '{}'", excerpt(line.text));
        }
        const std::string_view value = entry->key == "name" || entry->key == "author"
                                           ? typed_name(line)
                                           : entry->before_comment();
        try {
            if (version < level_format_with_pieces && is_key_of_second_format(entry->key)) {
                throw InputError("this key {}", second_format_advice);
            }
            if (entry->key == "piece") {
                header.listed_pieces.push_back({read_listed_piece(value), line});
            } else if (entry->key == "warp") {
                const Warp warp = read_listed_warp(value);
                if (!header.listed_warps.insert({warp.entry, {warp, line}}).second) {
                    throw InputError("an earlier line has this entry too");
                }
            } else if (header.lines_by_key.emplace(entry->key, line).second) {
                read_level_key(entry->key, value, version, header.level);
            } else {
                throw InputError("an earlier line has this key too");
            }
        } catch (const InputError& error) {
            throw LevelError(line, "{}: {}", excerpt(entry->key), error.what());
        }
    }
    return header;
}

std::string write_level_header(const Level& level) {
    const std::vector<HeaderLine> lines = header_lines(level);
    Level plain;
    plain.setup.rules.food = default_food(level.setup);
    const std::vector<HeaderLine> defaults = header_lines(plain);
    std::string text;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].value != defaults[index].value) {
            text += fmt::format("{}: {}\n", lines[index].key, lines[index].value);
        }
    }
    return text;
}

}  // namespace snake::formats
