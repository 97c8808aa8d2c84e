#include "levels/challenges.hpp"

#include <random>

#include <gmock/gmock.h>

#include "bots/bot_seats.hpp"
#include "formats/text.hpp"
#include "screens/player.hpp"
#include "storage/files.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using ui::Key;

constexpr std::string_view corridor =
    "snakelevel 1\nname: Corridor\nedges: walls\ntarget: 2\nfood: 9\nlength: "
    "1\nmap:\n>....\n#####\n";

void store_result(Player& player, const Setup& setup, Phase phase, int score, std::int64_t steps) {
    player.archive.finish({Recording(setup)},
                          {.setup = setup, .phase = phase, .score = score, .steps = steps}, {});
}

TEST(Modes, ASprintEndsOnTimeAndIsStored) {
    Player player({.modes = {Mode::sprint, Mode::zen}});
    player.press(Key::space);
    player.wait(59s);
    EXPECT_EQ(player.state().phase, Phase::playing);
    player.wait(2s);
    EXPECT_THAT(player.texts(), Contains(testing::AnyOf("Time is up", "New record!")));
    EXPECT_EQ(player.host.sounds.back(), ui::Sound::victory);
    EXPECT_EQ(player.archive.totals().get().rounds, 1);
}

TEST(Campaign, StarsComeFromTheShortestWin) {
    Player player;
    const formats::Level first = levels::campaign_level(1);
    const formats::Level second = levels::campaign_level(2);
    store_result(player, first.setup, Phase::won, 50, first.par->two_stars + 1);
    store_result(player, first.setup, Phase::won, 50, first.par->three_stars);
    store_result(player, second.setup, Phase::won, 50, second.par->two_stars);
    store_result(player, second.setup, Phase::over, 0, 1);
    player.open({"campaign.title"});
    EXPECT_THAT(player.texts(), Contains(HasSubstr("5 of 144")));
    player.press(Key::enter);
    EXPECT_EQ(player.state(), initial_state(levels::campaign_level(3).setup));
}

TEST(Campaign, ALevelKeepsItsSeedAndAnEndlessOneHasNoTarget) {
    Player player;
    player.settings.modes = {Mode::bonus};
    player.open({"campaign.title"});
    player.click("1");
    const State start = player.state();
    EXPECT_FALSE(start.rules.modes.has(Mode::bonus));
    player.press(Key::space);
    player.wait(300ms);
    player.relaunch();
    EXPECT_EQ(player.state().seed, start.seed);

    player.open({"campaign.title", "campaign.endless"});
    player.click("1");
    EXPECT_EQ(player.state().rules.target, 0);
    EXPECT_TRUE(player.state().rules.modes.has(Mode::bonus));
}

TEST(Campaign, AWinLeadsOnToTheNextLevel) {
    Player player;
    RoundChoice first = choice_of(levels::campaign_level(1), {});
    Round round(first.setup);
    round.play();
    bots::BotSeats seats({.players = {"hard"}});
    for (Round ahead = round; ahead.state().phase == Phase::playing;) {
        if (const auto turn = seats.turns(ahead.state()).by_seat[0]) {
            ahead.press(0, *turn);
        }
        round = ahead;
        ahead.advance();
    }
    round.pause();
    player.game.emplace(player.context, LoadedSave{round});
    player.press(Key::space);
    player.wait(2s);
    EXPECT_THAT(player.texts(), Contains("Level cleared!"));
    player.settings.keys.front() = {Key::keypad_enter};
    player.press(Key::keypad_enter);
    EXPECT_EQ(player.state().phase, Phase::won);
    player.press(Key::enter);
    EXPECT_EQ(player.state(), initial_state(levels::campaign_level(2).setup));
}

TEST(Daily, KeepsTheBestAndAStreakToCopy) {
    Player player;
    const auto today = std::chrono::floor<std::chrono::days>(player.host.today);
    for (const int age : {0, 1, 2, 4}) {
        store_result(player, levels::daily_setup(today - std::chrono::days(age)), Phase::over,
                     70 + 100 * age, 9);
    }
    store_result(player, levels::daily_setup(today), Phase::over, 20, 9);
    player.open({"daily.title", "daily.copy"});
    EXPECT_EQ(player.host.clipboard, "Snake daily 2026-03-14: 70 points, streak 3");
    player.click("Play");
    EXPECT_EQ(player.state(), initial_state(levels::daily_setup(today)));
}

TEST(Modes, AnyCombinationGoesOnAfterARelaunchAsItWouldHave) {
    const auto play = [](std::uint32_t seed, bool relaunches) {
        std::mt19937 random(seed);
        Rules rules{.board = {9, 8}, .food = 9, .modes = {Mode::zen}};
        for (int count = 0; count < 4; ++count) {
            rules.modes.set(all_modes[random() % all_modes.size()]);
        }
        Player player(rules);
        player.press(Key::space);
        for (int turn = 0; turn < 12; ++turn) {
            for (int press = 0; press < 2; ++press) {
                player.game->handle(ui::KeyPress{std::array{Key::up, Key::right, Key::down,
                                                            Key::left}[random() % 4]},
                                    player.now);
            }
            if (relaunches && turn % 6 == 5) {
                player.relaunch();
                player.press(Key::space);
            }
            for (const auto goal = player.state().steps + 3;
                 player.state().steps < goal && !has_ended(player.state().phase);) {
                player.wait(10ms);
            }
        }
        return player.state();
    };
    for (std::uint32_t seed = 0; seed < 8; ++seed) {
        EXPECT_EQ(play(seed, true), play(seed, false)) << "seed " << seed;
    }
}

