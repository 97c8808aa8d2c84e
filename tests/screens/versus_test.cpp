
#include <gmock/gmock.h>

#include "screens/play/current_round.hpp"
#include "screens/player.hpp"
#include "snake/contest.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using ui::Key;
using ui::PadButton;

constexpr ui::PadId second_pad{7};

std::vector<Direction> headings(const Player& player) {
    std::vector<Direction> found;
    for (const Snake& snake : player.state().snakes) {
        found.push_back(snake.heading);
    }
    return found;
}

void start(Player& player) {
    player.click("Play");
    player.wait(1900ms);
}

TEST(Countdown, AClickDoesNotStopIt) {
    Player player;
    player.open({"versus.title", "common.play"});
    player.send(ui::Click{{320, 400}});
    player.wait(3200ms);
    EXPECT_EQ(player.state().phase, Phase::playing);
}

TEST(Versus, AMatchWithModesExplainsThemFirst) {
    Player player;
    player.settings.match.modes = {Mode::mines};
    player.open({"versus.title"});
    start(player);
    EXPECT_EQ(player.state().phase, Phase::ready);
    EXPECT_THAT(player.texts(), Contains("Near a mine, you have three steps to flee"));
    player.press(Key::space);
    player.wait(1900ms);
    EXPECT_EQ(player.state().phase, Phase::playing);
}

TEST(Versus, OnlyAPersonWearsTheLookInTheSeatsAndOnTheBoard) {
    Player player;
    player.settings.look.hat = formats::Hat::cap;
    const auto caps = [&player] {
        return std::ranges::count_if(player.scene().items, [](const gfx::SceneItem& item) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            return sprite != nullptr && sprite->picture == "hat_cap" && !sprite->tint;
        });
    };
    player.open({"versus.title"});
    player.wait(300ms);
    const auto with_seat = caps();
    player.click("You");
    EXPECT_EQ(caps(), with_seat - 1) << "a computer snake has the first seat";
    player.press(Key::w);
    player.press(Key::i);
    start(player);
    EXPECT_EQ(caps(), 2) << "one on the board and one in the bar";
}

TEST(Versus, RDoesNotWipeAMatchAway) {
    Player player;
    player.open({"versus.title"});
    start(player);
    player.press(Key::r);
    EXPECT_EQ(player.state().phase, Phase::playing);
}

TEST(Versus, EachPersonJoinsWithTheirOwnKeyAndSteersOnlyTheirSnake) {
    Player player;
    player.open({"versus.title"});
    player.press(Key::w, 2);
    player.press(Key::i);
    player.send(ui::PadPress{second_pad, PadButton::a});
    player.click("Play");
    ASSERT_EQ(player.state().snakes.size(), 5U);
    player.wait(1700ms);
    EXPECT_EQ(player.state().steps, 0);
    player.wait(200ms);

    player.press(Key::s);
    player.send(ui::PadPress{second_pad, PadButton::up});
    player.wait(100ms);
    EXPECT_THAT(headings(player),
                testing::ElementsAre(Direction::right, Direction::down, Direction::right,
                                     Direction::up, testing::_));
    player.send(ui::PadRemoved{second_pad});
    EXPECT_EQ(player.state().phase, Phase::paused);
}

TEST(Versus, AMatchIsStoredWithItsReplayAndOneKeyStartsARematch) {
    Player player;
    player.settings.match = {.board = "garden", .bouts = 2};
    player.open({"versus.title"});
    start(player);
    player.wait(15s);
    ASSERT_EQ(winner(player.state()), 1);
    EXPECT_THAT(player.texts(), Contains("Winner: Ziggy"));
    const auto scores = player.archive.score_board(player.category()).get().best;
    EXPECT_EQ(replay(player.archive.load(scores.at(0).id).get().value().recording), player.state());

    EXPECT_EQ(player.archive.totals().get().wins, 0);

    player.press(Key::p);
    player.wait(2s);
    EXPECT_EQ(player.state().phase, Phase::playing);
    EXPECT_EQ(player.state().snakes[1].wins, 0);
}

