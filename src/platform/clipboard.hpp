#pragma once

#include <string>

// Both need an open `Window`.

namespace snake::platform {

void copy_to_clipboard(const std::string& text);
std::string clipboard_text();

}  // namespace snake::platform
