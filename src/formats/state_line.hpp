#pragma once

#include <string>

#include "formats/rule_fields.hpp"
#include "snake/state.hpp"

namespace snake::formats {

/// A state as one line of JSON, without the line's end. It lists walls and warps at step 0, when
/// the walls have just changed, and if it is the `first` line that its reader sees.
std::string state_line(const State& state, bool first = false);

/// The rules of the groups up to `last`, as an object of JSON.
std::string rules_object(const Rules& rules, RuleGroup last);

}  // namespace snake::formats
