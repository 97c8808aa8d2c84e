#include "formats/level/keys.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include <fmt/format.h>

#include "formats/decode.hpp"
#include "formats/mode_list.hpp"
#include "formats/names.hpp"
#include "formats/text.hpp"
#include "snake/queries.hpp"

namespace snake::formats {
namespace {

constexpr Names<bool, 2> fruit_choices{{"apples", "mixed"}};

[[noreturn]] void refuse_level_value(std::string_view expected, std::string_view value) {
    throw InputError(fmt::format("expected {}, not '{}'", expected, excerpt(value)));
}

template <typename Integer>
Integer number_between(std::string_view value, Integer least, Integer most) {
    const auto number = parse_integer<Integer>(trimmed(value));
    if (!number || *number < least || *number > most) {
        refuse_level_value(fmt::format("a number from {} to {}", least, most), trimmed(value));
    }
    return *number;
}

template <typename Enum, std::size_t Count>
Enum word_among(const Names<Enum, Count>& names, std::string_view value) {
    const auto parsed = names.parse(value);
    if (!parsed) {
        refuse_level_value(fmt::format("{}", fmt::join(names.words, " or ")), value);
    }
    return *parsed;
}

struct LevelKey {
    std::string_view name;
    void (*read)(std::string_view value, Level& level);
    std::string (*write)(const Level& level);
};

template <auto Member, int Least, int Most>
constexpr LevelKey number_key(std::string_view name) {
    return {name,
            [](std::string_view value, Level& level) {
                level.setup.rules.*Member = number_between(value, Least, Most);
            },
            [](const Level& level) { return std::to_string(level.setup.rules.*Member); }};
}

template <auto Member, const auto& Words>
constexpr LevelKey word_key(std::string_view name) {
    return {name,
            [](std::string_view value, Level& level) {
                level.setup.rules.*Member = word_among(Words, value);
            },
            [](const Level& level) { return std::string(Words[level.setup.rules.*Member]); }};
}

void read_name(std::string_view value, Level& level) {
    if (count_characters(value) > max_level_name) {
        refuse_level_value(fmt::format("at most {} characters", max_level_name), value);
    }
    level.setup.level_name = as_level_name(value);
}

std::string write_name(const Level& level) {
    return as_level_name(level.setup.level_name);
}

void read_speed(std::string_view value, Level& level) {
    Rules& rules = level.setup.rules;
    const std::string word = lower_case(value);
    const auto speed = parse_integer<std::size_t>(word);
    if (word == "rising") {
        rules.rising_speed = true;
    } else if (word.ends_with("ms")) {
        rules.step_ms = number_between(value.substr(0, value.size() - 2), min_step_ms, max_step_ms);
    } else if (speed && *speed >= 1 && *speed <= speed_level_ms.size()) {
        rules.step_ms = speed_level_ms[*speed - 1];
    } else {
        refuse_level_value("1 to 5, rising, or a step such as 90 ms", value);
    }
}

std::string write_speed(const Level& level) {
    const Rules& rules = level.setup.rules;
    if (rules.rising_speed) {
        return "rising";
    }
    const auto speed = speed_level(rules.step_ms);
    return speed ? std::to_string(*speed) : fmt::format("{} ms", rules.step_ms);
}

void read_seed(std::string_view value, Level& level) {
    level.setup.seed = number_between(value, {}, std::numeric_limits<std::uint64_t>::max());
    level.fixed_seed = true;
}

std::string write_seed(const Level& level) {
    return level.fixed_seed ? std::to_string(level.setup.seed) : std::string();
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

void read_par(std::string_view value, Level& level) {
    const auto steps = number_pair<std::int64_t>(value);
    if (!steps || steps->back() < 1 || steps->back() > steps->front()) {
        refuse_level_value("the steps for two stars, then no more for three, such as 220 180",
                           value);
    }
    level.par = {steps->front(), steps->back()};
}

std::string write_par(const Level& level) {
    return level.par ? fmt::format("{} {}", level.par->two_stars, level.par->three_stars)
                     : std::string();
}

constexpr std::array level_keys{
    LevelKey{"name", read_name, write_name},
    word_key<&Rules::edges, edges_names>("edges"),
    number_key<&Rules::target, 0, max_food>("target"),
    LevelKey{"speed", read_speed, write_speed},
    number_key<&Rules::length, 1, max_board_side>("length"),
    word_key<&Rules::heading, direction_names>("heading"),
    number_key<&Rules::food, 1, max_food>("food"),
    word_key<&Rules::mixed_fruit, fruit_choices>("fruit"),
    LevelKey{
        "modes",
        [](std::string_view value, Level& level) { level.setup.rules.modes = read_modes(value); },
        [](const Level& level) { return write_modes(level.setup.rules.modes); }},
    LevelKey{"seed", read_seed, write_seed},
    LevelKey{"par", read_par, write_par},
};

}  // namespace

void read_level_key(const LevelEntry& entry, Level& level) {
    const auto key = std::ranges::find(level_keys, entry.key, &LevelKey::name);
    if (key == level_keys.end()) {
        std::array<std::string_view, level_keys.size()> names;
        std::ranges::transform(level_keys, names.begin(), &LevelKey::name);
        throw InputError(fmt::format("not one of the keys {}, warp, map", fmt::join(names, ", ")));
    }
    key->read(key->name == "name" ? entry.value : entry.before_comment(), level);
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

std::string write_level_keys(const Level& level) {
    std::string text;
    for (const LevelKey& key : level_keys) {
        if (const std::string value = key.write(level); value != key.write(Level{})) {
            text += fmt::format("{}: {}\n", key.name, value);
        }
    }
    return text;
}

}  // namespace snake::formats
