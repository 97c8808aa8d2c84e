#include "screens/board/board_sounds.hpp"

#include <gmock/gmock.h>

#include "screens/loading.hpp"
#include "screens/player.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using formats::Tune;
using test::Player;
using testing::Contains;
using testing::ElementsAre;
using testing::IsEmpty;
using testing::Pair;
using ui::Key;
using ui::PadButton;
using ui::Rumble;

/// Straight ahead lie two bites and a wall.
constexpr Rules short_feast{.board = {6, 4}, .edges = Edges::walls, .food = 21};
constexpr ui::PadId first_pad{1};
constexpr ui::PadId other_pad{7};

std::vector<int> bites_heard(const test::FakeHost& host) {
    std::vector<int> steps;
    for (std::size_t index = 0; index < host.sounds.size(); ++index) {
        if (host.sounds[index] == ui::Sound::eat) {
            steps.push_back(host.steps_up[index]);
        }
    }
    return steps;
}

TEST(BiteScale, ClimbsAnOctaveCirclesAtTheTopAndFallsBackAfterAPause) {
    BiteScale scale;
    Time now;
    std::vector<int> steps(13);
    std::ranges::generate(steps, [&] { return scale.bite(now += BiteScale::longest_gap); });
    EXPECT_THAT(steps, ElementsAre(0, 1, 2, 3, 4, 5, 6, 7, 4, 5, 6, 7, 4));
    EXPECT_EQ(scale.bite(now + BiteScale::longest_gap + 1ms), 0);
}

TEST(BoardSounds, BitesClimbAfreshInEachRoundAndInItsReplay) {
    Player player(short_feast);
    player.press(Key::space);
    player.wait(400ms);
    player.press(Key::p);
    player.wait(1s);
    player.game->open(
        loading_replay(player.context, player.archive.load(storage::ScoreId{1}).get().value()));
    player.settle();
    player.wait(1s);
    EXPECT_THAT(bites_heard(player.host), ElementsAre(0, 1, 0, 1, 0, 1));
}

TEST(BoardSounds, ThePadInUseFeelsItsRoundButNotTheReplay) {
    Player player(short_feast);
    player.press(PadButton::a);
    player.wait(1s);
    EXPECT_THAT(std::exchange(player.host.rumbles, {}),
                ElementsAre(Pair(first_pad, Rumble::tap), Pair(first_pad, Rumble::tap),
                            Pair(first_pad, Rumble::crash)));
    player.game->open(
        loading_replay(player.context, player.archive.load(storage::ScoreId{1}).get().value()));
    player.settle();
    player.wait(1s);
    EXPECT_EQ(std::ranges::count(player.host.sounds, ui::Sound::crash), 2);
    EXPECT_THAT(player.host.rumbles, IsEmpty());
}

TEST(BoardSounds, NothingRumblesForTheKeyboardOrAgainstTheSettings) {
    Player at_keys(short_feast);
    at_keys.press(PadButton::a, 2);
    at_keys.press(Key::space);
    Player without_rumble(short_feast);
    without_rumble.settings.pad.rumble = false;
    without_rumble.press(PadButton::a);
    Player without_motion(short_feast);
    without_motion.settings.access.reduced_motion = true;
    without_motion.press(PadButton::a);
    for (Player* player : {&at_keys, &without_rumble, &without_motion}) {
        player->wait(1s);
        EXPECT_THAT(player->host.sounds, Contains(ui::Sound::crash));
        EXPECT_THAT(player->host.rumbles, IsEmpty());
    }
}

TEST(BoardSounds, TheAutopilotIsHeardButNotFelt) {
    Player player;
    player.open({"menu.new_game", "autopilot.title"});
    player.context.pad = first_pad;
    player.wait(8s);
    EXPECT_THAT(player.host.sounds, Contains(ui::Sound::eat));
    EXPECT_THAT(player.host.rumbles, IsEmpty());
}

/// A match whose events are made up.
struct StagedMatch : testing::Test, StepSource {
    void update(HeldActions /*held*/) override {}
    const State& state() const override { return match; }
    BoardFrame frame() override { return {.moment = {match, match}}; }
    bool animating() const override { return false; }
    bool is_in_play() const override { return match.phase == Phase::playing; }

    void step(EventKind kind, std::initializer_list<int> seats) {
        StepFeedback feedback;
        for (const int seat : seats) {
            feedback.events.push_back({kind, seat});
        }
        sounds.play(feedback);
    }

    State match = initial_state({.rules = {.versus = Versus::last_alive}, .seats = 4});
    Player player;
    BoardSounds sounds{player.context, *this};
};

TEST_F(StagedMatch, EachPersonHasTheirOwnScaleAndTheComputerNone) {
    seating = Seating({LocalPlayer::own_keys, LocalPlayer::wasd, formats::BotKind{}});
    for (const int seat : {0, 2, 0, 2, 1, 0}) {
        step(EventKind::ate, {seat});
    }
    step(EventKind::ate, {0, 1, 2});
    step(EventKind::died, {0});
    step(EventKind::ate, {0});
    EXPECT_THAT(bites_heard(player.host), ElementsAre(0, 0, 1, 0, 0, 2, 3, 0));
}

TEST_F(StagedMatch, AModeSoundsItsOwnEventsOnceAStep) {
    const StepFeedback landslide{EventList(40, {EventKind::removed, {}, {}, piece_kinds::stone})};
    sounds.play(landslide);
    EXPECT_THAT(player.host.sounds, IsEmpty());
    match.rules.modes = {Mode::statues};
    sounds.play(landslide);
    EXPECT_THAT(player.host.sounds, ElementsAre(ui::Sound::crumble));
}

