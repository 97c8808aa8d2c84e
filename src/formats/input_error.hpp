#pragma once

#include <stdexcept>

namespace snake::formats {

/// A wrong flag or file. `what()` is one line, for the player, that names the cause.
class InputError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

}  // namespace snake::formats