/// The player runs into the wall, and leaves two computer snakes to fight it out.
void drop_out(Player& player) {
    const Rules rules{.board = {17, 15}, .edges = Edges::walls, .versus = Versus::last_alive};
    player.game.emplace(
        player.context,
        RoundChoice{{.rules = rules, .seats = 3, .players = {"keys", "hard", "hard"}}});
    player.press(Key::space);
    player.wait(1900ms);
    player.press(Key::enter);
    while (player.state().snakes[0].alive) {
        player.wait(10ms);
    }
    player.settle();
    ASSERT_EQ(player.state().phase, Phase::playing);
}

TEST(Versus, TheBarNamesEachSnakeInANarrowWindowAndThePanelInAWideOne) {
    Player player;
    drop_out(player);
    for (const gfx::Size window : {gfx::Size{640, 480}, gfx::Size{1920, 1080}}) {
        player.stage.viewport = {window};
        EXPECT_THAT(player.texts(), testing::IsSupersetOf({"You", "Fang", "Viper"}));
    }
}

TEST(Versus, APlayerWhoIsOutSkipsToTheSameResultAFewStepsAtATime) {
    Player patient;
    drop_out(patient);
    patient.wait(60s);
    ASSERT_TRUE(has_ended(patient.state().phase));

    Player player;
    drop_out(player);
    player.press(Key::enter);
    for (int frame = 0; frame < 100; ++frame) {
        const std::int64_t before = player.state().steps;
        player.wait(10ms);
        EXPECT_LE(player.state().steps - before, 9);
    }
    EXPECT_EQ(player.state(), patient.state());
}

TEST(Versus, SkippingSlowsDownForAMachineThatCannotKeepUp) {
    Player player;
    drop_out(player);
    player.context.last_frame_took = 30ms;
    player.press(Key::enter);
    player.wait(50ms);
    const std::int64_t before = player.state().steps;
    player.wait(100ms);
    EXPECT_THAT(player.state().steps - before, testing::AllOf(testing::Ge(10), testing::Le(20)));
}

TEST(Versus, AResultIsShownWithoutTheWallsThatClosedIn) {
    Player player;
    drop_out(player);
    player.click("Enter");
    player.wait(3s);
    const auto walls = [](const State& state) {
        return std::ranges::count(state.grid.tiles(), Tile::wall);
    };
    ASSERT_GT(walls(player.state()), 0);
    EXPECT_EQ(walls(with_ring_lifted(player.round().frame().moment).value()), 0);
}

TEST(Versus, AContinuedMatchGoesOnExactlyAsItWouldHave) {
    const auto play = [](bool relaunches) {
        Player player;
        player.settings.match = {
            .versus = Versus::score_race,
            .seconds = 30,
            .seats = {{LocalPlayer::own_keys}, {formats::BotKind::easy}, {formats::BotKind::hard}}};
        player.open({"versus.title"});
        start(player);
        player.wait(3s);
        if (relaunches) {
            player.relaunch();
            player.press(Key::space);
        }
        player.wait(31s);
        return player.state();
    };
    const State unbroken = play(false);
    EXPECT_TRUE(has_ended(unbroken.phase));
    EXPECT_EQ(play(true), unbroken);
}

TEST(Versus, SomeoneWhoHasLeftTheirSeatRejoinsWithUp) {
    Player player;
    player.open({"versus.title", "seat.you"});
    EXPECT_FALSE(player.find("You"));
    player.press(Key::up);
    EXPECT_TRUE(player.find("You"));
}

TEST(Versus, ARememberedPadSeatGoesToTheNextPadWhosePressStartsNothing) {
    Player player;
    player.host.pad_is_connected = true;
    player.open({"versus.title"});
    player.press(Key::w);
    player.send(ui::PadPress{second_pad, PadButton::a});
    player.click("Score race");
    const formats::Settings::Match chosen = player.settings.match;
    player.relaunch();
    player.context.seated_pads.clear();
    player.open({"versus.title"});
    EXPECT_TRUE(player.find("Press a button"));
    player.send(ui::PadPress{ui::PadId{9}, PadButton::a});
    EXPECT_TRUE(player.find("Play"));
    EXPECT_EQ(player.settings.match, chosen);
    EXPECT_THAT(player.context.seated_pads, testing::ElementsAre(ui::PadId{9}));
}

