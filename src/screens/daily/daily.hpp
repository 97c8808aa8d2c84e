#pragma once

#include <memory>

#include "levels/challenges.hpp"
#include "screens/screen.hpp"

namespace snake::screens {

/// The page of one day, which stays that day's after midnight.
std::unique_ptr<Screen> daily_menu_of(Context& context, levels::Day day);

/// Opens on the month of `day`, with the focus on it.
std::unique_ptr<Screen> calendar_menu(Context& context, levels::Day day);

/// When the date in UTC next changes.
inline Time next_midnight(const Context& context) {
    return context.now + (context.today() + std::chrono::days(1) - context.host.date());
}

}  // namespace snake::screens
