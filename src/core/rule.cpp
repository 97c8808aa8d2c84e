#include "core/rule.hpp"

namespace snake {

const Rule& rule_of(Mode mode) {
#define SNAKE_RULE(name) &name##_rule,
    static constexpr std::array rules{SNAKE_EACH_MODE(SNAKE_RULE)};
#undef SNAKE_RULE
    return rules[static_cast<std::size_t>(mode)]();
}

}  // namespace snake