TEST(Versus, APadThatIsPluggedInAgainDuringAMatchGetsItsOneSeatBack) {
    Player player;
    player.host.pad_is_connected = true;
    player.open({"versus.title"});
    player.send(ui::PadPress{second_pad, PadButton::a});
    start(player);
    player.send(ui::PadRemoved{second_pad});
    player.open({"versus.title"});
    player.send(ui::PadPress{ui::PadId{9}, PadButton::a});
    EXPECT_EQ(player.settings.match.seats.size(), 3U);
}

TEST(Versus, ScoreTablesGoByTheSizesOfTeamsAndKeepComputerCoOpApart) {
    const auto table = [](Versus versus, std::vector<int> teams, const std::string& first) {
        return storage::Category::of({.rules = {.versus = versus},
                                      .seats = 3,
                                      .players = {first, "hard", "hard"},
                                      .teams = std::move(teams)},
                                     false);
    };
    EXPECT_EQ(table(Versus::last_alive, {1, 2, 1}, "keys"),
              table(Versus::last_alive, {1, 3, 3}, "keys"));
    EXPECT_NE(table(Versus::last_alive, {1, 2, 1}, "keys"),
              table(Versus::last_alive, {1, 2, 3}, "keys"));
    EXPECT_NE(table(Versus::co_op, {}, "keys"), table(Versus::co_op, {}, "hard"));
}

TEST(Versus, ARememberedPadSeatGoesIfThereIsNoPad) {
    Player player;
    player.settings.match.seats = {{LocalPlayer::pad}, {formats::BotKind::hard}};
    player.open({"versus.title"});
    EXPECT_EQ(player.settings.match.seats.at(0).player, formats::Player(LocalPlayer::own_keys));
}

TEST(Versus, TeamsAreDealtCanBeChangedAndWinTogether) {
    Player player;
    player.settings.match = {.board = "garden", .bouts = 1, .teams = 2};
    player.open({"versus.title"});
    player.click("Team 2");
    player.click("Play");
    EXPECT_THAT(player.texts(), Contains(HasSubstr("Everyone is in one team")));
    player.press(Key::w);
    start(player);
    EXPECT_THAT(player.state().contest->teams, testing::ElementsAre(1, 2, 1));
    player.wait(10s);
    EXPECT_THAT(player.texts(), Contains("Winner: Team 1"));
    player.open({"versus.title", "tally.title"});
    EXPECT_THAT(player.texts(), testing::IsSupersetOf({"Arrows", "WASD", "Ziggy"}));
    EXPECT_EQ(std::ranges::count(player.context.tally.rows, 1, &match::Tally::Row::wins), 2);
}

TEST(Versus, ARaceOfTeamsShowsEachTeamsTotalOnceAndUnderItsName) {
    Player player;
    player.settings.match = {.board = "garden", .versus = Versus::score_race, .teams = 2};
    player.settings.match.seats.resize(4, {formats::BotKind::easy});
    player.open({"versus.title", "common.play"});
    player.wait(3500ms);
    EXPECT_THAT(player.texts(),
                testing::AllOf(Contains("Team 1").Times(1), Contains("Team 2").Times(1)));
}

TEST(Versus, TheTeamsButtonStaysWhereItIsAndKeepsTheFocus) {
    Player player;
    player.open({"versus.title"});
    player.wait(1s);
    const int y = player.find("No teams").value().y;
    player.click("No teams");
    player.press(Key::enter);
    EXPECT_NEAR(player.find("3 teams").value().y, y, 2);
    player.press(Key::enter, 2);
    EXPECT_TRUE(player.find("No teams"));
    EXPECT_EQ(player.settings.match.seats.size(), 2U);
}

