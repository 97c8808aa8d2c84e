#pragma once

#include <ostream>
#include <stdexcept>
#include <string_view>

namespace snake::app {

/// Flushes it, for a program that is waiting. Throws `std::runtime_error` if `output` fails.
inline void print_line(std::ostream& output, std::string_view line) {
    if (!(output << line << '\n' << std::flush)) {
        throw std::runtime_error("cannot write to standard output");
    }
}

}  // namespace snake::app
