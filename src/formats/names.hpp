#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "formats/text.hpp"
#include "snake/state.hpp"

namespace snake::formats {

/// The words that flags and files use for an enum's values, in the order of the enum.
template <typename Enum, std::size_t Count>
struct Names {
    std::array<std::string_view, Count> words;

    constexpr std::string_view operator[](Enum value) const {
        return words[static_cast<std::size_t>(value)];
    }

    /// Ignores letter case.
    std::optional<Enum> parse(std::string_view text) const {
        const std::string word = lower_case(text);
        for (std::size_t index = 0; index < Count; ++index) {
            if (words[index] == word) {
                return static_cast<Enum>(index);
            }
        }
        return std::nullopt;
    }
};

inline constexpr Names<bool, 2> yes_no_names{{"no", "yes"}};
inline constexpr Names<Direction, 4> direction_names{{"up", "right", "down", "left"}};
inline constexpr Names<Edges, 2> edges_names{{"wrap", "walls"}};
inline constexpr Names<Fruit, 3> fruit_names{{"apple", "banana", "grapes"}};
inline constexpr Names<ItemKind, 6> item_names{
    {"slow", "twice", "pass", "trim", "bonus", "poison"}};
inline constexpr Names<Mode, all_modes.size()> mode_names{mode_spellings};
inline constexpr Names<Versus, 4> versus_names{{"none", "last", "race", "coop"}};
inline constexpr Names<Phase, 5> phase_names{{"ready", "playing", "paused", "over", "won"}};
inline constexpr Names<Death, 10> death_names{
    {"edge", "wall", "self", "snake", "head_on", "piece", "mine", "echo", "twin", "ring"}};
inline constexpr Names<Goal, 6> goal_names{{"eat", "order", "exit", "survive", "fill", "outlast"}};
inline constexpr Names<Scenery, 6> scenery_names{
    {"garden", "shore", "wood", "town", "snow", "ruins"}};
inline constexpr Names<Placed::Kind, 11> placed_names{
    {"food", "key", "door", "crate", "bridge", "mine", "hunter", "exit", "room", "goal", "arrow"}};

// The enums that a rule may have, found by type.
constexpr const auto& names_of(Direction /*type*/) {
    return direction_names;
}
constexpr const auto& names_of(Edges /*type*/) {
    return edges_names;
}
constexpr const auto& names_of(Goal /*type*/) {
    return goal_names;
}
constexpr const auto& names_of(Versus /*type*/) {
    return versus_names;
}

}  // namespace snake::formats
