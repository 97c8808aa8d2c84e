#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "screens/player.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using storage::Category;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using ui::Key;

/// Every cell has food, so each step scores, and the eighth step to the right crashes.
constexpr Rules feast{.board = {16, 9}, .edges = Edges::walls, .food = 16 * 9};

void crash(Player& player) {
    player.press(has_ended(player.state().phase) ? Key::p : Key::space);
    player.wait(3s);
    player.settle();
    ASSERT_EQ(player.state().phase, Phase::over);
}

std::vector<storage::Score> best(Player& player, bool assisted = false) {
    return player.archive.score_board(Category::of({feast}, assisted)).get().best;
}

void open_first_score(Player& player) {
    player.open({"scores.title"});
    player.press(Key::enter);
    player.click("2026-03-14");
}

bool shows_a_ghost(Player& player) {
    return std::ranges::any_of(player.scene().items, [](const gfx::SceneItem& item) {
        return std::holds_alternative<gfx::Tube>(item.shape) && item.opacity < gfx::opaque;
    });
}

TEST(Scores, ARoundIsStoredAsItEndsUnderThePlayersName) {
    Player player(feast);
    player.settings.name = "'); DROP 玩家";
    crash(player);
    const auto scores = best(player);
    ASSERT_EQ(scores.size(), 1U);
    EXPECT_EQ(scores[0].summary.score, 70);
    EXPECT_EQ(scores[0].summary.length, 10);
    EXPECT_EQ(scores[0].summary.steps, 8);
    player.open({"scores.title"});
    player.press(Key::enter);
    EXPECT_THAT(player.texts(), IsSupersetOf({"'); DROP 玩家", "70", "2026-03-14"}));
    EXPECT_THAT(player.problems, testing::IsEmpty());
}

TEST(Scores, OnlyAHigherScoreIsARecordAndPDoesNotWaitForIt) {
    Player player(feast);
    crash(player);
    EXPECT_THAT(player.texts(), Contains("Game over")) << "a small first score is no record";
    crash(player);
    EXPECT_THAT(player.texts(), Contains("Game over"));

    player.press(Key::p);
    player.wait(700ms);
    player.press(Key::up);
    player.wait(500ms);
    ASSERT_EQ(player.state().snakes[0].score, 110);
    ASSERT_EQ(player.state().phase, Phase::over);
    EXPECT_EQ(player.round().frame().card.title, "New record!");
    player.press(Key::p);
    EXPECT_EQ(player.state().phase, Phase::playing);
    EXPECT_EQ(best(player).size(), 3U);
}

TEST(Scores, AssistedRoundsAreListedApart) {
    Player player(feast);
    player.settings.access.crash_grace = true;
    crash(player);
    EXPECT_EQ(best(player, false).size(), 0U);
    EXPECT_EQ(best(player, true).size(), 1U);
}

TEST(Scores, TheNameIsTypedInSettings) {
    Player player;
    player.open({"menu.settings", "name_prompt.player"});
    EXPECT_TRUE(player.game->text_field());
    player.send(ui::TextInput{"Алёша蛇"});
    player.press(Key::backspace);
    player.press(Key::m);
    player.press(Key::enter);
    EXPECT_EQ(player.settings.name, "Алёша");
    EXPECT_FALSE(player.settings.sound.muted);
    EXPECT_FALSE(player.game->text_field());
}

TEST(Saves, EnterAloneTakesTheSuggestedName) {
    Player player;
    player.press(Key::space);
    player.wait(300ms);
    player.open({"saves.title"});
    player.press(Key::enter, 2);
    player.settle();
    EXPECT_TRUE(player.find("Save 1"));
    EXPECT_FALSE(player.game->text_field());
}

TEST(Scores, EnterAcceptsANameWhereverThePointerRests) {
    Player player;
    player.open({"menu.settings", "name_prompt.player"});
    player.send(ui::TextInput{"Adam"});
    player.send(ui::PointerMove{player.find("q").value().centre()});
    player.press(Key::backspace);
    player.press(Key::enter);
    EXPECT_EQ(player.settings.name, "Ada");
}

TEST(Continue, ARoundGoesOnExactlyAsItWouldHaveWithItsQueuedTurns) {
    Player closed(feast);
    Player left_open(feast);
    for (Player* player : {&closed, &left_open}) {
        player->press(Key::space);
        player->wait(300ms);
        player->press(Key::up);
        player->press(Key::left);
    }
    closed.relaunch();
    EXPECT_EQ(closed.state().phase, Phase::paused);
    closed.press(Key::space);
    closed.wait(5s);
    left_open.wait(5s);
    EXPECT_EQ(closed.state(), left_open.state());

    closed.relaunch();
    EXPECT_EQ(closed.state().phase, Phase::ready);
    EXPECT_THAT(closed.archive.saves().get(), testing::IsEmpty());
}

