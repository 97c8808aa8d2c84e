#include "app/flags/rule_flags.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "app/flags/flag_values.hpp"
#include "bots/bot.hpp"
#include "formats/input_error.hpp"
#include "formats/mode_list.hpp"
#include "formats/names.hpp"
#include "snake/queries.hpp"
#include "storage/level_folder.hpp"

namespace snake::app {
namespace {

using formats::lower_case;
using formats::parse_integer;

Rules preset(std::string_view name) {
    const auto rules = find_preset(lower_case(name));
    if (!rules) {
        std::array<std::string_view, presets.size()> names;
        std::ranges::transform(presets, names.begin(), &Preset::name);
        refuse_name("--preset", name, names);
    }
    return *rules;
}

BoardSize board(std::string_view text) {
    const auto side = [text](std::string_view digits) {
        const int value = parse_integer<int>(digits).value_or(0);
        if (value < min_board_side || value > max_board_side) {
            refuse("--board", text,
                   fmt::format("a size from {0}x{0} to {1}x{1}", min_board_side, max_board_side));
        }
        return value;
    };
    const std::size_t cross = text.find_first_of("xX");
    return {side(text.substr(0, cross)),
            side(cross == std::string_view::npos ? "" : text.substr(cross + 1))};
}

Edges edges(std::string_view text) {
    const auto value = formats::edges_names.parse(text);
    if (!value) {
        refuse("--edges", text, "wrap or walls");
    }
    return *value;
}

void set_speed(Rules& rules, std::string_view text) {
    const int level = parse_integer<int>(text).value_or(0);
    if (level >= 1 && level <= std::ssize(speed_level_ms)) {
        rules.step_ms = speed_level_ms[level - 1];
        rules.rising_speed = false;
    } else if (lower_case(text) == "rising") {
        rules.rising_speed = true;
    } else {
        refuse("--speed", text, "a level from 1 to 5, or rising");
    }
}

Modes modes(std::string_view text) {
    try {
        return formats::read_modes(text);
    } catch (const formats::InputError& error) {
        throw formats::InputError(fmt::format("--mode: {}", error.what()));
    }
}

formats::Level starting_point(const RuleFlags& flags) {
    if (!flags.level) {
        return {{flags.preset ? preset(*flags.preset) : Rules{}}};
    }
    if (flags.preset || flags.board) {
        throw formats::InputError(fmt::format("--level brings its own board, so it takes no {}",
                                              flags.board ? "--board" : "--preset"));
    }
    return storage::load_level(formats::to_path(*flags.level));
}

void apply(const RuleFlags& flags, Rules& rules) {
    if (flags.board) {
        rules.board = board(*flags.board);
    }
    if (flags.edges) {
        rules.edges = edges(*flags.edges);
    }
    if (flags.length) {
        rules.length = number("--length", *flags.length, 1, max_board_side);
    }
    if (flags.food) {
        rules.food = number("--food", *flags.food, 1, max_food);
    }
    if (flags.speed && flags.step_ms) {
        throw formats::InputError("--speed and --step-ms cannot be used together");
    }
    if (flags.speed) {
        set_speed(rules, *flags.speed);
    }
    if (flags.step_ms) {
        rules.step_ms = number("--step-ms", *flags.step_ms, min_step_ms, max_step_ms);
        rules.rising_speed = false;
    }
}

}  // namespace

screens::RoundChoice round_from(const RuleFlags& flags) {
    screens::RoundChoice round =
        screens::choice_of(starting_point(flags), flags.modes ? modes(*flags.modes) : Modes{});
    apply(flags, round.setup.rules);
    if (flags.seed) {
        round.setup.seed = number<std::uint64_t>("--seed", *flags.seed, 0,
                                                 std::numeric_limits<std::uint64_t>::max());
        round.fixed_seed = true;
    } else if (!round.fixed_seed) {
        round.setup.seed = 1;
    }
    if (flags.autopilot) {
        round.setup.players = {std::string(formats::bot_names[formats::BotKind::autopilot])};
    }
    return round;
}

}  // namespace snake::app
