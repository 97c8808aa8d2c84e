#pragma once

#include <functional>

namespace snake::formats {

/// Is told what share of some work is done, from 0 to 1. What it throws ends the work.
using Progress = std::function<void(double share)>;

}  // namespace snake::formats
