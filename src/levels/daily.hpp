#pragma once

#include <chrono>
#include <optional>
#include <set>
#include <string_view>

#include "formats/date.hpp"
#include "snake/rules.hpp"

namespace snake::levels {

/// A date in UTC.
using Day = std::chrono::sys_days;

/// The same board, modes and seed for everyone on that day. Its `challenge` is "daily/" and the
/// date.
Setup daily_setup(Day day);

using formats::iso_date;

/// The day in a daily round's `challenge`.
std::optional<Day> daily_day(std::string_view challenge);

/// How many days in a row were played, up to today, or up to yesterday if today is still open.
int streak(const std::set<Day>& played, Day today);

}  // namespace snake::levels
