#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace snake::formats {

using Date = std::chrono::sys_seconds;

/// "2026-12-25".
std::string iso_date(std::chrono::sys_days day);

/// "2026-12-25T18:30:00Z", clamped to the years 0 to 9999.
std::string iso_date_time(Date date);

// Each takes only what the above write for the years 0 to 9999, in any letter case.
std::optional<std::chrono::sys_days> parse_iso_date(std::string_view text);
std::optional<Date> parse_iso_date_time(std::string_view text);

}  // namespace snake::formats
