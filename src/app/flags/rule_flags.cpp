#include <algorithm>
#include <array>
#include <limits>
#include <utility>
#include <variant>

#include "app/flags/flags.hpp"
#include "career/time_trial.hpp"
#include "snake/queries.hpp"
#include "storage/level_folder.hpp"

namespace snake::app {
namespace {

using formats::InputError;
using formats::RuleField;

/// `flags` and those of the table's match rules, or of its others.
std::vector<RuleFlag> with_table_flags(std::vector<RuleFlag> flags, bool of_match) {
    for (const RuleField& rule : formats::rule_fields) {
        if (!rule.flag.name.empty() && (rule.group == formats::RuleGroup::match) == of_match) {
            flags.push_back({rule.flag, &rule});
        }
    }
    std::ranges::stable_sort(flags, {}, [](const RuleFlag& each) { return each.flag.position; });
    return flags;
}

std::string expected_value(const RuleField& rule) {
    const auto [least, most] = rule.limits;
    if (std::holds_alternative<BoardSize Rules::*>(rule.member)) {
        return fmt::format("a size from {0}x{0} to {1}x{1}", least, most);
    }
    const std::string words = rule.choices(" or ");
    return words.empty() ? fmt::format("a whole number from {} to {}", least, most) : words;
}

void read_rule_flag(const RuleField& rule, std::string_view text, Rules& rules) {
    try {
        if (rule.read(text, rules) && rule.is_within_limits(rules)) {
            return;
        }
    } catch (const InputError& error) {
        throw InputError("{}: {}", rule.flag.name, error.what());
    }
    refuse_flag(rule.flag.name, text, expected_value(rule));
}

void read_rule_flags(const TypedFlags& flags, const std::vector<RuleFlag>& group, Rules& rules) {
    for (const auto& [flag, rule] : group) {
        if (const auto& text = flags[flag.name]; text && rule != nullptr) {
            read_rule_flag(*rule, *text, rules);
        }
    }
}

void read_speed_flags(const TypedFlags& flags, Rules& rules) {
    const auto& speed = flags["--speed"];
    if (flags["--step-ms"]) {
        if (speed) {
            throw InputError("--speed and --step-ms cannot be used together");
        }
        rules.rising_speed = false;
    } else if (speed) {
        rules.rising_speed = formats::lower_case(*speed) == "rising";
        if (const auto level =
                formats::parse_integer<std::size_t>(*speed, 1, speed_level_ms.size())) {
            rules.step_ms = speed_level_ms[*level - 1];
        } else if (!rules.rising_speed) {
            refuse_flag("--speed", *speed, "a level from 1 to 5, or rising");
        }
    }
}

void read_target_flag(const TypedFlags& flags, Rules& rules) {
    const auto& text = flags["--target"];
    if (!text) {
        return;
    }
    const auto foods = formats::parse_integer(*text, 1, max_food);
    if (!foods && formats::lower_case(*text) != "all") {
        refuse_flag("--target", *text,
                    fmt::format("a number of foods from 1 to {}, or all", max_food));
    }
    if (!counts_foods(rules.goal)) {
        throw InputError("--target: the level's goal is '{}', which counts no foods",
                         formats::goal_names[rules.goal]);
    }
    if (!foods && rules.goal == Goal::exit && rules.food > 0) {
        throw InputError("--target: the level's food never runs out, so its exit needs a number");
    }
    rules.target = foods.value_or(rules.food > 0 ? career::all_foods : 0);
}

Rules preset_rules(std::string_view name) {
    const auto rules = find_preset(formats::lower_case(name));
    if (!rules) {
        std::array<std::string_view, presets.size()> names;
        std::ranges::transform(presets, names.begin(), &Preset::name);
        refuse_name("--preset", name, names);
    }
    return *rules;
}

formats::Level level_or_preset(const TypedFlags& flags) {
    const auto& preset = flags["--preset"];
    return flags.level.value_or(formats::Level{{preset ? preset_rules(*preset) : Rules{}}});
}

/// Whether a win takes as many steps in both, which speed has no part in.
bool has_the_same_par(const Setup& setup, Setup other) {
    other.rules.step_ms = setup.rules.step_ms;
    other.rules.rising_speed = setup.rules.rising_speed;
    return setup == other;
}

screens::RoundChoice round_on(const formats::Level& level, const TypedFlags& flags) {
    screens::RoundChoice round{.setup = level.setup,
                               .fixed_seed = level.fixed_seed,
                               .level_modes = level.setup.rules.modes,
                               .author = level.author};
    Setup& setup = round.setup;
    if (flags["--food"] && setup.rules.food == 0) {
        throw InputError("--food: the level serves none, and has all of its food on its map");
    }
    if (flags["--mode"] && setup.rules.puzzle) {
        throw InputError("--mode: a puzzle has only its own modes");
    }
    read_rule_flags(flags, round_flags(), setup.rules);
    read_speed_flags(flags, setup.rules);
    read_target_flag(flags, setup.rules);
    setup.rules.modes.add(level.setup.rules.modes);
    if (has_the_same_par(level.setup, setup)) {
        round.par = level.par;
    }
    if (const auto seed =
            flags.number<std::uint64_t>("--seed", 0, std::numeric_limits<std::uint64_t>::max())) {
        setup.seed = *seed;
        round.fixed_seed = true;
    } else if (!round.fixed_seed) {
        setup.seed = 1;
    }
    if (flags.autopilot) {
        give_first_seat(setup, formats::BotKind::autopilot);
    }
    return round;
}

}  // namespace

std::vector<RuleFlag> round_flags() {
    // Their positions are counted together with those in `rule_fields`.
    return with_table_flags(
        {{{1, "--preset", "NAME", "classic, walled, orchard, pocket, endless or garden"}},
         {{6, "--speed", "1-5|rising", "A speed level, or rising speed"}},
         {{8, "--level", "FILE", "A .snakelevel, .gnl or .nsnake file"}},
         {{10, "--target", "N|all", "Race alone to N foods, or to a full board"}},
         {{99, "--seed", "N", "The same seed gives the same food"}}},
        false);
}

std::vector<RuleFlag> match_flags() {
    return with_table_flags({{{5, "--teams", "N", "Deal the seats into 2 to 4 teams"}}}, true);
}

bool any_given(const TypedFlags& flags, const std::vector<RuleFlag>& group) {
    return std::ranges::any_of(
        group, [&](const RuleFlag& each) { return flags[each.flag.name].has_value(); });
}

bool has_rule_flags(const TypedFlags& flags) {
    return flags.autopilot || any_given(flags, round_flags());
}

std::optional<formats::Level> level_from(const TypedFlags& flags) {
    const auto& file = flags["--level"];
    if (!file) {
        return std::nullopt;
    }
    if (flags["--preset"] || flags["--board"]) {
        throw InputError("--level brings its own board, so it takes no {}",
                         flags["--board"] ? "--board" : "--preset");
    }
    return storage::load_level(formats::to_path(*file));
}

screens::RoundChoice round_from(const TypedFlags& flags) {
    return round_on(level_or_preset(flags), flags);
}

screens::RoundChoice match_round_from(const TypedFlags& flags) {
    if (flags["--target"]) {
        throw InputError("--target is for a snake alone; a match is won by --match last or race");
    }
    formats::Level level = level_or_preset(flags);
    level.setup = bare_maze(std::move(level.setup));
    screens::RoundChoice round = round_on(level, flags);
    Rules& rules = round.setup.rules;
    rules.versus = Versus::last_alive;
    read_rule_flags(flags, match_flags(), rules);
    if (flags["--rounds"] && rules.versus != Versus::last_alive) {
        throw InputError("--rounds needs --match last");
    }
    if (flags["--seconds"] && rules.versus != Versus::score_race) {
        throw InputError("--seconds needs --match race");
    }
    if (flags["--lives"] && rules.versus != Versus::co_op) {
        throw InputError("--lives needs --match coop");
    }
    return round;
}

int teams_from(const TypedFlags& flags, Versus versus) {
    if (flags["--teams"] && versus == Versus::co_op) {
        throw InputError("--teams needs --match last or race; in coop all are one team");
    }
    return flags.number("--teams", 2, max_teams).value_or(0);
}

void give_first_seat(Setup& setup, formats::BotKind bot) {
    std::vector<formats::Player> players = formats::players_of(setup);
    players.front() = bot;
    formats::seat_players(setup, players);
}

}  // namespace snake::app
