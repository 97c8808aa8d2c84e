#include "screens/loading.hpp"

#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "screens/background_task.hpp"
#include "screens/player.hpp"
#include "storage/files.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;
using testing::StartsWith;
using ui::Key;

struct SlowLoading : testing::Test, test::Player {
    void relaunch_on_a_slow_save() {
        press(Key::space);
        wait(500ms);
        host.is_slow = true;
        relaunch();
    }

    void finish() {
        host.finish_slow_jobs();
        settle();
    }

    void drop(const std::string& name, const std::string& text) {
        storage::write_atomically(folder.path() / name, text);
        send(ui::FileDrop{formats::to_utf8(folder.path() / name)});
    }
};

TEST_F(SlowLoading, ASaveSaysThatItIsComingAndNoStrayPressStopsIt) {
    relaunch_on_a_slow_save();
    for (const Key key : {Key::space, Key::enter, Key::up, Key::p}) {
        press(key);
    }
    press(ui::PadButton::a);
    send(ui::Click{{5, 400}});
    EXPECT_TRUE(find("Opening your saved round"));
    finish();
    EXPECT_EQ(state().phase, Phase::paused);
    EXPECT_EQ(state().steps, 5);
}

TEST_F(SlowLoading, EscLeavesTheSaveAmongTheSavedRounds) {
    relaunch_on_a_slow_save();
    press(Key::escape);
    finish();
    EXPECT_EQ(state().phase, Phase::ready);
    press(Key::space);
    wait(200ms);
    open({"saves.title"});
    click("0 points");
    finish();
    EXPECT_EQ(state().steps, 5);
}

TEST_F(SlowLoading, ASaveThatIsFoundLateOpensOnceTheSkinHas) {
    press(Key::space);
    wait(500ms);
    game.reset();
    game.emplace(context, RoundChoice{{settings.rules()}});
    auto late = archive.round_to_continue();
    late.wait();
    game->continue_late(std::move(late));
    host.is_slow = true;
    game->open(loading_skin(context, "retro"));
    settle();
    host.is_slow = false;
    finish();
    EXPECT_EQ(state().steps, 5);
}

TEST_F(SlowLoading, ReplaysDroppedOneAfterAnotherDoNotPileUp) {
    send(ui::FileDrop{SNAKE_SAMPLES "/replay-v1.snakereplay"});
    send(ui::FileDrop{SNAKE_SAMPLES "/replay-v1.snakereplay"});
    click("Close");
    EXPECT_FALSE(find("Close"));
}

TEST_F(SlowLoading, ADroppedReplayOpensOrIsCancelled) {
    const std::string file = SNAKE_SAMPLES "/replay-v1.snakereplay";
    host.is_slow = true;
    send(ui::FileDrop{file});
    EXPECT_TRUE(find("Opening the replay"));
    click("Cancel (Esc)");
    finish();
    EXPECT_FALSE(find("Close"));
    send(ui::FileDrop{file});
    finish();
    EXPECT_TRUE(find("Close"));
}

TEST_F(SlowLoading, ACancelledSkinChangesNothing) {
    host.is_slow = true;
    send(ui::FileDrop{"retro"});
    press(Key::escape);
    finish();
    EXPECT_EQ(skins.shown, "meadow");
    EXPECT_EQ(settings.skin, formats::default_skin);
    send(ui::FileDrop{"retro"});
    finish();
    EXPECT_EQ(skins.shown, "retro");
    EXPECT_EQ(settings.skin, "retro");
}

TEST_F(SlowLoading, ATaskTellsItsProgressAndStopsOnceItIsDestroyed) {
    host.is_slow = true;
    std::optional<BackgroundTask<int>> task;
    std::vector<float> seen;
    task.emplace(host, [&](const Progress& progress) {
        progress(0.25);
        seen.push_back(task->share_done());
        task.reset();
        progress(0.5);
        seen.push_back(1);
        return 0;
    });
    host.finish_slow_jobs();
    EXPECT_THAT(seen, testing::ElementsAre(0.25F));
}

TEST_F(SlowLoading, AReplayWithTurnsAfterItsEndIsRefused) {
    Recording recording({.rules = {.board = {6, 6}, .edges = Edges::walls}});
    for (int step = 0; step < 20; ++step) {
        recording.append({});
    }
    drop("long.snakereplay", formats::write_replay({recording}));
    EXPECT_THAT(texts(), Contains(StartsWith("The replay cannot be opened.")));
    EXPECT_FALSE(find("Close"));
}

TEST(FileMessages, BeginInThePlayersLanguage) {
    for (const auto& [file, words] : {std::pair{"broken", "Это оформление"},
                                      {"missing.snakereplay", "Повтор не"},
                                      {"missing.snakelevel", "Уровень не"}}) {
        test::Player player({}, "ru");
        player.send(ui::FileDrop{file});
        EXPECT_THAT(player.texts(), Contains(StartsWith(words)));
        EXPECT_THAT(player.texts(), Contains(HasSubstr(file)));
    }
}

TEST(FileMessages, EveryTroubleHasItsSentence) {
    const ui::Catalogue text("en");
    for (const std::string_view name : formats::trouble_names.words) {
        EXPECT_THAT(text[fmt::format("trouble.{}", name)], testing::EndsWith(". {}"));
    }
}

}  // namespace
}  // namespace snake::screens
