#include <fmt/ranges.h>
#include <gmock/gmock.h>

#include "bots/solver/solver.hpp"
#include "levels/challenges.hpp"
#include "screens/level_text.hpp"
#include "screens/text_fit.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::HasSubstr;
using testing::IsSupersetOf;
using testing::Not;
using ui::Key;
using ui::PadButton;

constexpr std::string_view first_solution = "RRRDDLLLLL";

struct Puzzles : testing::Test, test::Player {
    void open_puzzle(int number) { open_level(*this, levels::puzzle_level(number)); }

    void move(Direction way) {
        press(formats::default_keys.at(static_cast<std::size_t>(way)).front());
    }

    void move(std::string_view letters) {
        for (const char letter : letters) {
            move(static_cast<Direction>(std::string_view("URDL").find(letter)));
        }
    }

    /// As `press`, with the key let go again.
    void tap(Key key, int times = 1) {
        for (int count = 0; count < times; ++count) {
            press(key);
            send(ui::KeyRelease{key});
        }
    }

    void wait_for_the_card() {
        wait(3s);
        settle();
    }

    /// All that is written, as one text, since a caption may take two lines.
    std::string words() { return fmt::format("{}", fmt::join(texts(), " ")); }

    std::optional<Direction> hinted_way() {
        const std::string shown = words();
        constexpr std::array names{"Go up", "Go right", "Go down", "Go left"};
        const auto* const way = std::ranges::find_if(directions, [&](Direction each) {
            return shown.find(names.at(static_cast<std::size_t>(each))) != std::string::npos;
        });
        return way != directions.end() ? std::optional(*way) : std::nullopt;
    }

    std::optional<std::int64_t> best_of(int number) {
        settle();
        return context.career()->puzzles.at(number - 1);
    }
};

TEST_F(Puzzles, TheTileOpensTheListOnTheFirstThatIsUnsolved) {
    click("Puzzles");
    EXPECT_THAT(texts(), IsSupersetOf({"Solved 0 / 40", "First bite", "Par 10"}));
    press(Key::enter);
    move(first_solution);
    wait_for_the_card();
    open({"puzzles.title"});
    EXPECT_THAT(texts(), IsSupersetOf({"Solved 1 / 40", "At par 1 / 40"}));
    press(Key::enter);
    EXPECT_EQ(context.round->setup(), levels::puzzle_level(2).setup);
}

TEST_F(Puzzles, TheSnakeMovesACellForEachPressAndNeverByItself) {
    open_puzzle(1);
    press(Key::space);
    move("R");
    wait(10s);
    EXPECT_EQ(state().steps, 1);
    EXPECT_EQ(state().snakes[0].head(), (Cell{3, 0}));
}

TEST_F(Puzzles, AMoveIntoAWallAnEdgeOrTheNeckIsRefused) {
    open_puzzle(1);
    move("R");
    const State before = state();
    move("DUL");
    EXPECT_EQ(state(), before);
}

TEST_F(Puzzles, UndoAndRedoGoAllTheWayAndANewMoveDropsTheRedo) {
    open_puzzle(1);
    const State start = state();
    move("RRRDD");
    const State there = state();
    tap(Key::z, 9);
    EXPECT_EQ(state(), start);
    tap(Key::y, 9);
    EXPECT_EQ(state(), there);
    tap(Key::backspace, 3);
    move("R");
    tap(Key::y);
    EXPECT_EQ(state().steps, 3);
}

TEST_F(Puzzles, AHeldUndoGoesOnUntilItIsLetGo) {
    open_puzzle(1);
    move("RRRDDLLL");
    press(Key::z);
    wait(200ms);
    EXPECT_EQ(state().steps, 7);
    wait(400ms);
    send(ui::KeyRelease{Key::z});
    const auto steps = state().steps;
    EXPECT_LT(steps, 7);
    wait(1s);
    EXPECT_EQ(state().steps, steps);
    EXPECT_GT(steps, 0);
}

TEST_F(Puzzles, RedoTakesARestartBack) {
    open_puzzle(1);
    move("RRRD");
    const State there = state();
    tap(Key::r);
    EXPECT_EQ(state().steps, 0);
    tap(Key::y);
    EXPECT_EQ(state(), there);
}

