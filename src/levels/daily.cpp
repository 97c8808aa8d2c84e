#include "levels/daily.hpp"

#include <stdexcept>
namespace snake::levels {
Setup daily_setup(Day) {
    throw std::logic_error("not written yet");
}
std::string iso_date(Day) {
    throw std::logic_error("not written yet");
}
std::optional<Day> daily_day(std::string_view) {
    return {};
}
int streak(const std::set<Day>&, Day) {
    throw std::logic_error("not written yet");
}
}  // namespace snake::levels
