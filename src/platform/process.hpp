#pragma once

#include <string>
#include <vector>

namespace snake::platform {

/// Makes the standard streams behave alike everywhere: UTF-8, with no change to line ends.
/// Returns the arguments after the program's name, as UTF-8. Call it first in `main`.
std::vector<std::string> start_process(int argc, char** argv);

/// False for a Windows program that was double-clicked: its standard error leads nowhere.
bool errors_can_be_read();

}  // namespace snake::platform
