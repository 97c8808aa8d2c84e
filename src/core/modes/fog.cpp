#include "core/mode_rule.hpp"

namespace snake {
namespace {

constexpr int lit_radius = 5;

/// Fog hides the board from the player, and changes nothing on it.
class Fog final : public ModeRule {
    std::optional<int> sight_radius() const override { return lit_radius; }
};

}  // namespace

const ModeRule& fog_rule() {
    static constexpr Fog rule;
    return rule;
}

}  // namespace snake
