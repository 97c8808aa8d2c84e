#include "formats/level/header.hpp"

#include <algorithm>
#include <array>
#include <limits>
#include <set>
#include <vector>

#include <fmt/ranges.h>

#include "formats/near_miss.hpp"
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

Par read_par(std::string_view value) {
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
    const auto& [setup, fixed_seed, par, warnings] = level;
    std::vector<HeaderLine> lines{
        {1, "name", as_level_name(setup.level_name)},
        {4, "speed", write_speed(setup.rules)},
        {98, "seed", fixed_seed ? std::to_string(setup.seed) : ""},
        {99, "par", par ? fmt::format("{} {}", par->two_stars, par->three_stars) : ""}};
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
    keys.insert(keys.end(), {"warp", "map"});
    throw InputError("not one of the keys {}{}", fmt::join(keys, ", "), hint_for(key, keys));
}

void read_level_key(std::string_view key, std::string_view value, Level& level) {
    const auto rule =
        std::ranges::find(rule_fields, key, [](const RuleField& each) { return each.level.name; });
    if (key == "name") {
        const std::string plain = with_plain_spaces(value);
        if (count_characters(value) > max_level_name) {
            value = trimmed(plain);
        }
        if (count_characters(value) > max_level_name) {
            refuse_level_value(fmt::format("at most {} characters", max_level_name), value);
        }
        level.setup.level_name = as_level_name(value);
    } else if (key == "speed") {
        read_speed(value, level.setup.rules);
    } else if (key == "seed") {
        level.setup.seed = number_between(value, {}, std::numeric_limits<std::uint64_t>::max());
        level.fixed_seed = true;
    } else if (key == "par") {
        level.par = read_par(value);
    } else if (!key.empty() && rule != rule_fields.end()) {
        read_level_rule(*rule, value, level.setup.rules);
    } else {
        refuse_unknown_key(key);
    }
}

}  // namespace

LevelHeader read_level_header(std::span<const LevelLine> lines) {
    LevelHeader header;
    std::set<std::string> keys;
    for (const LevelLine& line : lines) {
        const auto entry = level_entry(line);
        if (!entry) {
            throw LevelError(line, "expected 'key: value' or 'map:', not '{}'", excerpt(line.text));
        }
        const std::string_view value =
            entry->key == "name" ? typed_name(line) : entry->before_comment();
        try {
            if (entry->key == "warp") {
                const Warp warp = read_listed_warp(value);
                if (!header.listed_warps.insert({warp.entry, {warp, line}}).second) {
                    throw InputError("an earlier line has this entry too");
                }
            } else if (keys.insert(entry->key).second) {
                read_level_key(entry->key, value, header.level);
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
    const std::vector<HeaderLine> defaults = header_lines({});
    std::string text;
    for (std::size_t index = 0; index < lines.size(); ++index) {
        if (lines[index].value != defaults[index].value) {
            text += fmt::format("{}: {}\n", lines[index].key, lines[index].value);
        }
    }
    return text;
}

}  // namespace snake::formats