TEST_F(Puzzles, APadAndTheMouseCanDoItAll) {
    open_puzzle(1);
    press(PadButton::right, 3);
    press(PadButton::left_shoulder, 2);
    press(PadButton::right_shoulder);
    EXPECT_EQ(state().steps, 2);
    press(PadButton::x);
    EXPECT_EQ(hinted_way(), Direction::right);
    press(PadButton::y);
    EXPECT_EQ(state().steps, 0);

    click("Redo");
    click("Undo");
    EXPECT_EQ(state().steps, 1);
    click("Hint");
    EXPECT_EQ(hinted_way(), Direction::right);
    click("Start over");
    EXPECT_EQ(state().steps, 0);
}

TEST_F(Puzzles, AHintMarksItsCellAndAClickThereMakesTheMove) {
    open_puzzle(1);
    tap(Key::h);
    const gfx::Scene shown = scene();
    const auto arrow = std::ranges::find_if(shown.items, [](const gfx::SceneItem& item) {
        const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
        return sprite != nullptr && sprite->picture == "icons/right";
    });
    ASSERT_NE(arrow, shown.items.end());
    send(ui::Click{arrow->bounds.centre()});
    EXPECT_EQ(state().snakes[0].head(), (Cell{3, 0}));
    for (const gfx::Point afar : {gfx::Point{320, 260}, {635, arrow->bounds.centre().y}}) {
        send(ui::Click{afar});
        EXPECT_EQ(state().steps, 1);
    }
}

TEST_F(Puzzles, TheMusicWaitsForThePlayerAndTheScreenMaySleep) {
    open_puzzle(1);
    wait(1s);
    EXPECT_TRUE(game->wants_music());
    EXPECT_FALSE(game->keeps_display_awake());
    send(ui::FocusLost{});
    EXPECT_FALSE(game->wants_music());
    move("R");
    EXPECT_TRUE(game->wants_music());
}

TEST_F(Puzzles, TheListOpensAtTheOneOnTheBoardWhichGoesOnAsItStood) {
    open_puzzle(25);
    move(bots::solve(state(), {.time = 1h}).moves.front());
    open({"puzzles.title"});
    settle();
    press(Key::enter);
    EXPECT_EQ(context.round->setup().challenge, levels::puzzle_level(25).setup.challenge);
    EXPECT_EQ(state().steps, 1);
}

TEST_F(Puzzles, AMealShowsNoPoints) {
    open_puzzle(1);
    for (const char letter : first_solution) {
        move({&letter, 1});
        wait(150ms);
        EXPECT_THAT(texts(), Not(Contains("+10")));
    }
}

TEST_F(Puzzles, OneFromSavedRoundsGoesBackThereAtARestart) {
    open_puzzle(2);
    const std::vector moves = bots::solve(state(), {.time = 1h}).moves;
    for (const Direction way : std::span(moves).first(11)) {
        move(way);
    }
    open({"puzzles.title", "puzzle_name.1"});
    open({"saves.title"});
    click("11 moves");
    ASSERT_EQ(state().steps, 11);
    tap(Key::r);
    wait(9s);
    open({"saves.title"});
    EXPECT_THAT(texts(), Contains("11 moves"));
}

TEST_F(Puzzles, FollowingTheHintsSolvesOneAtParAndIsNotAssisted) {
    open_puzzle(11);
    const auto par = levels::puzzle_level(11).par.value_or(formats::Par{}).three_stars;
    while (state().phase != Phase::won) {
        tap(Key::h);
        const auto way = hinted_way();
        ASSERT_TRUE(way) << words();
        EXPECT_THAT(words(), HasSubstr(fmt::format("moves to go: {}", par - state().steps)));
        move(way.value_or(Direction::up));
        tap(Key::z);
        tap(Key::y);
    }
    wait_for_the_card();
    EXPECT_THAT(texts(), Contains("Solved at par!"));
    EXPECT_EQ(best_of(11), par);
    const auto table = storage::Category::of(context.round->setup(), false);
    EXPECT_THAT(archive.score_board(table).get().best, testing::SizeIs(1));
}

