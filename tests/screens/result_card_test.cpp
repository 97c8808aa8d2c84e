#include <gmock/gmock.h>

#include "screens/level_text.hpp"
#include "screens/player.hpp"
#include "screens/text_fit.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;
using testing::IsSupersetOf;
using ui::Key;
using ui::Sound;

/// Every cell has food, so that a round straight to the right eats this many and crashes.
constexpr Rules meal_of(int foods) {
    const int width = 2 * (foods + 1);
    return {.board = {width, 9}, .edges = Edges::walls, .food = width * 9};
}

struct Finisher : test::Player {
    explicit Finisher(const Rules& rules = meal_of(7), const std::string& language = "en")
        : Player(rules, language) {}

    void store(int score, Phase phase = Phase::over, std::int64_t steps = 1) {
        const snake::Setup setup = context.round->setup();
        archive.finish({Recording(setup)},
                       {.setup = setup, .phase = phase, .score = score, .steps = steps}, {});
        press(Key::r);
    }

    /// To the very moment of the end.
    void play() {
        press(Key::space);
        while (!has_ended(state().phase)) {
            wait(10ms);
        }
        settle();
        host.sounds.clear();  // Only the card's are left to hear.
    }

    void play_and_wait() {
        play();
        wait(3s);
    }

    std::ptrdiff_t heard(Sound sound) const { return std::ranges::count(host.sounds, sound); }
};

TEST(ResultCard, ShowsScoreTimeRankAndTheGapToTheBest) {
    Finisher player;
    for (const int score : {110, 70, 20}) {
        player.store(score);
    }
    player.play_and_wait();
    EXPECT_THAT(player.texts(), IsSupersetOf({"Game over", "70", "0:00", "3 / 4", "TO BEST", "−40",
                                              "Again", "Watch", "Race"}));
}

TEST(ResultCard, SaysWhyACrashWasOneWhereTheBoardMayNotShowIt) {
    const std::vector<std::pair<std::string, std::string>> crashes{
        {"..>..).", "A door is solid until you have its key"},
        {"..>..%#", "That crate had nowhere to go"},
        {"..>..2.", "That number was not next"},
        {"..>..←.", "You went against an arrow"},
        {"..>..!.", "A mine got you"}};
    for (const auto& [row, words] : crashes) {
        test::Player player;
        test::open_level(player, test::level_from("", ".......\n" + row + "\n.......\n.1.(..."));
        player.press(Key::space);
        test::play_to_the_card(player);
        EXPECT_THAT(player.texts(), Contains(words));
    }
}

TEST(ResultCard, ComparesAReachedGoalWithTheOtherWinsBySteps) {
    Rules rules = meal_of(7);
    rules.target = 5;
    Finisher player;
    player.game.emplace(player.context, RoundChoice{{.rules = rules, .level_name = "Lane"}});
    player.store(50, Phase::won, 9);
    player.store(10, Phase::over, 2);
    player.play_and_wait();
    EXPECT_THAT(player.texts(), IsSupersetOf({"You win!", "1 / 2", "OVER BEST", "−4"}));
}

TEST(ResultCard, ComparesATimeTrialWithTheOtherWinsByTime) {
    Rules rules = meal_of(7);
    rules.target = 5;
    Finisher player(rules);
    const snake::Setup setup = player.context.round->setup();
    player.archive.finish({Recording(setup)}, {.setup = setup, .phase = Phase::won, .time = 1735ms},
                          {});
    player.play_and_wait();
    EXPECT_THAT(player.texts(), IsSupersetOf({"1 / 2", "OVER BEST", "−1.235"}));
}

