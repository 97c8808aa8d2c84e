#pragma once

#include <string>
#include <vector>

namespace snake::platform {

/// Makes the standard streams behave alike everywhere: UTF-8, with no change to line ends.
/// Returns the arguments after the program's name, as UTF-8. Call it first in `main`.
std::vector<std::string> start_process(int argc, char** argv);

}  // namespace snake::platform
