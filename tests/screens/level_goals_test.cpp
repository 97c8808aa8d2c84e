#include <gmock/gmock.h>

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/level_text.hpp"
#include "screens/lobby/match_form.hpp"
#include "screens/text_fit.hpp"
#include "storage/files.hpp"
#include "ui/hud/top_bar.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::level_from;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using ui::Key;

/// The digits of the first reading with this caption, which the bar draws one by one before it.
std::string digits_under(Player& player, const std::string& caption) {
    const gfx::Rect bar = ui::bar_plate_rect(player.canvas());
    std::vector<std::string> texts;
    for (const gfx::SceneItem& item : player.scene().items) {
        if (const auto* label = std::get_if<gfx::Label>(&item.shape);
            label != nullptr && bar.contains(item.bounds.centre())) {
            texts.push_back(label->text);
        }
    }
    std::string digits;
    auto each = std::make_reverse_iterator(std::ranges::find(texts, caption));
    if (each != texts.rend() && (each->starts_with('/') || *each == "s")) {
        ++each;
    }
    for (; each != texts.rend() && each->size() == 1; ++each) {
        digits.insert(0, *each);
    }
    return digits;
}

/// The rival is shut in a lane, and meets its end at step 5.
formats::Level doomed_rival(std::string_view players_lane = ".>..........") {
    return level_from("goal: outlast\nrival: easy\nfood: 0\npar: 9 5",
                      fmt::format("{}\n############\n.>....######", players_lane));
}

TEST(LevelGoals, EachHasItsSentence) {
    const ui::Catalogue text("en");
    const auto sentence = [&text](std::string_view keys, std::string_view map) {
        const auto setup = level_from(keys, fmt::format("{}\n........", map)).setup;
        return goal_sentence(initial_state(setup), text, formats::rivals_of(setup));
    };
    EXPECT_EQ(sentence("", ".>......"), "");
    EXPECT_EQ(sentence("target: 4", ".>......"), "Eat 4 to win");
    EXPECT_EQ(sentence("", ".>.@.@.."), "Eat everything");
    EXPECT_EQ(sentence("goal: order", ".>.1.2.."), "Eat the numbers in order");
    EXPECT_EQ(sentence("goal: exit", ".>.....$"), "Reach the exit");
    EXPECT_EQ(sentence("goal: exit", ".>.@...$"), "Eat everything, then reach the exit");
    EXPECT_EQ(sentence("goal: exit\ntarget: 1", ".>.@.@.$"), "Eat 1, then reach the exit");
    EXPECT_EQ(sentence("goal: survive\nsteps: 95\nfood: 0", ".>......"), "Stay alive for 10 s");
    EXPECT_EQ(sentence("goal: fill", ".>..__.."), "Cover every marked cell at once");
    EXPECT_EQ(sentence("goal: outlast\nrival: hard", ".>....<."),
              "Outlast Fang, who grows when you eat");
}

TEST(LevelGoals, TheBarCountsFoodDownAndThenPointsToTheExit) {
    Player player;
    open_level(player, level_from("goal: exit\npar: 9 7", ".>@.@....$\n.........."));
    EXPECT_EQ(digits_under(player, "FOOD LEFT"), "2");
    EXPECT_THAT(player.texts(), Contains("/ 7"));
    player.press(Key::space);
    play_to_step(player, 1);
    EXPECT_EQ(digits_under(player, "FOOD LEFT"), "1");
    play_to_step(player, 3);
    EXPECT_THAT(player.texts(), Contains("To the exit"));
    play_to_the_card(player);
    EXPECT_THAT(
        player.texts(),
        IsSupersetOf({"Level cleared!", "The next star is for 7 steps: save 1 more", "Reached"}));
    EXPECT_THAT(player.texts(), Not(Contains("SCORE")));
    EXPECT_EQ(player.round().frame().card.stars, 2);
}

TEST(LevelGoals, TheBarShowsTheNextNumberTheWaitAndTheRoom) {
    Player player;
    const auto after_a_step = [&player](std::string_view keys, std::string_view row,
                                        const std::string& caption) {
        open_level(player, level_from(keys, fmt::format("{}\n........", row)));
        const std::string before = digits_under(player, caption);
        player.press(Key::space);
        play_to_step(player, 1);
        return fmt::format("{} {}", before, digits_under(player, caption));
    };
    EXPECT_EQ(after_a_step("goal: order", ".>2..5..", "NEXT"), "2 5");
    EXPECT_EQ(after_a_step("goal: survive\nsteps: 50", ".>@.....", "SURVIVE"), "5 4");
    EXPECT_EQ(after_a_step("goal: fill", ".>__....", "COVERED"), "0 1");
}

TEST(LevelGoals, TheStartCardNamesTheAuthorAndExplainsPlacedPieces) {
    Player player;
    open_level(player, level_from("author: Ada\npar: 30 20", ".>.(.).@\n........\n.......!"),
               {Mode::fog});
    EXPECT_THAT(player.texts(),
                IsSupersetOf({"Eat everything", "Three stars within 20 steps · By Ada",
                              "Opens the doors that match it", "Mine"}));
    EXPECT_FALSE(player.state().rules.modes.any()) << "it takes none of the player's modes";
}

