#include <algorithm>

#include "core/rule.hpp"

namespace snake {
namespace {

constexpr std::chrono::microseconds sprint_time = std::chrono::seconds(60);

class Sprint final : public Rule {
    void settle(State& state, const Aftermath& /*step*/) const override {
        if (state.elapsed >= sprint_time) {
            state.phase = Phase::over;
        }
    }
};

}  // namespace

std::optional<std::chrono::microseconds> time_left(const State& state) {
    const bool sprints = state.rules.modes.has(Mode::sprint);
    const bool races = state.rules.versus == Versus::score_race;
    if (!sprints && !races) {
        return std::nullopt;
    }
    std::chrono::microseconds whole = sprints ? sprint_time : std::chrono::microseconds::max();
    if (races) {
        whole =
            std::min<std::chrono::microseconds>(whole, std::chrono::seconds(state.rules.seconds));
    }
    return whole - std::min(state.elapsed, whole);
}

const Rule& sprint_rule() {
    static constexpr Sprint rule;
    return rule;
}

}  // namespace snake
