#include "core/rule.hpp"

namespace snake {
namespace {

/// Fog hides the board from the player, and changes nothing on it.
class Fog final : public Rule {};

}  // namespace

const Rule& rule_of(Mode mode) {
    static constexpr Fog fog;
    switch (mode) {
        case Mode::bonus: return bonus_rule();
        case Mode::powerups: return powerups_rule();
        case Mode::portals: return portals_rule();
        case Mode::bricks: return bricks_rule();
        case Mode::poison: return poison_rule();
        case Mode::runaway: return runaway_rule();
        case Mode::flip: return flip_rule();
        case Mode::zen: return zen_rule();
        case Mode::sprint: return sprint_rule();
        case Mode::fog: break;
    }
    return fog;
}

}  // namespace snake
