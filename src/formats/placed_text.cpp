#include "formats/placed_text.hpp"

#include <fmt/format.h>

#include "formats/names.hpp"

namespace snake::formats {

std::string write_placed(const Placed& placed, char separator) {
    const std::string_view name = placed_names[placed.kind];
    if (placed.kind == Placed::Kind::arrow) {
        return fmt::format("{}{}{}", name, separator, direction_names[placed.direction]);
    }
    return placed.number == 0 ? std::string(name)
                              : fmt::format("{}{}{}", name, separator, placed.number);
}

std::optional<Placed> parse_placed(std::string_view text, Cell cell, char separator) {
    const auto kind = placed_names.parse(take_front(text, text.find(separator)));
    take_front(text, 1);
    const std::string_view detail = trimmed(text);
    if (!kind) {
        return std::nullopt;
    }
    if (kind == Placed::Kind::arrow) {
        const auto way = direction_names.parse(detail);
        return way ? std::optional(Placed{*kind, cell, 0, *way}) : std::nullopt;
    }
    const auto number = detail.empty() ? 0 : parse_integer<int>(detail);
    return number ? std::optional(Placed{*kind, cell, *number}) : std::nullopt;
}

bool has_level_extras(const Setup& setup) {
    const Rules& rules = setup.rules;
    return !setup.placed.empty() || setup.scenery || rules.goal != Goal::eat ||
           rules.steps_to_last != 0 || rules.puzzle;
}

}  // namespace snake::formats
