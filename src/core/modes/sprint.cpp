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
    if (!state.rules.modes.has(Mode::sprint)) {
        return std::nullopt;
    }
    return state.elapsed < sprint_time ? sprint_time - state.elapsed : std::chrono::microseconds{0};
}
const Rule& sprint_rule() {
    static constexpr Sprint rule;
    return rule;
}

}  // namespace snake
