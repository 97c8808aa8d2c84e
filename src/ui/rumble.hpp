#pragma once

#include <cstdint>

namespace snake::ui {

/// What a pad can make its player feel. None cuts short one that is later in this list.
enum class Rumble : std::uint8_t { tap, knock, crash, victory };

}  // namespace snake::ui