TEST(Levels, AreListedFromTheFolderWithTheCauseOfABrokenOne) {
    Player player;
    std::filesystem::create_directories(player.context.levels_folder);
    storage::write_atomically(player.context.levels_folder / "a.snakelevel", corridor);
    storage::write_atomically(player.context.levels_folder / "b.snakelevel",
                              "snakelevel 1\nedges: soft\n");
    player.open({"levels.title", "levels.broken"});
    EXPECT_THAT(player.texts(), Contains(HasSubstr("b.snakelevel:2")));
    player.click("Corridor");
    player.press(Key::space);
    player.wait(1s);
    EXPECT_EQ(player.state().phase, Phase::won);
    EXPECT_EQ(player.state().steps, 2);
}

TEST(Levels, ADroppedOneOpensAndABrokenOneChangesNothing) {
    Player player;
    const auto file = player.folder.path() / "dropped.SNAKELEVEL";
    storage::write_atomically(file, "snakelevel 9\n");
    player.send(ui::FileDrop{formats::to_utf8(file)});
    EXPECT_EQ(player.state().rules, Rules{});
    storage::write_atomically(file, corridor);
    player.send(ui::FileDrop{formats::to_utf8(file)});
    EXPECT_THAT(player.texts(), testing::IsSupersetOf({"Corridor", "Eat 2 to win"}));
}

struct Midnight : testing::Test, Player {
    void pass() { host.today += std::chrono::days(1); }
    bool plays_todays() { return context.round->setup() == levels::daily_setup(context.today()); }

    void play_to_the_end() {
        press(Key::space);
        for (int turn = 0; turn < 1000 && !has_ended(state().phase); ++turn) {
            wait(1s);
            press(formats::default_keys.at(turn * 7 / 5 % 4).front());
        }
        ASSERT_TRUE(has_ended(state().phase));
    }
};

TEST_F(Midnight, TheDailysOpenPageMovesOn) {
    open({"daily.title"});
    wait(10s);
    EXPECT_EQ(game->next_change(), now + 12h);
    pass();
    settle();
    click("Play");
    EXPECT_TRUE(plays_todays());
}

TEST_F(Midnight, ADailyThatHasNotBegunGivesWayAndIsShownFirst) {
    open({"daily.title", "common.play"});
    pass();
    press(Key::space);
    EXPECT_TRUE(plays_todays());
    EXPECT_EQ(state().phase, Phase::ready);
}

TEST_F(Midnight, ARoundUnderWayCountsForItsDayAndItsRestartForTheNext) {
    open({"daily.title", "common.play"});
    const std::string yesterday = context.round->setup().challenge;
    press(Key::space);
    wait(200ms);
    pass();
    relaunch();
    play_to_the_end();
    EXPECT_EQ(archive.overview().get().at(0).category.setup.challenge, yesterday);
    press(Key::p);
    EXPECT_TRUE(plays_todays());
}

TEST_F(Midnight, AGhostKeepsItsBoardAndCountsForNoStreak) {
    const snake::Setup old = levels::daily_setup(context.today());
    game.emplace(context, GhostRace{match::Playhead(Recording(old))});
    pass();
    press(Key::left_shift);
    EXPECT_EQ(context.round->setup().seed, old.seed);
    EXPECT_EQ(context.round->setup().challenge, "past-daily/2026-03-14");
}

TEST_F(Midnight, APastDaysRoundStaysThatDaysHoweverItGoesOn) {
    const levels::Day day = context.today() - std::chrono::days(1);
    snake::Setup late = levels::daily_setup(day);
    late.challenge = "past-daily/2026-03-13";
    open({"daily.title", "calendar.title"});
    click("13");
    click("Play");
    EXPECT_THAT(texts(), Contains(context.text["daily.past_hint"]));
    pass();
    press(Key::space);
    wait(200ms);
    EXPECT_EQ(state().phase, Phase::playing);
    press(Key::r);
    EXPECT_EQ(context.round->setup(), late);

    press(Key::space);
    wait(200ms);
    relaunch();
    play_to_the_end();
    press(Key::p);
    EXPECT_EQ(context.round->setup(), late);
    EXPECT_TRUE(context.career()->dailies.contains(day));
    EXPECT_THAT(context.career()->streak_days(), testing::IsEmpty());
}

TEST_F(Midnight, APastDaysRoundLeadsBackToItsMonth) {
    const snake::Setup old = levels::daily_setup(2025y / 12 / 31);
    game.emplace(context, RoundChoice{levels::renewed(old, context.today()), true});
    play_to_the_end();
    wait(3s);
    click("Calendar");
    EXPECT_THAT(texts(), testing::IsSupersetOf({"December 2025", "Played later: no streak"}));
}

}  // namespace
}  // namespace snake::screens