TEST(Continue, TheSaveIsNeverHalfASecondBehind) {
    Player player;
    player.press(Key::space);
    for (int step = 0; step < 30; ++step) {
        player.wait(100ms);
        const auto saved = player.archive.round_to_continue().get();
        ASSERT_TRUE(saved);
        EXPECT_LT(player.state().steps - saved->second.replay.recording.steps(), 5);
    }
}

TEST(Saves, ANewRoundSetsTheUnfinishedOneAside) {
    Player player(feast);
    player.press(Key::space);
    player.wait(300ms);
    player.open({"menu.new_game", "preset.garden", "common.play"});
    EXPECT_THAT(player.texts(), Contains(HasSubstr("kept in Saved rounds")));
    player.open({"saves.title"});
    player.click("30 points");
    EXPECT_EQ(player.state().rules, feast);
    EXPECT_EQ(player.state().steps, 3);
    EXPECT_EQ(player.state().phase, Phase::paused);
    EXPECT_EQ(player.archive.saves().get().size(), 1U);
}

TEST(Saves, ANamedSlotOutlivesItsRoundUntilItIsDeleted) {
    Player player(feast);
    player.press(Key::space);
    player.wait(300ms);
    player.open({"saves.title", "saves.save_as"});
    player.send(ui::TextInput{"../slot"});
    player.press(Key::enter);
    player.click("../slot");
    crash(player);

    player.open({"saves.title"});
    player.click("../slot");
    EXPECT_EQ(player.state().steps, 3);
    crash(player);
    player.open({"saves.title", "saves.delete"});
    EXPECT_THAT(player.texts(), Contains("../slot"));
    player.click("Sure?");
    EXPECT_THAT(player.archive.saves().get(), testing::IsEmpty());
}

TEST(Saves, ARoundIsKeptAsideOnlyIfNoSlotHoldsIt) {
    Player player(feast);
    player.press(Key::space);
    player.wait(300ms);
    player.open({"saves.title", "saves.save_as", "common.ok"});
    player.click("Save 1");
    player.open({"menu.new_game", "preset.garden", "common.play"});
    EXPECT_EQ(player.archive.saves().get().size(), 1U);

    player.open({"saves.title"});
    player.click("Save 1");
    player.open({"saves.title", "saves.delete", "saves.sure"});
    player.press(Key::escape);
    player.click("New game");
    player.click("Garden");
    player.click("Play");
    const auto saves = player.archive.saves().get();
    ASSERT_EQ(saves.size(), 1U);
    EXPECT_EQ(saves.front().summary.steps, 3);
}

TEST(StartingOver, SetsUpARoundThatWaitsAndLeavesNothingOfAShortOne) {
    Player player(feast);
    const State fresh = player.state();
    for (const Duration played : {0ms, 500ms}) {
        player.press(Key::space);
        player.wait(played);
        player.press(Key::r);
        player.wait(1s);
        EXPECT_EQ(player.state(), fresh);
    }
    EXPECT_THAT(player.archive.saves().get(), testing::IsEmpty());
    EXPECT_EQ(player.archive.totals().get().rounds, 0);

    crash(player);
    player.press(ui::PadButton::y);
    EXPECT_EQ(player.state(), fresh);
    EXPECT_EQ(best(player).size(), 1U);
}

TEST(StartingOver, KeepsTheLastThreeLongRoundsAndEveryOtherSave) {
    Player player;
    player.press(Key::space);
    player.wait(300ms);
    player.context.round->keeper().save_as("Mine");
    for (const Duration played : {31s, 32s, 33s, 34s, 1s}) {
        player.press(Key::r);
        player.press(Key::space);
        player.wait(played);
    }
    player.press(Key::r);
    player.relaunch();
    EXPECT_EQ(player.state().phase, Phase::ready);
    std::vector<std::int64_t> steps;
    for (const storage::Save& save : player.archive.saves().get()) {
        steps.push_back(save.summary.steps);
    }
    EXPECT_THAT(steps, testing::ElementsAre(340, 330, 320, 3));
}

TEST(StartingOver, ALongRoundCanBeHadBack) {
    Player player;
    player.press(Key::space);
    player.wait(40s);
    const std::string points = fmt::format("{} points", player.state().snakes[0].score);
    player.press(Key::r);
    EXPECT_THAT(player.texts(), Contains(HasSubstr("kept in Saved rounds")));
    player.open({"saves.title"});
    player.click(points);
    EXPECT_EQ(player.state().steps, 400);
}

