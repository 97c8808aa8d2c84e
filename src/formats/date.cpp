#include "formats/date.hpp"

#include <cstdint>

#include <fmt/core.h>

#include "formats/text.hpp"

namespace snake::formats {

std::string iso_date(std::chrono::sys_days day) {
    const std::chrono::year_month_day date(day);
    return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

std::optional<std::chrono::sys_days> parse_iso_date(std::string_view text) {
    constexpr std::string_view pattern = "YYYY-MM-DD";
    if (text.size() != pattern.size()) {
        return std::nullopt;
    }
    const auto part = [&](std::string_view name) {
        return parse_integer<std::uint16_t>(text.substr(pattern.find(name), name.size()))
            .value_or(0);
    };
    const auto date = std::chrono::year(part("YYYY")) / part("MM") / part("DD");
    if (!date.ok() || iso_date(date) != text) {
        return std::nullopt;
    }
    return date;
}

}  // namespace snake::formats
