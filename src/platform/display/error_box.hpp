#pragma once

#include <string>

namespace snake::platform {

/// Shows a message box and waits until it is dismissed. It needs no `Window`, and does nothing
/// where there is no display either.
void show_error(const std::string& message);

}  // namespace snake::platform