TEST(ResultCard, ComesAfterTheCrashAndTakesNoKeyThatWasMeantForTheSnake) {
    Finisher player;
    player.play();
    player.wait(300ms);
    EXPECT_FALSE(player.find("Again"));
    player.wait(300ms);
    EXPECT_TRUE(player.find("Again"));
    for (const Key key : {Key::right, Key::space, Key::enter}) {
        player.press(key);
    }
    player.press(ui::PadButton::a);
    player.click("Again");
    player.wait(10ms);
    player.send(ui::KeyPress{.key = Key::space, .repeat = true});
    EXPECT_EQ(player.state().phase, Phase::over);
    player.press(Key::space);
    EXPECT_EQ(player.state().phase, Phase::playing);
}

TEST(ResultCard, LeadsToTheReplayAndTheRaceByKeyboardPadAndMouse) {
    const std::vector<std::function<void(Finisher&, int, const char*)>> devices{
        [](Finisher& player, int place, const char* /*label*/) {
            player.press(Key::left, 3);
            player.press(Key::d, place);
            player.press(Key::enter);
        },
        [](Finisher& player, int place, const char* /*label*/) {
            player.press(ui::PadButton::left, 3);
            player.press(ui::PadButton::right, place);
            player.press(ui::PadButton::a);
        },
        [](Finisher& player, int /*place*/, const char* label) { player.click(label); }};
    for (const auto& choose : devices) {
        Finisher player;
        player.play_and_wait();
        choose(player, 1, "Watch");
        EXPECT_THAT(player.texts(), Contains("Replay: Player"));
        player.press(Key::escape);
        choose(player, 2, "Race");
        EXPECT_THAT(player.texts(), Contains("Score to beat: 70"));
        EXPECT_EQ(player.state().phase, Phase::ready);
    }
}

TEST(ResultCard, AKeyThatThePlayerHasBoundKeepsItsMeaning) {
    Finisher player;
    player.settings.keys[static_cast<std::size_t>(ui::Action::rewind)] = {Key::enter};
    player.play_and_wait();
    player.press(Key::enter);
    EXPECT_TRUE(player.find("Rewinding"));
}

TEST(ResultCard, CelebratesARecordInProportion) {
    for (const auto& [foods, stars] : {std::pair{4, 0}, {10, 1}, {25, 2}, {50, 3}}) {
        Finisher player(meal_of(foods));
        player.store(10);
        player.play_and_wait();
        EXPECT_THAT(player.texts(), Contains("New record!"));
        EXPECT_EQ(player.heard(Sound::star), stars) << foods;
        EXPECT_FALSE(player.game->animating());
    }
}

TEST(ResultCard, StarsLandOneByOne) {
    Finisher player(meal_of(50));
    player.play();
    std::vector<std::ptrdiff_t> landed;
    player.wait(440ms);
    for (int look = 0; look < 4; ++look) {
        player.wait(260ms);
        landed.push_back(player.heard(Sound::star));
    }
    EXPECT_THAT(landed, ElementsAre(0, 1, 2, 3));
}

TEST(ResultCard, FitsTheSmallestWindowWithEveryFigure) {
    Rules rules = meal_of(50);
    rules.target = 50;
    for (const std::string& language : ui::languages()) {
        Finisher player(rules, language);
        player.settings.access.large_text = true;
        player.store(500, Phase::won, 12345);
        player.play_and_wait();
        test::expect_text_fits(player);
    }
}

TEST(PassingTheBest, ChimesOnceAndPlayGoesOn) {
    Finisher player;
    player.store(30);
    player.press(Key::space);
    player.wait(300ms);
    EXPECT_EQ(player.heard(Sound::best), 0) << "level is not past";
    player.wait(100ms);
    EXPECT_EQ(player.heard(Sound::best), 1);
    player.wait(200ms);
    EXPECT_EQ(player.heard(Sound::best), 1);
    EXPECT_EQ(player.state().phase, Phase::playing);
}

TEST(PassingTheBest, NeedsABestToPass) {
    Finisher player;
    player.play_and_wait();
    EXPECT_EQ(player.heard(Sound::best), 0);
}

}  // namespace
}  // namespace snake::screens
