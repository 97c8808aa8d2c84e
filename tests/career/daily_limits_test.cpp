#include "career/daily_limits.hpp"

#include <stdexcept>

#include <gmock/gmock.h>

#include "formats/date.hpp"

namespace snake::career {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

// Other scores would give stored rounds other medals: raise `study_version` if they must change.
TEST(DailyLimits, AreTheSameOnEveryPlatform) {
    EXPECT_THAT(daily_limits(2027y / 1 / 1).least, ElementsAre(120, 360, 610));  // Flip.
    EXPECT_THAT(daily_limits(2027y / 1 / 2).least, ElementsAre(130, 420, 710));  // Bricks.
    EXPECT_THAT(daily_limits(2027y / 1 / 3).least, ElementsAre(30, 50, 80));     // Fog.
    EXPECT_THAT(daily_limits(2027y / 1 / 17).least, ElementsAre(90, 160, 230));  // Zen and sprint.
    EXPECT_THAT(daily_limits(2027y / 1 / 24).least, ElementsAre(70, 120, 180));  // Poison.
}

TEST(DailyLimits, RiseOnEveryDay) {
    for (levels::Day day = 2026y / 3 / 1; day < levels::Day(2026y / 3 / 15); ++day) {
        SCOPED_TRACE(formats::iso_date(day));
        const auto [bronze, silver, gold] = daily_limits(day).least;
        EXPECT_GE(bronze, 30);
        EXPECT_GT(silver, bronze);
        EXPECT_GT(gold, silver);
        EXPECT_GE(gold, 2 * bronze);
    }
}

TEST(DailyLimits, CanBeGivenUpBetweenRuns) {
    const auto give_up = [](double share) {
        if (share > 0) {
            throw std::runtime_error("given up");
        }
    };
    EXPECT_THROW(daily_limits(2027y / 1 / 1, give_up), std::runtime_error);
}

}  // namespace
}  // namespace snake::career
