#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <string>
#include <string_view>
#include <variant>

#include "formats/names.hpp"
#include "snake/rules.hpp"

namespace snake::formats {

/// Replays and `--help` list each group apart, and `snake scores` leaves out the last.
enum class RuleGroup : std::uint8_t { board, goal, match };

/// One member of `Rules`, and how each format spells it. A format with no spelling lacks the rule.
struct RuleField {
    /// Of a number, of a board's sides, or of an enum's values.
    struct Limits {
        int least = 0;
        int most = std::numeric_limits<int>::max();
    };

    struct LevelKey {
        int position = 0;  ///< Among the keys of a `.snakelevel`.
        std::string_view name;
        Names<bool, 2> bool_names = yes_no_names;
    };

    struct Flag {
        int position = 0;  ///< In `--help`.
        std::string_view name;
        std::string_view value_name;
        std::string_view help;  ///< "{}" stands for the words that it takes.
    };

    std::string_view name;  ///< In replays. Settings and `snake scores` put '_' for '-'.
    std::variant<int Rules::*, bool Rules::*, BoardSize Rules::*, Modes Rules::*, Edges Rules::*,
                 Direction Rules::*, Versus Rules::*, Goal Rules::*>
        member;
    RuleGroup group{};
    Limits limits;
    LevelKey level;
    Flag flag;
    std::string_view setting;  ///< Its comment under `[custom]` in the settings.

    std::string name_with_underscores() const;

    /// Such as "3", "yes", "34x24" or "bonus,fog".
    std::string write(const Rules& rules, const Names<bool, 2>& bool_names = yes_no_names) const;

    /// Returns whether it understood. Ignores `limits`. Throws `InputError` as `read_modes` does.
    bool read(std::string_view text, Rules& rules,
              const Names<bool, 2>& bool_names = yes_no_names) const;

    bool is_within_limits(const Rules& rules) const;

    /// The words that it takes, with `separator` between them. Empty for a number or a size.
    std::string choices(std::string_view separator,
                        const Names<bool, 2>& bool_names = yes_no_names) const;
};

// A replay leaves out a rule that is at its default, and its text keys the score tables. So add
// rows, but change no name, default or order.
// clang-format off
inline constexpr auto rule_fields = std::to_array<RuleField>({
    {.name = "board", .member = &Rules::board, .limits = {min_board_side, max_board_side},
     .flag = {2, "--board", "WxH", "From 2x2 to 256x256"}, .setting = "Cells"},
    {.name = "edges", .member = &Rules::edges, .level = {2, "edges"},
     .flag = {3, "--edges", "wrap|walls", "What happens at the board's edge"},
     .setting = "The board's edges"},
    {.name = "length", .member = &Rules::length, .limits = {1, max_board_side},
     .level = {5, "length"}, .flag = {4, "--length", "N", "The snake's length at the start"}},
    {.name = "heading", .member = &Rules::heading, .level = {6, "heading"}},
    {.name = "step-ms", .member = &Rules::step_ms, .limits = {min_step_ms, max_step_ms},
     .flag = {7, "--step-ms", "N", "An exact step, from 20 to 1000 ms"},
     .setting = "Milliseconds a step"},
    {.name = "rising-speed", .member = &Rules::rising_speed,
     .setting = "Speed up with food, in place of step_ms"},
    {.name = "food", .member = &Rules::food, .limits = {1, max_food}, .level = {7, "food"},
     .flag = {5, "--food", "N", "How many foods lie on the board"},
     .setting = "Foods on the board at once"},
    {.name = "mixed-fruit", .member = &Rules::mixed_fruit,
     .level = {8, "fruit", {{"apples", "mixed"}}}, .setting = "Three fruits in place of apples"},

    {.name = "modes", .member = &Rules::modes, .group = RuleGroup::goal, .level = {9, "modes"},
     .flag = {9, "--mode", "A,B", "Any of {}"}},
    {.name = "target", .member = &Rules::target, .group = RuleGroup::goal, .limits = {0, max_food},
     .level = {3, "target"}},
    {.name = "goal", .member = &Rules::goal, .group = RuleGroup::goal, .level = {10, "goal"}},
    {.name = "steps-to-last", .member = &Rules::steps_to_last, .group = RuleGroup::goal,
     .limits = {0, max_steps_to_last}, .level = {11, "steps"}},
    {.name = "puzzle", .member = &Rules::puzzle, .group = RuleGroup::goal, .level = {12, "puzzle"}},

    {.name = "match", .member = &Rules::versus, .group = RuleGroup::match,
     .limits = {static_cast<int>(Versus::last_alive)},
     .flag = {1, "--match", "last|race|coop", "Last snake alive, a race for points, or one score for all"}},
    {.name = "rounds", .member = &Rules::bouts, .group = RuleGroup::match, .limits = {1, max_bouts},
     .flag = {2, "--rounds", "N", "The rounds that win, with last"}},
    {.name = "seconds", .member = &Rules::seconds, .group = RuleGroup::match,
     .limits = {1, max_race_seconds}, .flag = {3, "--seconds", "N", "How long a race lasts"}},
    {.name = "lives", .member = &Rules::lives, .group = RuleGroup::match,
     .limits = {1, max_lives}, .flag = {4, "--lives", "N", "The crashes that end it, with coop"}},
});
// clang-format on

/// Such as "bonus,fog".
std::string write_modes(Modes modes);

/// Names in any order and letter case, with commas or spaces between them. Throws `InputError`,
/// naming the word that is no mode, or the two modes that clash.
Modes read_modes(std::string_view text);

}  // namespace snake::formats
