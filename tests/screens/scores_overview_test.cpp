#include <gmock/gmock.h>

#include "levels/challenges.hpp"
#include "screens/player.hpp"
#include "screens/text_fit.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using ui::Key;

struct ScoreKeeper : test::Player {
    using Player::Player;

    void store(const storage::Summary& round) {
        archive.finish({Recording(round.setup)}, round, {});
    }

    /// The tiles' pictures fade in.
    void look_at(std::initializer_list<std::string_view> keys) {
        open(keys);
        wait(200ms);
    }

    void store_some_of_everything() {
        Rules trial = find_preset("garden").value();
        trial.target = 25;
        store({.setup = {trial}, .phase = Phase::won, .score = 250, .time = 41'235ms});
        store({.setup = {trial}, .phase = Phase::won, .score = 250, .time = 52'001ms});
        store({.setup = {trial}, .score = 30, .time = 2s});
        for (int number = 1; number <= 12; ++number) {
            store({levels::campaign_level(number).setup, Phase::won, 50, 9, 1000 + number});
        }
        for (const int age : {2, 1}) {
            store({.setup = levels::daily_setup(context.today() - std::chrono::days(age)),
                   .score = 70 * age});
        }
        store({.setup = {.players = {"autopilot"}}, .score = 8130, .assisted = true});
        store({.setup = {find_preset("pocket").value()}, .score = 90, .assisted = true});
        store({.setup = {find_preset("orchard").value()}, .score = 770});
    }
};

TEST(ScoresOverview, InvitesAPlayerWithNoRounds) {
    ScoreKeeper player;
    player.look_at({"scores.title"});
    EXPECT_THAT(player.texts(), IsSupersetOf({"Finish a round, and it will be here.", "0 / 144"}));
}

TEST(ScoresOverview, ShowsEachRuleSetsBestAndMarksTheHelp) {
    ScoreKeeper player;
    player.store_some_of_everything();
    player.look_at({"scores.title"});
    EXPECT_THAT(player.texts(),
                IsSupersetOf({"Orchard", "770", "Assisted", "90", "Autopilot", "8130", "0:41.235",
                              "Rounds: 3", "Rounds: 12", "12 / 144"}));
    player.press(Key::enter);
    EXPECT_THAT(player.texts(), IsSupersetOf({"Top ten", "Orchard", "770"})) << "the last played";
}

TEST(ScoresOverview, ATrialsTableShowsTimes) {
    ScoreKeeper player;
    player.store_some_of_everything();
    player.look_at({"scores.title"});
    player.click("0:41.235");
    EXPECT_LT(player.find("0:41.235").value().y, player.find("0:52.001").value().y);
    EXPECT_LT(player.find("0:52.001").value().y, player.find("–").value().y);
}

TEST(ScoresOverview, GathersTheLevelsAndTheDays) {
    ScoreKeeper player;
    player.store_some_of_everything();
    player.look_at({"scores.title", "scores.each_level"});
    EXPECT_THAT(player.texts(), IsSupersetOf({"1012", "1004", "1 / 2"}));
    player.press(ui::PadButton::up);
    player.press(ui::PadButton::right);
    EXPECT_THAT(player.texts(), IsSupersetOf({"1003", "1001", "2 / 2"}));
    player.press(Key::escape);
    player.click("Day by day");
    player.wait(200ms);
    EXPECT_THAT(player.texts(), IsSupersetOf({"2026-03-13", "70", "2026-03-12", "140"}));
}

TEST(ScoresOverview, DrawsOnePageHoweverManyThereAre) {
    ScoreKeeper player;
    for (int set = 0; set < 100; ++set) {
        player.store({.setup = {{.step_ms = 301 + set}}, .score = 5000 + set});
    }
    player.look_at({"scores.title"});
    EXPECT_THAT(player.texts(), Contains("Rounds: 1").Times(9));
    EXPECT_THAT(player.texts(), IsSupersetOf({"1 / 12", "5099"}));
    player.send(ui::Wheel{20});
    EXPECT_THAT(player.texts(), IsSupersetOf({"12 / 12", "5000"}));
    player.press(Key::enter);
    EXPECT_THAT(player.texts(), Contains(HasSubstr("301 ms")));
}

TEST(ScoresOverview, FitsTheSmallestWindow) {
    for (const std::string& language : ui::languages()) {
        ScoreKeeper player({}, language);
        player.settings.access.large_text = true;
        player.store_some_of_everything();
        player.look_at({"scores.title"});
        test::expect_text_fits(player);
        player.click(player.context.text["scores.each_level"]);
        player.wait(200ms);
        test::expect_text_fits(player);
    }
}

}  // namespace
}  // namespace snake::screens