TEST_F(StagedMatch, EachPadFeelsOnlyItsOwnSnake) {
    seating =
        Seating({LocalPlayer::own_keys, LocalPlayer::pad, formats::BotKind{}, LocalPlayer::pad},
                std::array{first_pad, other_pad});
    player.context.pad = first_pad;
    step(EventKind::bumped, {0, 2, 3});
    step(EventKind::died, {0, 1, 2});
    step(EventKind::won_bout, {3});
    EXPECT_THAT(player.host.rumbles,
                ElementsAre(Pair(other_pad, Rumble::knock), Pair(first_pad, Rumble::crash),
                            Pair(other_pad, Rumble::victory)));
}

TEST_F(StagedMatch, OverTheNetworkOnlyOnesOwnSnakeClimbsAndIsFelt) {
    seating = Seating::alone(1);
    player.context.pad = other_pad;
    for (const int seat : {0, 0, 3, 3, 1, 1}) {
        step(EventKind::ate, {seat});
    }
    EXPECT_THAT(bites_heard(player.host), ElementsAre(0, 0, 0, 0, 0, 1));
    EXPECT_THAT(player.host.rumbles,
                ElementsAre(Pair(other_pad, Rumble::tap), Pair(other_pad, Rumble::tap)));
}

TEST_F(StagedMatch, TheMusicMovesOnAtAServersRematch) {
    match.phase = Phase::playing;
    sounds.update();
    player.context.now += Playlist::long_enough;
    match.phase = Phase::won;
    step(EventKind::round_won, {0});
    sounds.update();
    EXPECT_EQ(player.context.tune(), Tune::town);
    match.phase = Phase::playing;
    sounds.update();
    EXPECT_EQ(player.context.tune(), Tune::shore);
}

TEST(Playlist, GoesThroughEveryPieceButNotForShortRounds) {
    Playlist playlist;
    std::vector<Tune> tunes;
    for (int round = 0; round < 13; ++round) {
        playlist.begin_round({});
        tunes.push_back(playlist.tune());
        playlist.note_heard(Playlist::long_enough / 2);
    }
    using enum Tune;
    EXPECT_THAT(tunes, ElementsAre(garden, garden, shore, shore, snow, snow, town, town, wood, wood,
                                   ruins, ruins, garden));
}

TEST(Playlist, SuitsTheMode) {
    Playlist playlist;
    for (const auto& [mode, tune] :
         {std::pair(Mode::zen, Tune::snow), std::pair(Mode::sprint, Tune::town),
          std::pair(Mode::fog, Tune::wood)}) {
        playlist.begin_round({.modes = {mode}});
        EXPECT_EQ(playlist.tune(), tune);
    }
}

TEST(Playlist, KeepsToThePieceOfAPlaceUntilARoundBeginsElsewhere) {
    Playlist playlist;
    for (const auto& [place, tune] :
         {std::pair(Scenery::shore, Tune::shore), std::pair(Scenery::garden, Tune::garden),
          std::pair(Scenery::wood, Tune::wood), std::pair(Scenery::town, Tune::town),
          std::pair(Scenery::snow, Tune::snow), std::pair(Scenery::ruins, Tune::ruins)}) {
        playlist.set_scenery(place);
        playlist.note_heard(Playlist::long_enough);
        playlist.begin_round({.modes = {Mode::fog}});
        EXPECT_EQ(playlist.tune(), tune);
    }
    playlist.set_scenery(std::nullopt);
    EXPECT_EQ(playlist.tune(), Tune::ruins);
    playlist.begin_round({});
    EXPECT_EQ(playlist.tune(), Tune::garden);
}

TEST(Playlist, MovesOnAtTheNextRoundAndNotAtAPause) {
    Player player({.board = {6, 4}, .edges = Edges::walls, .step_ms = 1000});
    player.press(Key::space);
    player.context.playlist.note_heard(Playlist::long_enough - 1s);
    player.wait(1100ms);
    player.press(Key::space, 2);
    player.wait(5s);
    ASSERT_EQ(player.state().phase, Phase::over);
    EXPECT_EQ(player.context.tune(), Tune::garden);
    player.press(Key::p);
    EXPECT_EQ(player.context.tune(), Tune::shore);
}

TEST(SoundMenu, AChosenPieceIsPlayedAtOnceAndComesBeforeThePlaylist) {
    Player player;
    player.open({"menu.settings", "sound.title", "sound.tune"});
    player.press(Key::right);
    EXPECT_THAT(player.texts(), Contains("Sea Breeze"));
    EXPECT_TRUE(player.game->wants_music());
    player.context.playlist.begin_round({.modes = {Mode::fog}});
    EXPECT_EQ(player.context.tune(), Tune::shore);
    player.press(Key::left, 2);
    EXPECT_EQ(player.context.tune(), Tune::wood);
    player.settings.sound.tune = Tune::town;
    player.context.playlist.set_scenery(Scenery::ruins);
    EXPECT_EQ(player.context.tune(), Tune::town);
}

TEST(GamepadMenu, RumbleIsFeltAsItIsTurnedOn) {
    Player player;
    player.open({"menu.settings", "gamepad.title", "gamepad.rumble"});
    EXPECT_FALSE(player.settings.pad.rumble);
    player.press(PadButton::a);
    EXPECT_TRUE(player.settings.pad.rumble);
    EXPECT_THAT(player.host.rumbles, ElementsAre(Pair(first_pad, Rumble::knock)));
}

TEST(GamepadMenu, SaysWhenNoPadIsConnected) {
    Player player;
    player.open({"menu.settings", "gamepad.title"});
    EXPECT_THAT(player.texts(), Contains(player.context.text["gamepad.none"]));
    player.host.pad_is_connected = true;
    EXPECT_THAT(player.texts(), Contains(player.context.text["gamepad.connected"]));
}

}  // namespace
}  // namespace snake::screens
