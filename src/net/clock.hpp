#pragma once

#include <functional>

#include "match/time.hpp"

namespace snake::net {

using Clock = std::function<Time()>;

}  // namespace snake::net