TEST(LevelGoals, AParIsNotForTheLevelWithOtherModes) {
    Player player;
    const formats::Level level = level_from("target: 2\npar: 30 20", ".>......\n........");
    open_level(player, level);
    EXPECT_THAT(player.texts(), Contains("Three stars within 20 steps"));
    open_level(player, level, {Mode::bonus});
    EXPECT_THAT(player.texts(), Not(Contains(HasSubstr("Three stars"))));
}

TEST(LevelGoals, ACrateInACornerIsToldWithTheKeyThatStartsOver) {
    Player player;
    open_level(player, level_from("", ".>.%.\n.....\n..+.."));
    player.press(Key::space);
    play_to_step(player, 1);
    EXPECT_THAT(player.texts(), Not(Contains(HasSubstr("stuck"))));
    play_to_step(player, 2);
    EXPECT_THAT(player.texts(), Contains("A crate is stuck: press R to start over"));
}

TEST(LevelGoals, AGhostIsRacedBySteps) {
    Player player;
    open_level(player, level_from("goal: exit\nfood: 0\npar: 9 4", ".>...$\n......"));
    player.press(Key::space);
    play_to_the_card(player);
    player.click("Race");
    player.settle();
    EXPECT_THAT(player.texts(), Contains("Beat the ghost's steps: 4"));
    player.press(Key::space);
    play_to_the_card(player);
    EXPECT_THAT(player.texts(), Contains(player.context.text["ghost.tied"]));
    EXPECT_THAT(player.texts(), Contains("/ 4")) << "the level's par holds in the race";
}

TEST(LevelGoals, EveryLaterLevelsCardAndBarFitInEachLanguage) {
    for (const char* language : {"en", "ru", "zh"}) {
        Player player({}, language);
        for (int number = 25; number <= levels::campaign_length; ++number) {
            SCOPED_TRACE(fmt::format("{} {}", language, number));
            open_level(player, levels::campaign_level(number));
            test::expect_text_fits(player);
            EXPECT_THAT(player.texts(), Contains(player.context.text["bar.steps"]));
        }
    }
}

TEST(Outlast, StartsOnTheFirstKeyAndIsWonWithStars) {
    Player player;
    open_level(player, doomed_rival());
    EXPECT_THAT(player.texts(), IsSupersetOf({"Trail", "OUTLAST", "Noodle", "You"}));
    player.press(Key::right);
    EXPECT_EQ(player.state().phase, Phase::playing);
    play_to_the_card(player);
    EXPECT_THAT(player.texts(), IsSupersetOf({"Level cleared!", "You outlasted Noodle", "Again"}));
    EXPECT_THAT(player.texts(), Not(Contains("Race")));
    EXPECT_EQ(player.round().frame().card.stars, 3);
    EXPECT_EQ(player.archive.matches().get().played, 0);
    EXPECT_EQ(player.archive.overview().get().at(0).fewest_steps, 5);

    player.click("Watch");
    player.wait(2s);
    EXPECT_THAT(player.texts(), Contains("Noodle"));
    EXPECT_THAT(player.texts(), Not(Contains("Race the ghost")));
}

TEST(Outlast, IsLostToTheRivalAndCanBeRewoundOrPlayedAgain) {
    Player player;
    open_level(player, doomed_rival(".>..########"));
    player.press(Key::space);
    play_to_the_card(player);
    EXPECT_THAT(player.texts(), IsSupersetOf({"Game over", "Noodle outlasted you"}));
    player.press(Key::backspace);
    player.wait(100ms);
    player.send(ui::KeyRelease{Key::backspace});
    EXPECT_EQ(player.state().phase, Phase::paused);
    EXPECT_LT(player.state().steps, 3);

    player.press(Key::space);
    play_to_the_card(player);
    player.press(Key::p);
    EXPECT_EQ(player.state().phase, Phase::playing) << "with no countdown";
    play_to_step(player, 1);
    player.press(Key::r);
    EXPECT_EQ(player.state(), initial_state(doomed_rival(".>..########").setup));
}

TEST(Outlast, GoesOnAfterARelaunchWithItsRivalStillSteered) {
    const auto play = [](bool relaunches) {
        Player player;
        open_level(player, level_from("goal: outlast\nrival: normal",
                                      ".>..............\n................\n.............>..\n"
                                      "................"));
        player.press(Key::space);
        play_to_step(player, 1);
        if (relaunches) {
            player.relaunch();
            EXPECT_EQ(player.state().phase, Phase::paused);
            player.press(Key::space);
        }
        play_to_step(player, 6);
        return player.state();
    };
    const State resumed = play(true);
    EXPECT_EQ(resumed.steps, 6);
    EXPECT_EQ(resumed, play(false));
}

TEST(MatchBoards, ALevelGivesOnlyItsMaze) {
    Player player;
    std::filesystem::create_directories(player.context.levels_folder);
    storage::write_atomically(
        player.context.levels_folder / "trail.snakelevel",
        formats::write_level(level_from("goal: exit", ".>.@.#.$\n........\n........")));
    player.settings.match.board = "trail.snakelevel";
    player.settings.match.modes = {Mode::bonus};
    const MatchForm form(player.context);
    const auto setup = form.setup();
    EXPECT_EQ(setup.walls, (std::vector<Cell>{{5, 0}}));
    EXPECT_TRUE(setup.placed.empty());
    EXPECT_FALSE(has_goal(setup.rules));
    EXPECT_EQ(setup.rules.modes, Modes{Mode::bonus});
}

}  // namespace
}  // namespace snake::screens