TEST_F(Puzzles, OffTheBestWayAHintGoesOnFromWhereThePlayerStands) {
    open_level(*this, test::level_from("goal: exit\npuzzle: yes\npar: 3", ".>@.$\n....."));
    tap(Key::h);
    EXPECT_EQ(hinted_way(), Direction::right);
    move("D");
    EXPECT_EQ(hinted_way(), std::nullopt);
    tap(Key::h);
    EXPECT_THAT(words(), HasSubstr("moves to go: 4"));
    move("RURR");
    wait_for_the_card();
    EXPECT_THAT(texts(), IsSupersetOf({"Solved!", "There is a shorter way"}));
}

TEST_F(Puzzles, InADeadEndAHintCountsTheMovesToUndoAndThenGivesTheMove) {
    open_level(*this, test::level_from("goal: exit\npuzzle: yes", ".>....\n#@$###"));
    move("RRR");
    tap(Key::h);
    EXPECT_THAT(words(), HasSubstr("Moves to undo: 2"));
    tap(Key::z);
    EXPECT_THAT(words(), HasSubstr("Moves to undo: 1"));
    tap(Key::z);
    EXPECT_EQ(hinted_way(), Direction::down);
    tap(Key::y, 2);
    move("R");
    EXPECT_THAT(words(), HasSubstr("No move is left"));
}

TEST_F(Puzzles, AHintSaysSoIfThereIsNoSolutionAtAll) {
    open_level(*this, test::level_from("goal: exit\npuzzle: yes", ".>..@\n##$##"));
    tap(Key::h);
    EXPECT_THAT(words(), HasSubstr("This puzzle has no solution."));
}

TEST_F(Puzzles, ASlowHintIsDroppedByTheNextMove) {
    open_puzzle(1);
    host.is_slow = true;
    tap(Key::h);
    EXPECT_THAT(words(), HasSubstr("Looking for a way"));
    move("R");
    host.finish_slow_jobs();
    settle();
    EXPECT_THAT(words(), Not(HasSubstr("Looking for a way")));
    EXPECT_EQ(hinted_way(), std::nullopt);
}

TEST_F(Puzzles, EnterLeadsToTheNextAndAfterTheLastToTheList) {
    open_puzzle(levels::puzzle_count - 1);
    for (int solved = 0; solved < 2; ++solved) {
        for (const Direction way : bots::solve(state(), {.time = 1h}).moves) {
            move(way);
        }
        ASSERT_EQ(state().phase, Phase::won);
        wait_for_the_card();
        press(Key::enter);
    }
    EXPECT_THAT(texts(), Contains("Solved 2 / 40"));
}

TEST_F(Puzzles, TheNextLaunchGoesOnWithEveryMoveStillThereToUndo) {
    open_puzzle(1);
    const State start = state();
    move("RRRD");
    const State there = state();
    wait(1s);
    relaunch();
    EXPECT_EQ(state(), there);
    tap(Key::z, 4);
    EXPECT_EQ(state(), start);
    move(first_solution);
    wait_for_the_card();
    EXPECT_THAT(texts(), Contains("Solved at par!"));
    EXPECT_FALSE(archive.round_to_continue().get());
}

TEST_F(Puzzles, TheListLeavesThePuzzleOnTheBoardAsItStands) {
    open_puzzle(1);
    move("RRR");
    open({"puzzles.title"});
    press(Key::enter);
    EXPECT_EQ(state().steps, 3);
}

TEST_F(Puzzles, ThePlayersModesAndAidsAreNoPartOfOne) {
    settings.modes = {Mode::bricks, Mode::fog};
    settings.access = {.crash_grace = true};
    open({"puzzles.title"});
    press(Key::enter);
    EXPECT_EQ(context.round->setup(), levels::puzzle_level(1).setup);
    move(first_solution);
    EXPECT_EQ(best_of(1), 10);
}

TEST(PuzzleWords, FitTheSmallestWindowInEveryLanguage) {
    for (const std::string& language : ui::languages()) {
        test::Player player({}, language);
        player.settings.access.large_text = true;
        for (int number = 1; number <= levels::puzzle_count; ++number) {
            SCOPED_TRACE(fmt::format("{} {}", language, number));
            open_level(player, levels::puzzle_level(number));
            test::expect_text_fits(player);
        }
    }
}

}  // namespace
}  // namespace snake::screens
