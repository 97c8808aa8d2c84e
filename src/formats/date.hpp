#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace snake::formats {

/// "2026-12-25".
std::string iso_date(std::chrono::sys_days day);

/// Only what `iso_date` writes for the years 0 to 9999.
std::optional<std::chrono::sys_days> parse_iso_date(std::string_view text);

}  // namespace snake::formats
