#include "formats/date.hpp"

#include <algorithm>
#include <cstdint>

#include <fmt/format.h>

#include "formats/text.hpp"

namespace snake::formats {

namespace chrono = std::chrono;

std::string iso_date(chrono::sys_days day) {
    const chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::string iso_date_time(Date date) {
    constexpr Date earliest = chrono::sys_days(chrono::year(0) / 1 / 1);
    constexpr Date latest = chrono::sys_days(chrono::year(10'000) / 1 / 1) - chrono::seconds(1);
    date = std::clamp(date, earliest, latest);
    const auto midnight = chrono::floor<chrono::days>(date);
    const chrono::hh_mm_ss time(date - midnight);
    return fmt::format("{}T{:02}:{:02}:{:02}Z", iso_date(midnight), time.hours().count(),
                       time.minutes().count(), time.seconds().count());
}

std::optional<chrono::sys_days> parse_iso_date(std::string_view text) {
    constexpr std::string_view pattern = "YYYY-MM-DD";
    if (text.size() != pattern.size()) {
        return std::nullopt;
    }
    const auto part = [&](std::string_view name) {
        return parse_integer<std::uint16_t>(text.substr(pattern.find(name), name.size()))
            .value_or(0);
    };
    const auto date = chrono::year(part("YYYY")) / part("MM") / part("DD");
    if (!date.ok() || iso_date(date) != text) {
        return std::nullopt;
    }
    return date;
}

std::optional<Date> parse_iso_date_time(std::string_view text) {
    const auto day = parse_iso_date(text.substr(0, text.find_first_of("Tt")));
    if (!day) {
        return std::nullopt;
    }
    const auto two_digits = [text](std::size_t at) {
        return parse_integer<int>(text.substr(std::min(at, text.size()), 2)).value_or(0);
    };
    const Date date = *day + chrono::hours(two_digits(11)) + chrono::minutes(two_digits(14)) +
                      chrono::seconds(two_digits(17));
    return lower_case(iso_date_time(date)) == lower_case(text) ? std::optional(date) : std::nullopt;
}

}  // namespace snake::formats
