#include <gmock/gmock.h>

#include "bots/bot.hpp"
#include "career/squares.hpp"
#include "screens/awards/achievement_round.hpp"
#include "screens/awards/prize_view.hpp"
#include "screens/player.hpp"
#include "screens/text_fit.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::Not;
using testing::StartsWith;
using ui::Key;

/// Straight on, it eats nothing and earns nothing.
constexpr Rules bare_lane{.board = {8, 30}, .edges = Edges::walls};

struct Chaser : test::Player {
    using Player::Player;

    /// To the very moment of the end, with no wait for the archive. It goes straight on once it has
    /// had its `appetite`.
    void run_to_the_end() {
        const auto bot = bots::make_bot(formats::BotKind::hard);
        press(has_ended(state().phase) ? Key::p : Key::space);
        for (std::int64_t steered = -1; !has_ended(state().phase); wait(10ms)) {
            if (state().foods_eaten < appetite &&
                std::exchange(steered, state().steps) != state().steps) {
                round().steer(0, bot->steer(state(), 0));
            }
        }
    }

    void see_the_card() {
        run_to_the_end();
        settle();
        wait(3s);
    }

    std::ptrdiff_t fanfares() const { return std::ranges::count(host.sounds, ui::Sound::prize); }

    int appetite = 0;
};

/// Earns the plain bronze on the small board, and plays the same round each time.
struct Medallist : Chaser {
    Medallist() : Chaser(career::rules_of({})) {
        appetite = career::limits_of({}).of(career::Medal::bronze);
    }
};

TEST(WhatNext, OnePressOfAnyDeviceGoesToTheGoal) {
    const std::vector<std::function<void(Chaser&)>> devices{
        [](Chaser& player) {
            player.press(Key::down);
            player.press(Key::enter);
        },
        [](Chaser& player) {
            player.press(ui::PadButton::down);
            player.press(ui::PadButton::a);
        },
        [](Chaser& player) { player.click("NEXT GOAL"); }};
    for (const auto& choose : devices) {
        Chaser player(bare_lane);
        player.see_the_card();
        choose(player);
        EXPECT_EQ(player.state().rules, career::rules_of({}));
        EXPECT_EQ(player.state().phase, Phase::ready);
    }
}

TEST(WhatNext, AgainKeepsTheFirstFocusAndUpReturnsToIt) {
    Chaser player(bare_lane);
    player.see_the_card();
    player.press(Key::down);
    player.press(Key::up);
    player.press(Key::space);
    EXPECT_EQ(player.state().rules, bare_lane);
    EXPECT_EQ(player.state().phase, Phase::playing);
}

TEST(WhatNext, TheSameGoalIsNotNamedForEver) {
    Chaser player(bare_lane);
    const std::string task = player.context.text.format(
        "goal.eat", career::limits_of({}).of(career::Medal::bronze), 10, 9);
    int named = 0;
    for (int round = 0; round < 5; ++round) {
        player.game.emplace(player.context, RoundChoice{{bare_lane}});  // As with each new level.
        player.see_the_card();
        EXPECT_TRUE(player.find("NEXT GOAL"));
        named += player.find(task) ? 1 : 0;
    }
    EXPECT_THAT(named, testing::AllOf(testing::Ge(2), testing::Lt(5)));
}

TEST(WhatNext, ARoundForAnAchievementNamesItAndCountsTowardsIt) {
    Chaser player;
    const int needed = career::goal_of(career::Achievement::appetite);
    player.game.emplace(
        player.context,
        std::get<Play>(try_for(career::Achievement::appetite, player.context)).start);
    EXPECT_THAT(player.texts(),
                testing::IsSupersetOf({std::string("Good appetite"),
                                       fmt::format("Eat {} foods in one round.", needed)}));
    player.appetite = 3;
    player.see_the_card();
    const ui::NextMedal reading = player.round().frame().next_medal.value();
    EXPECT_EQ(reading.reached, player.state().foods_eaten);
    EXPECT_EQ(reading.needed, needed);
}

TEST(WhatNext, TheAutopilotHasNoGoalAndNoPrize) {
    Chaser player;
    Rules rules = career::rules_of({});
    rules.target = 15;
    player.game.emplace(player.context, RoundChoice{{.rules = rules, .players = {"autopilot"}}});
    player.settle();
    player.see_the_card();
    EXPECT_TRUE(player.find("Again"));
    EXPECT_FALSE(player.find("NEXT GOAL"));
    EXPECT_EQ(player.fanfares(), 0);
}

TEST(Prizes, AreCelebratedOnceAndTheCardStaysWhereItIs) {
    Medallist player;
    player.run_to_the_end();
    player.settle();
    player.wait(500ms);
    EXPECT_FALSE(player.find("YOU EARNED"));
    const auto again = player.find("Again");
    player.wait(3s);
    EXPECT_TRUE(player.find("YOU EARNED"));
    EXPECT_EQ(player.find("Again"), again);
    EXPECT_EQ(player.fanfares(), 1);
    EXPECT_FALSE(player.game->animating());

    player.see_the_card();
    EXPECT_FALSE(player.find("YOU EARNED"));
    player.relaunch();
    player.wait(1s);
    EXPECT_EQ(player.fanfares(), 1);
}

TEST(Prizes, AQuickRestartGetsANoticeThatSteeringLeavesAlone) {
    Medallist player;
    player.run_to_the_end();
    player.press(Key::p);
    EXPECT_EQ(player.state().phase, Phase::playing);
    player.press(Key::right);
    EXPECT_THAT(player.texts(), Contains(StartsWith("Earned: Bronze")));
    player.wait(5s);
    player.settle();
    player.wait(2s);
    EXPECT_THAT(player.texts(), Not(Contains(StartsWith("Earned: "))));
    EXPECT_FALSE(player.find("YOU EARNED"));
    EXPECT_EQ(player.fanfares(), 1);
}

TEST(Prizes, ARewindDoesNotEarnThemAgain) {
    Medallist player;
    player.see_the_card();
    const Key rewind = player.settings.keys[static_cast<std::size_t>(ui::Action::rewind)].front();
    player.press(rewind);
    player.wait(50ms);
    player.send(ui::KeyRelease{rewind});
    ASSERT_EQ(player.state().phase, Phase::paused);
    player.see_the_card();
    EXPECT_FALSE(player.find("YOU EARNED"));
    EXPECT_EQ(player.fanfares(), 1);
}

TEST(Prizes, FitWithATrialsCardInTheSmallestWindow) {
    Rules rules = career::rules_of({});
    rules.target = 25;
    for (const std::string& language : ui::languages()) {
        Chaser player(rules, language);
        player.appetite = rules.target;
        player.settings.access.large_text = true;
        player.see_the_card();
        for (const char* key : {"earned.caption", "goal.caption", "card.again"}) {
            EXPECT_TRUE(player.find(player.context.text[key])) << language << key;
        }
        test::expect_text_fits(player);
    }
}

TEST(WhatNext, EveryAchievementFitsTheGoalsRow) {
    test::Stage stage{{ui::smallest_window}};
    for (const std::string& language : ui::languages()) {
        const ui::Catalogue text(language);
        for (const career::Achievement each : career::all_achievements) {
            test::expect_text_fits(stage.scene([&](ui::Canvas& canvas) {
                ui::draw_goal(canvas, show_goal({each, 0, 100}, text), gfx::Rect::of(ui::goal_size),
                              1, false);
            }));
        }
    }
}

}  // namespace
}  // namespace snake::screens
