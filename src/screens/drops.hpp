#pragma once

#include <string>

#include "screens/screen.hpp"

namespace snake::screens {

/// Where a file or folder leads that is dropped on the window. Only a skin is taken while the
/// screen on show may not be replaced.
Next take_drop(Context& context, const std::string& path, bool may_replace);

}  // namespace snake::screens
