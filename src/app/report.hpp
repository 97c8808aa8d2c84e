#pragma once

#include <iostream>
#include <string_view>

#include "formats/text.hpp"

namespace snake::app {

/// One line on standard error.
inline void report(std::string_view problem) {
    std::cerr << "snake: " + formats::one_line(problem) + '\n';
}

}  // namespace snake::app
