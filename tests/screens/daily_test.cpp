#include <gmock/gmock.h>

#include "bots/bot.hpp"
#include "screens/text_fit.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::IsSupersetOf;
using ui::Key;

constexpr levels::Day medal_day = 2027y / 1 / 2;  // Its medals are at 130, 420 and 710 points.

/// A day's round as begun on `played_on`, paused one step before it reaches `score`.
Round daily_short_of(int score, levels::Day day, levels::Day played_on) {
    Round round(levels::renewed(levels::daily_setup(day), played_on));
    round.play();
    const auto bot = bots::make_bot(bots::BotKind::normal);
    for (Round ahead = round;
         ahead.state().snakes[0].score < score && ahead.state().phase == Phase::playing;
         ahead.advance()) {
        ahead.press(0, bot->steer(ahead.state(), 0));
        round = ahead;
    }
    round.pause();
    return round;
}

void store_daily(Player& player, int score, levels::Day day, levels::Day played_on,
                 bool assisted = false) {
    Round round = daily_short_of(score, day, played_on);
    round.play();
    round.advance();
    const formats::Replay replay{round.recording(), assisted};
    storage::Summary summary = storage::summarise(replay, round.state());
    summary.phase = Phase::over;
    player.archive.finish(replay, summary, {});
}

struct DailyPage : testing::Test, Player {
    DailyPage() { host.today = medal_day + 12h; }

    std::ptrdiff_t count_pictures(std::string_view name) {
        return std::ranges::count_if(scene().items, [name](const gfx::SceneItem& item) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            return sprite != nullptr && sprite->picture == name;
        });
    }
};

TEST_F(DailyPage, ShowsTheMedalScoresOnceTheyHaveCome) {
    host.is_slow = true;
    open({"daily.title"});
    EXPECT_FALSE(find("130"));
    host.finish_slow_jobs();
    settle();
    EXPECT_THAT(texts(), IsSupersetOf({"130", "420", "710"}));
    press(Key::enter);
    EXPECT_EQ(context.round->setup(), levels::daily_setup(medal_day));
}

TEST_F(DailyPage, CopiesTheMedalOfTheScoreThatStands) {
    store_daily(*this, 420, medal_day, medal_day, true);
    open({"daily.title", "daily.copy"});
    EXPECT_EQ(host.clipboard, "Snake daily 2027-01-02: 420 points, streak 1 · Silver · Assisted");
    store_daily(*this, 130, medal_day, medal_day);
    settle();
    press(Key::enter);
    EXPECT_EQ(host.clipboard, "Snake daily 2027-01-02: 130 points, streak 1 · Bronze");
}

TEST_F(DailyPage, APastDayIsCopiedWithNoStreak) {
    host.today += std::chrono::days(1);
    store_daily(*this, 130, medal_day, context.today());
    open({"daily.title", "calendar.title"});
    press(Key::left);
    press(Key::enter);
    EXPECT_THAT(texts(), IsSupersetOf({"Past daily · 2027-01-02", "Not counted", "710"}));
    click("Copy result");
    EXPECT_EQ(host.clipboard, "Snake daily 2027-01-02: 130 points · Bronze");
}

TEST_F(DailyPage, TheStartCardHasTheThreeScores) {
    open({"daily.title", "common.play"});
    EXPECT_THAT(texts(), IsSupersetOf({"Bronze", "130", "Silver", "420", "Gold", "710"}));
    EXPECT_FALSE(find(context.text["daily.past_hint"]));
    settings.access.large_text = true;
    EXPECT_TRUE(find("Bronze 130 · Silver 420 · Gold 710"));
}

TEST_F(DailyPage, ARoundMarksTheStepThatPassesAMedalScore) {
    game.emplace(context, LoadedSave{daily_short_of(420, medal_day, medal_day)});
    EXPECT_EQ(round().frame().next_medal.value().reached, 410);
    EXPECT_EQ(round().frame().next_medal.value().needed, 420);
    press(Key::space);
    wait(200ms);
    EXPECT_EQ(state().snakes[0].score, 420);
    EXPECT_EQ(std::ranges::count(host.sounds, ui::Sound::star), 1);
    EXPECT_THAT(texts(), Contains(testing::HasSubstr("Silver")));
    EXPECT_EQ(round().frame().next_medal.value().name, "GOLD");
    EXPECT_EQ(round().frame().next_medal.value().needed, 710);
}

