#include <algorithm>

#include "core/mode_rule.hpp"

namespace snake {
namespace {

constexpr int foods_in_a_harvest = 24;

class Harvest final : public ModeRule {
    int food_wanted(const State& state, int plain) const override {
        return state.foods_eaten == 0 ? plain : std::max(plain, foods_in_a_harvest);
    }
};

}  // namespace

const ModeRule& harvest_rule() {
    static constexpr Harvest rule;
    return rule;
}

}  // namespace snake
