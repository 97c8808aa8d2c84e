#include "levels/challenges.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "formats/date.hpp"
#include "formats/text.hpp"
#include "snake/random.hpp"

namespace snake::levels {
namespace {

constexpr std::string_view campaign_prefix = "campaign/";
constexpr std::string_view puzzle_prefix = "puzzle/";
constexpr std::string_view daily_prefix = "daily/";
constexpr std::string_view late_prefix = "past-daily/";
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

struct BuiltInLevel {
    formats::Level level;
    std::optional<Scenery> scenery;
};

std::vector<BuiltInLevel> read_built_in(std::string_view folder, int count,
                                        std::string_view prefix) {
    std::vector<BuiltInLevel> all;
    all.reserve(count);
    for (int number = 1; number <= count; ++number) {
        const std::string path =
            fmt::format("{}/{:02}{}", folder, number, formats::level_extension);
        formats::Level level = formats::read_level(assets::get(path), path);
        level.setup.challenge = fmt::format("{}{}", prefix, number);
        const auto scenery = std::exchange(level.setup.scenery, std::nullopt);
        all.push_back({std::move(level), scenery});
    }
    return all;
}

const BuiltInLevel& campaign(int number) {
    static const std::vector all = read_built_in("levels", campaign_length, campaign_prefix);
    return all.at(static_cast<std::size_t>(number) - 1);
}

const BuiltInLevel& built_in_puzzle(int number) {
    static const std::vector all = read_built_in("puzzles", puzzle_count, puzzle_prefix);
    return all.at(static_cast<std::size_t>(number) - 1);
}

/// From 1 to `count`, as a label spells it.
std::optional<int> number_after(std::string_view prefix, std::string_view label, int count) {
    if (!label.starts_with(prefix) || label.substr(prefix.size()).starts_with('0')) {
        return std::nullopt;
    }
    return formats::parse_integer(label.substr(prefix.size()), 1, count);
}

bool is_same_maze(const Setup& one, const Setup& other) {
    return one.level_name == other.level_name && one.rules.board == other.rules.board &&
           std::ranges::is_permutation(one.walls, other.walls) &&
           std::ranges::is_permutation(one.warps, other.warps);
}

}  // namespace

Challenge Challenge::parse(std::string_view label) {
    if (const bool is_late = label.starts_with(late_prefix);
        is_late || label.starts_with(daily_prefix)) {
        const auto day = formats::parse_iso_date(label.substr(label.find('/') + 1));
        return day ? Challenge(*day, is_late) : Challenge();
    }
    if (const auto number = number_after(puzzle_prefix, label, puzzle_count)) {
        return of_puzzle(*number);
    }
    const auto number = number_after(campaign_prefix, label, campaign_length);
    return number ? Challenge(*number) : Challenge();
}

Challenge Challenge::of_puzzle(int number) {
    Challenge challenge;
    challenge.which_ = static_cast<PuzzleNumber>(number);
    return challenge;
}

std::optional<int> Challenge::puzzle() const {
    const auto number = as<PuzzleNumber>();
    return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::string Challenge::label() const {
    if (const auto number = level()) {
        return fmt::format("{}{}", campaign_prefix, *number);
    }
    if (const auto number = puzzle()) {
        return fmt::format("{}{}", puzzle_prefix, *number);
    }
    const std::string_view prefix = is_late_ ? late_prefix : daily_prefix;
    return day() ? fmt::format("{}{}", prefix, formats::iso_date(*day())) : "";
}

formats::Level campaign_level(int number) {
    return campaign(number).level;
}

formats::Level puzzle_level(int number) {
    return built_in_puzzle(number).level;
}

std::optional<Scenery> scenery_of(const Setup& setup) {
    if (setup.scenery) {
        return setup.scenery;
    }
    if (const auto number = Challenge::parse(setup.challenge).puzzle()) {
        return built_in_puzzle(*number).scenery;
    }
    const auto number = campaign_maze(setup);
    return number ? campaign(*number).scenery : std::nullopt;
}

std::optional<int> campaign_maze(const Setup& setup) {
    if (setup.walls.empty()) {  // Every maze has some, and a launch need not read them all.
        return std::nullopt;
    }
    for (int number = 1; number <= campaign_length; ++number) {
        if (is_same_maze(setup, campaign(number).level.setup)) {
            return number;
        }
    }
    return std::nullopt;
}

Setup endless(Setup setup) {
    setup = bare_maze(std::move(setup));
    setup.rules.modes = {};
    setup.challenge.clear();
    return setup;
}

Setup daily_setup(Day day) {
    const auto day_number = static_cast<std::uint64_t>(day.time_since_epoch().count());
    Random random(day_number);
    Setup setup = setup_of(draw_for(day_number, daily_boards, random));
    setup.rules.modes = draw_for(day_number, daily_modes, random);
    setup.rules.step_ms = daily_step_ms;
    setup.seed = scramble(day_number);
    setup.challenge = Challenge(day).label();
    return setup;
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

Setup renewed(Setup setup, Day today) {
    setup.version = rules_version;
    const Challenge claimed = Challenge::parse(setup.challenge);
    const auto level = claimed.level();
    const auto day = claimed.day();
    if (day && *day <= today) {
        setup.challenge = Challenge(*day).label();
        const bool is_late = claimed.is_late() || *day < today;
        setup.challenge = setup == daily_setup(*day) ? Challenge(*day, is_late).label() : "";
    } else if (const auto puzzle = claimed.puzzle()) {
        setup.challenge = setup == puzzle_level(*puzzle).setup ? setup.challenge : "";
    } else if (!level || setup != campaign_level(*level).setup) {
        setup.challenge.clear();
    }
    return setup;
}

}  // namespace snake::levels