TEST(StartingOver, AShortRoundThatCameFromSavedRoundsGoesBackThere) {
    Player player;
    player.press(Key::space);
    player.wait(300ms);
    player.open({"menu.new_game", "common.play"});
    player.open({"saves.title"});
    player.click("0 points");
    ASSERT_EQ(player.state().steps, 3);
    player.press(Key::r);
    EXPECT_THAT(
        player.archive.saves().get(),
        testing::ElementsAre(testing::Field(&storage::Save::kind, storage::SaveKind::set_aside)));
}

TEST(StartingOver, EndsARewind) {
    Player player(feast);
    crash(player);
    player.press(Key::backspace);
    player.wait(200ms);
    player.press(Key::r);
    player.send(ui::KeyRelease{Key::backspace});
    EXPECT_EQ(player.state().phase, Phase::ready);
    EXPECT_FALSE(player.round().is_assisted());
}

TEST(Rewind, GoesOnAsAnAssistedRoundAndKeepsTheScoreAtTheCrash) {
    Player player(feast);
    crash(player);
    player.press(Key::backspace);
    player.wait(300ms);
    player.send(ui::KeyRelease{Key::backspace});
    EXPECT_EQ(player.state().phase, Phase::paused);
    EXPECT_EQ(player.state().steps, 4);
    player.press(Key::space);
    player.press(Key::up);
    player.wait(3s);
    EXPECT_EQ(best(player, false).at(0).summary.score, 70);
    EXPECT_EQ(best(player, true).at(0).summary.score, 80);
}

TEST(Rewind, CanBeHeldAgainAndLeavesOneSave) {
    Player player(feast);
    crash(player);
    for (const int steps : {6, 4}) {
        player.press(Key::backspace);
        player.wait(steps == 6 ? 100ms : 120ms);
        player.send(ui::KeyRelease{Key::backspace});
        EXPECT_LE(player.state().steps, steps);
    }
    EXPECT_EQ(player.archive.saves().get().size(), 1U);
}

TEST(Replays, TheViewerPlaysStepsAndSeeks) {
    Player player(feast);
    crash(player);
    open_first_score(player);
    player.click("Watch the replay");
    // The bar draws each digit of the score alone, and then its caption.
    const auto tens = [&player] {
        const std::vector texts = player.texts();
        return *(std::ranges::find(texts, "SCORE") - 2);
    };
    player.wait(350ms);
    EXPECT_EQ(tens(), "3");
    player.press(Key::period);
    player.wait(1s);
    EXPECT_EQ(tens(), "4");
    player.press(Key::comma, 2);
    EXPECT_EQ(tens(), "2");
    player.press(Key::end);
    EXPECT_EQ(tens(), "7");

    player.press(Key::minus, 9);
    EXPECT_THAT(player.texts(), Contains("0.25×"));
    player.press(Key::space);
    player.wait(500ms);
    EXPECT_EQ(tens(), "1");
    player.press(Key::equals, 9);
    EXPECT_THAT(player.texts(), Contains("16×"));
    player.wait(1s);
    EXPECT_FALSE(player.game->animating());
}

TEST(Replays, AnExportedFileOpensByADropAndACutOneIsRefused) {
    Player player(feast);
    player.settings.name = "Ann";
    crash(player);
    open_first_score(player);
    player.click("Export to a file");
    const auto file = std::filesystem::directory_iterator(player.folder.path() / "replays")->path();

    Player other;
    other.send(ui::FileDrop{formats::to_utf8(file)});
    EXPECT_THAT(other.texts(), Contains("Replay: Ann"));
    other.press(Key::escape);
    resize_file(file, file_size(file) - 12);
    other.send(ui::FileDrop{formats::to_utf8(file)});
    EXPECT_THAT(other.texts(), Not(Contains("Replay: Ann")));
    EXPECT_THAT(other.texts(), Contains(HasSubstr("The replay cannot be opened.")));
}

TEST(Ghost, RunsOnTheSameSeedAndTheLeadShowsAtEachFood) {
    Player player(feast);
    crash(player);
    EXPECT_FALSE(shows_a_ghost(player));
    open_first_score(player);
    player.click("Race the ghost");
    EXPECT_EQ(player.state().phase, Phase::ready);
    player.press(Key::space);
    player.wait(200ms);
    EXPECT_TRUE(shows_a_ghost(player));
    EXPECT_THAT(player.texts(), Contains("neck and neck"));
    player.press(Key::left_shift);
    player.wait(150ms);
    EXPECT_THAT(player.texts(), Contains("You: 0.1 s ahead"));
}

