#include "core/mode_rule.hpp"

namespace snake {
namespace {

constexpr std::chrono::microseconds sprint_time = std::chrono::seconds(60);

class Sprint final : public ModeRule {
    std::optional<std::chrono::microseconds> time_limit() const override { return sprint_time; }

    Phase outcome(const State& state, Phase plain) const override {
        return plain == Phase::playing && state.elapsed >= sprint_time ? Phase::over : plain;
    }
};

}  // namespace

const ModeRule& sprint_rule() {
    static constexpr Sprint rule;
    return rule;
}

}  // namespace snake
