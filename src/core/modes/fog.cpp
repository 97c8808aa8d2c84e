#include "core/rule.hpp"

namespace snake {
namespace {

/// Fog hides the board from the player, and changes nothing on it.
class Fog final : public Rule {};

}  // namespace

const Rule& fog_rule() {
    static constexpr Fog rule;
    return rule;
}

}  // namespace snake