TEST_F(DailyPage, TheBarAimsAtTheFirstMedalThatTheDayLacks) {
    store_daily(*this, 130, medal_day, medal_day);
    open({"daily.title", "common.play"});
    EXPECT_EQ(round().frame().next_medal.value().name, "SILVER");
}

TEST_F(DailyPage, ARestartDoesNotWorkTheScoresOutAgain) {
    open({"daily.title", "common.play"});
    host.is_slow = true;
    press(Key::space);
    wait(200ms);
    press(Key::r);
    EXPECT_TRUE(find("710"));
    EXPECT_TRUE(host.slow_jobs.empty());
}

struct DailyCalendar : DailyPage {
    void SetUp() override { open({"daily.title", "calendar.title"}); }
};

TEST_F(DailyCalendar, WeeksBeginOnMonday) {
    EXPECT_THAT(texts(), IsSupersetOf({"January 2027", "2 January · Today"}));
    EXPECT_NEAR(find("1").value().centre().x, find("Fri").value().centre().x, 2);
    EXPECT_NEAR(find("25").value().centre().x, find("Mon").value().centre().x, 2);
}

TEST_F(DailyCalendar, TheKeysGoFromDayToDayAndStopAtToday) {
    press(Key::right);
    EXPECT_TRUE(find("2 January · Today"));
    press(Key::left, 6);
    EXPECT_THAT(texts(), IsSupersetOf({"December 2026", "27 December"}));
    press(Key::up);
    EXPECT_TRUE(find("20 December"));
    press(Key::enter, 2);
    EXPECT_EQ(context.round->setup().challenge, "past-daily/2026-12-20");
}

TEST_F(DailyCalendar, MonthsTurnByTheirRowTheShouldersAndTheWheel) {
    press(Key::up);
    press(Key::left);
    EXPECT_TRUE(find("December 2026"));
    press(Key::right, 2);
    EXPECT_TRUE(find("January 2027"));
    press(Key::down);
    press(Key::left, 2);
    EXPECT_TRUE(find("30 December"));
    press(ui::PadButton::left_shoulder, 10);
    EXPECT_TRUE(find("28 February"));
    press(ui::PadButton::right_shoulder);
    send(ui::Wheel{1});
    press(ui::PadButton::a, 2);
    EXPECT_EQ(context.round->setup().challenge, "past-daily/2026-04-28");
}

TEST_F(DailyCalendar, ThePointerShowsAPastDayAndNoFutureOne) {
    send(ui::PointerMove{find("1").value().centre()});
    EXPECT_TRUE(find("1 January"));
    click("3");
    EXPECT_TRUE(find("1 January"));
}

TEST_F(DailyCalendar, TodayChosenFromItCountsForTheStreak) {
    press(Key::enter, 2);
    EXPECT_EQ(context.round->setup(), levels::daily_setup(medal_day));
}

TEST_F(DailyCalendar, MovingAboutStartsNoWork) {
    host.is_slow = true;
    press(Key::left, 10);
    EXPECT_TRUE(host.slow_jobs.empty());
}

TEST_F(DailyCalendar, TellsWhichDaysCountedForTheStreak) {
    const levels::Day before = medal_day - std::chrono::days(1);
    store_daily(*this, 10, medal_day, medal_day);
    store_daily(*this, 20, before, medal_day, true);
    wait(1s);
    settle();
    EXPECT_TRUE(find("Counted for the streak"));
    EXPECT_EQ(count_pictures("icons/flame"), 2);
    EXPECT_EQ(count_pictures("icons/tick"), 1);
    EXPECT_EQ(count_pictures("icons/assisted"), 1);
    press(Key::left);
    EXPECT_TRUE(find("Played later: no streak"));
    EXPECT_EQ(count_pictures("icons/flame"), 1);
}

TEST(DailyWords, FitTheSmallestWindowInEveryLanguage) {
    for (const std::string& language : ui::languages()) {
        Player player({}, language);
        player.settings.access.large_text = true;
        player.host.today = levels::Day(2026y / 11 / 30);  // That month has six weeks.
        const levels::Day today = player.context.today();
        store_daily(player, 30, today - std::chrono::days(1), today);
        player.open({"daily.title", "calendar.title"});
        for (const Key key : {Key::right, Key::left, Key::enter, Key::enter}) {
            player.press(key);
            test::expect_text_fits(player);
        }
    }
}

}  // namespace
}  // namespace snake::screens