TEST(Versus, CoOpKeepsItsSharedScoreAsTheOneToBeat) {
    Player player;
    player.settings.match = {.board = "garden", .modes = {Mode::zen}};
    player.open({"versus.title", "versus.co_op"});
    start(player);
    EXPECT_THAT(player.texts(), Contains("LIVES"));
    player.wait(30s);
    ASSERT_EQ(lives_left(player.state()), 0);
    const int score = shared_score(player.state(), 0);
    ASSERT_GT(score, player.state().snakes[0].score);
    EXPECT_THAT(player.texts(), Contains("Together: " + std::to_string(score)));
    EXPECT_EQ(player.archive.best_score(player.category()).get(), score);
}

TEST(Versus, NeedsTwoSnakes) {
    Player player;
    player.open({"versus.title", "bot.normal", "bot.hard", "common.play"});
    EXPECT_THAT(player.texts(), Contains(HasSubstr("two snakes or more")));
}

TEST(Autopilot, FillsTheBoardAtSpeedAsAnAssistedRound) {
    Player player;
    player.settings.preset = "custom";
    player.settings.custom = {.board = {10, 10}, .edges = Edges::walls};
    player.open({"menu.new_game", "autopilot.title"});
    player.press(Key::equals, 12);
    player.wait(1s);
    EXPECT_EQ(player.state().phase, Phase::won);
    EXPECT_EQ(player.archive.best_score(player.category()).get(), 970);
    EXPECT_TRUE(player.category().assisted);
}

TEST(Autopilot, ATurnTakesOverAndTabHandsBack) {
    Player player;
    player.open({"menu.new_game", "autopilot.title"});
    player.wait(1s);
    const Direction turn = clockwise(player.state().snakes[0].heading);
    player.press(
        std::array{Key::up, Key::right, Key::down, Key::left}[static_cast<std::size_t>(turn)]);
    player.wait(5s);
    EXPECT_EQ(player.state().snakes[0].heading, turn);
    const int score = player.state().snakes[0].score;
    player.press(Key::tab);
    player.wait(20s);
    EXPECT_GT(player.state().snakes[0].score, score + 20);
}

TEST(Versus, AFriendCannotTakeAKeyThatThePlayerHasBound) {
    for (const ui::Action action : {ui::Action::up, ui::Action::pause}) {
        Player player;
        player.settings.keys[static_cast<std::size_t>(action)] = {Key::k};
        player.open({"versus.title"});
        player.press(Key::i);
        EXPECT_THAT(player.texts(), Contains(HasSubstr("K is your key")));
        EXPECT_EQ(player.settings.match.seats.size(), 2U);
        player.press(Key::keypad_8);
        EXPECT_EQ(player.settings.match.seats.size(), 3U);
    }
}

TEST(Versus, ThePlayerCannotTakeASeatedFriendsKey) {
    Player player;
    player.open({"versus.title"});
    player.press(Key::i);
    start(player);
    player.open({"menu.settings", "keys.title"});
    player.press(Key::enter);
    player.press(Key::k);
    EXPECT_EQ(player.settings.keys, formats::default_keys);
    EXPECT_THAT(player.texts(), Contains(HasSubstr("A friend steers with K")));
}

TEST(Versus, AKeyThatWasBoundSinceAMatchWasSavedStaysThePlayers) {
    Player player;
    player.open({"versus.title"});
    player.press(Key::i);
    start(player);
    player.settings.keys[0] = {Key::k};
    Seating& seating = player.round().seating;
    EXPECT_EQ(seating.press_of(ui::KeyPress{Key::k}, player.settings).value().seat, 0);
    EXPECT_EQ(seating.press_of(ui::KeyPress{Key::j}, player.settings).value().seat, 1);
}

TEST(Versus, ARememberedSeatIsGivenUpIfItsKeyHasBeenBoundSince) {
    Player player;
    player.open({"versus.title"});
    player.press(Key::i);
    player.press(Key::escape, 3);
    player.settings.keys[0] = {Key::k};
    player.open({"versus.title"});
    EXPECT_EQ(player.settings.match.seats.size(), 2U);
    EXPECT_THAT(player.texts(), Contains(HasSubstr("K is your key")));
}

}  // namespace
}  // namespace snake::screens
