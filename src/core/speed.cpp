#include "core/speed.hpp"

#include "core/rule.hpp"

namespace snake {
namespace {

/// Rising speed goes up a level once this many foods are eaten.
constexpr std::array rising_speed_foods{3, 8, 15, 25};

}  // namespace

std::optional<int> speed_level(int step_ms) {
    for (std::size_t level = 0; level < speed_level_ms.size(); ++level) {
        if (speed_level_ms[level] == step_ms) {
            return static_cast<int>(level) + 1;
        }
    }
    return std::nullopt;
}

int step_ms(const State& state) {
    if (!state.rules.rising_speed) {
        return state.rules.step_ms;
    }
    std::size_t level = 0;
    for (const int foods : rising_speed_foods) {
        level += state.foods_eaten >= foods ? 1 : 0;
    }
    return speed_level_ms[level];
}

std::chrono::microseconds step_duration(const State& state, bool boost) {
    std::chrono::microseconds whole = std::chrono::milliseconds(step_ms(state));
    for_each_rule(state, [&](const Rule& rule) { whole = rule.pace(state, whole); });
    return boost && state.snakes.size() == 1 ? whole / 2 : whole;
}

}  // namespace snake