TEST(Ghost, ItsLeadStaysOnShow) {
    Player player({.board = {16, 9}, .food = 20});
    player.press(Key::space);
    player.wait(3s);
    ASSERT_GT(player.state().foods_eaten, 0);
    player.game.emplace(player.context,
                        GhostRace{match::Playhead(player.round().as_replay().recording)});
    player.press(Key::space);
    player.press(Key::left_shift);
    player.wait(400ms);
    player.press(Key::space);
    player.wait(5s);
    EXPECT_THAT(player.texts(), Contains(HasSubstr("s ahead")));

    player.press(Key::r);
    EXPECT_THAT(player.texts(), Contains("neck and neck"));
}

void rewind(Player& player, Duration span) {
    player.press(Key::backspace);
    player.wait(span);
    player.send(ui::KeyRelease{Key::backspace});
}

TEST(Totals, ARewoundRoundCountsOnceAndAsItEnded) {
    Player player(feast);
    crash(player);
    rewind(player, 200ms);
    rewind(player, 100ms);
    EXPECT_EQ(player.archive.totals().get().points, 70) << "it counts while it is unfinished";
    player.relaunch();
    player.press(Key::space);
    player.press(Key::up);
    player.wait(3s);
    ASSERT_EQ(player.state().phase, Phase::over);
    const storage::Totals totals = player.archive.totals().get();
    EXPECT_EQ(totals.rounds, 1);
    EXPECT_EQ(totals.points, player.state().snakes[0].score);
    EXPECT_EQ(totals.steps, player.state().steps);
}

TEST(Totals, RoundsWithOneSeedThatWereNotRewoundAllCount) {
    Player player(feast);
    player.settings.access.crash_grace = true;
    crash(player);
    crash(player);
    EXPECT_EQ(player.archive.totals().get().rounds, 2);
}

TEST(Totals, LeaveOutWhatTheComputerPlayed) {
    Player player;
    const Rules small{.board = {6, 4}, .edges = Edges::walls, .length = 2, .step_ms = 20};
    Rules race = small;
    race.versus = Versus::score_race;
    race.seconds = 3;
    for (const snake::Setup& setup :
         {snake::Setup{.rules = small, .players = {"autopilot"}},
          snake::Setup{.rules = race, .seats = 2, .players = {"easy", "hard"}}}) {
        player.game.emplace(player.context, RoundChoice{setup});
        player.press(Key::space);
        player.wait(30s);
        ASSERT_TRUE(has_ended(player.state().phase));
    }
    EXPECT_EQ(player.archive.overview().get().size(), 2U);
    EXPECT_EQ(player.archive.totals().get().rounds, 0);
}

TEST(Rewind, LeavesTheBestAsItWas) {
    Player player(feast);
    const auto best_shown = [&player] { return player.round().frame().score_to_beat; };
    crash(player);
    player.press(Key::backspace);
    player.wait(300ms);
    EXPECT_EQ(best_shown(), 70);
    player.send(ui::KeyRelease{Key::backspace});
    ASSERT_LT(player.state().snakes[0].score, 70);
    EXPECT_EQ(best_shown(), 70);
}

TEST(Rewind, AsAToggleRunsFromOnePressToTheNext) {
    Player player(feast);
    player.settings.access.rewind_toggle = true;
    player.press(Key::backspace);  // With nothing to rewind, it must not stay on.
    crash(player);
    rewind(player, 10ms);
    player.wait(300ms);
    EXPECT_TRUE(player.find("Rewinding"));
    player.press(Key::backspace);
    EXPECT_EQ(player.state().phase, Phase::paused);
    EXPECT_EQ(player.state().steps, 4);
}

TEST(Rewind, OfASlowRoundSaysSoAndEndsWithTheKey) {
    Player player(feast);
    crash(player);
    player.host.is_slow = true;
    player.press(Key::backspace);
    EXPECT_TRUE(player.find("Getting ready to rewind: 0%"));
    player.send(ui::KeyRelease{Key::backspace});
    player.host.finish_slow_jobs();
    player.settle();
    EXPECT_EQ(player.state().phase, Phase::over);

    player.press(Key::backspace);
    player.host.finish_slow_jobs();
    player.settle();
    EXPECT_TRUE(player.find("Rewinding"));
}

TEST(Pause, OnTheStepThatEatsShowsTheNewFoodAndNotTheOld) {
    Player player({.board = {16, 9}, .food = 100});
    const auto apples = [&player] {
        std::vector<gfx::Rect> places;
        for (const gfx::SceneItem& item : player.scene().items) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            if (sprite != nullptr && sprite->picture == "apple") {
                places.push_back(item.bounds);
            }
        }
        return places;
    };
    player.press(Key::space);
    while (player.state().foods_eaten == 0) {
        player.wait(10ms);
    }
    player.press(Key::space);
    player.wait(1s);
    const std::vector paused = apples();
    player.relaunch();  // A save opens on the state itself.
    EXPECT_EQ(paused, apples());
    EXPECT_GE(paused.size(), 100U);
}

}  // namespace
}  // namespace snake::screens
