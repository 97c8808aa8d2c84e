#include "career/daily_limits.hpp"

namespace snake::career {

MedalLimits daily_limits(levels::Day /*day*/) {
    return {{100, 300, 600}};
}

}  // namespace snake::career
