#include "levels/daily.hpp"

#include <array>
#include <variant>

#include <fmt/format.h>

#include "levels/campaign.hpp"
#include "snake/random.hpp"

namespace snake::levels {
namespace {

constexpr std::string_view daily_prefix = "daily/";
constexpr int daily_step_ms = 135;

/// A preset's name or a campaign level's number.
using DailyBoard = std::variant<std::string_view, int>;

// Every version must give a date the same round, so these two lists never change.
constexpr std::array<DailyBoard, 20> daily_boards{
    "classic", "garden", "endless", "orchard", "pocket", 4,  5,  6,  7,  9,
    10,        12,       13,        14,        16,       17, 18, 20, 21, 22};

constexpr std::array<Modes, 24> daily_modes{{
    {Mode::bonus},
    {Mode::powerups},
    {Mode::portals},
    {Mode::bricks},
    {Mode::runaway},
    {Mode::flip},
    {Mode::bonus, Mode::sprint},
    {Mode::bonus, Mode::poison},
    {Mode::bonus, Mode::bricks},
    {Mode::bonus, Mode::flip},
    {Mode::powerups, Mode::poison},
    {Mode::powerups, Mode::fog},
    {Mode::powerups, Mode::runaway},
    {Mode::portals, Mode::sprint},
    {Mode::portals, Mode::poison},
    {Mode::portals, Mode::fog},
    {Mode::bricks, Mode::runaway},
    {Mode::zen, Mode::sprint},
    {Mode::bonus, Mode::powerups, Mode::sprint},
    {Mode::bonus, Mode::powerups, Mode::bricks},
    {Mode::bonus, Mode::portals, Mode::bricks},
    {Mode::runaway, Mode::zen, Mode::sprint},
    {Mode::flip, Mode::zen, Mode::sprint},
    {Mode::powerups, Mode::bricks, Mode::poison},
}};

/// Even days draw from the even places and odd days from the odd, so no day repeats the last.
template <typename Choice, std::size_t Count>
const Choice& draw_for(std::uint64_t day_number, const std::array<Choice, Count>& choices,
                       Random& random) {
    static_assert(Count % 2 == 0);
    return choices[2 * static_cast<std::size_t>(random.below(Count / 2)) + day_number % 2];
}

Setup setup_of(const DailyBoard& board) {
    if (const int* number = std::get_if<int>(&board)) {
        return endless(campaign_level(*number).setup);
    }
    return {.rules = find_preset(std::get<std::string_view>(board)).value()};
}

}  // namespace

Setup daily_setup(Day day) {
    const auto day_number = static_cast<std::uint64_t>(day.time_since_epoch().count());
    Random random(day_number);
    Setup setup = setup_of(draw_for(day_number, daily_boards, random));
    setup.rules.modes = draw_for(day_number, daily_modes, random);
    setup.rules.step_ms = daily_step_ms;
    setup.seed = scramble(day_number);
    setup.challenge = fmt::format("{}{}", daily_prefix, iso_date(day));
    return setup;
}

std::optional<Day> daily_day(std::string_view challenge) {
    if (!challenge.starts_with(daily_prefix)) {
        return std::nullopt;
    }
    return formats::parse_iso_date(challenge.substr(daily_prefix.size()));
}

int streak(const std::set<Day>& played, Day today) {
    constexpr std::chrono::days one_day{1};
    int days = 0;
    for (Day day = played.contains(today) ? today : today - one_day; played.contains(day);
         day -= one_day) {
        ++days;
    }
    return days;
}

}  // namespace snake::levels
