#include "programs/lines.hpp"

#include <utility>

#include <fmt/format.h>

#include "bots/limited_sight.hpp"
#include "formats/state_line.hpp"
#include "formats/text.hpp"
#include "snake/queries.hpp"

namespace snake::programs {

std::string opening_line(const State& state, int seat) {
    return fmt::format(R"({{"version":{},"seat":{},"seats":{},"rules":{}}})"
                       "\n",
                       bot_protocol_version, seat, state.snakes.size(),
                       formats::rules_object(state.rules, formats::RuleGroup::match));
}

std::string seen_state_line(const State& state, int seat, bool with_walls) {
    const bool has_fog = sight_radius(state).has_value();
    // Bricks come into sight and leave it, so then every line has the walls.
    with_walls = with_walls || (has_fog && state.rules.modes.has(Mode::bricks));
    if (has_ended(state.phase) || (state.phase == Phase::playing && !has_fog)) {
        return formats::state_line(state, with_walls) + '\n';
    }
    State seen = bots::lit_part(state, seat);
    seen.phase = Phase::playing;
    return formats::state_line(seen, with_walls) + '\n';
}

std::optional<Direction> parse_answer(std::string_view line) {
    constexpr formats::Names<Direction, 4> letters{{"u", "r", "d", "l"}};
    if (line.size() > max_answer_bytes) {
        return std::nullopt;
    }
    line.remove_prefix(line.starts_with(formats::utf8_bom) ? formats::utf8_bom.size() : 0);
    return letters.parse(formats::trimmed(formats::one_line(line)));
}

std::vector<std::string> LineCutter::add(std::string_view bytes) {
    std::vector<std::string> lines;
    for (const char byte : bytes) {
        if (byte == '\n') {
            lines.push_back(std::exchange(unfinished_, {}));
        } else if (unfinished_.size() <= max_answer_bytes) {
            unfinished_ += byte;
        }
    }
    return lines;
}

}  // namespace snake::programs
