#include <gmock/gmock.h>

#include "bots/bot_seats.hpp"
#include "formats/text.hpp"
#include "screens/player.hpp"
#include "storage/files.hpp"

// Each mode through the parts of the game that keep a round, and blends that cannot be played.

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using ui::Key;

class ModeRound : public testing::TestWithParam<Mode> {
protected:
    /// With a computer snake's choices as the presses.
    void play_and_pause(int steps) {
        bots::BotSeats adviser(player.context.round->setup());
        adviser.assign(0, formats::BotKind::normal);
        player.press(Key::space);
        for (const auto end = player.state().steps + steps; player.state().steps < end;) {
            if (const auto turn = adviser.turns(player.state()).by_seat.front()) {
                player.round().steer(0, *turn);
            }
            for (const auto step = player.state().steps; player.state().steps == step;) {
                ASSERT_EQ(player.state().phase, Phase::playing);
                player.wait(10ms);
            }
        }
        player.press(Key::space);
        player.stage.painter.paint(player.scene());  // It throws for a picture that is missing.
    }

    Recording recording() const { return player.round().as_replay().recording; }

    Player player{{.board = {17, 15}, .food = 3, .modes = {GetParam(), Mode::zen}}};
};

TEST_P(ModeRound, IsSavedStoredRewoundAndRaced) {
    play_and_pause(100);
    const State left = player.state();
    player.relaunch();
    ASSERT_EQ(player.state(), left);

    play_and_pause(20);
    player.click("Finish");
    player.wait(2s);
    const Recording whole = recording();
    EXPECT_EQ(replay(player.archive.load(storage::ScoreId{1}).get().value().recording),
              player.state());

    player.press(Key::backspace);
    player.wait(1s);
    player.send(ui::KeyRelease{Key::backspace});
    ASSERT_LT(player.state().steps, 115);
    EXPECT_EQ(player.state(), Round(whole.first(player.state().steps)).state());

    player.click("Finish");
    player.wait(2s);
    player.click("Race");
    play_and_pause(50);
    const State& ghost = player.round().frame().ghost.value().state;
    EXPECT_EQ(ghost, replay(whole.first(ghost.steps)));
    EXPECT_EQ(ghost.steps, 50);
    EXPECT_THAT(player.problems, testing::IsEmpty());
}

INSTANTIATE_TEST_SUITE_P(Each, ModeRound, testing::ValuesIn(all_modes), [](const auto& test) {
    return std::string(formats::mode_names[test.param]);
});

void drop_level(Player& player, std::string_view text) {
    const std::filesystem::path file = player.folder.path() / "a.snakelevel";
    storage::write_atomically(file, text);
    player.send(ui::FileDrop{formats::to_utf8(file)});
}

TEST(UnplayableModes, ThePlayersGiveWayToTheLevelsOwn) {
    Player player;
    player.settings.modes = {Mode::dice, Mode::bonus};
    drop_level(player, "snakelevel 1\nmodes: harvest\nmap:\n.....\n.>...\n.....\n.....\n");
    EXPECT_EQ(player.state().rules.modes, (Modes{Mode::bonus, Mode::harvest}));
    EXPECT_THAT(player.texts(), Contains(HasSubstr("played without: Dice")));
    EXPECT_TRUE(player.settings.modes.has(Mode::dice));
}

TEST(UnplayableModes, MirrorIsLeftOutWhereItHasNoRoom) {
    Player player;
    player.settings.modes = {Mode::mirror, Mode::zen};
    drop_level(player, "snakelevel 1\nmap:\n#####\n.>...\n#####\n");
    EXPECT_EQ(player.state().rules.modes, Modes{Mode::zen});
    EXPECT_THAT(player.texts(), Contains(HasSubstr("played without: Mirror")));
}

TEST(UnplayableModes, NoBoardOfTheSettingsStopsALaunchOrTheMenus) {
    for (const BoardSize board : {BoardSize{2, 2}, {3, 2}, {2, 3}, {3, 3}}) {
        Player player;
        player.settings.preset = "custom";
        player.settings.custom.board = board;
        player.settings.modes = {Mode::mirror, Mode::crates};
        player.relaunch();
        EXPECT_TRUE(player.state().rules.modes.has(Mode::crates));
        player.open({"menu.new_game", "common.play"});
        EXPECT_EQ(player.state().rules.board, board);
    }
}

}  // namespace
}  // namespace snake::screens
