#include "cli/terminal.hpp"
#include "desktop/wait.hpp"

namespace snake::desktop {
namespace {

using namespace std::string_literals;
using Body = std::vector<Position>;

class Simulate : public Terminal {
protected:
    std::string output(Arguments flags, const std::string& moves, std::string_view input = {}) {
        flags.insert(flags.begin(), {"simulate", "--moves", moves});
        const Outcome outcome = snake(flags, input);
        EXPECT_EQ(outcome.exit_code, 0);
        EXPECT_EQ(outcome.errors, "");
        return outcome.output;
    }

    std::vector<StateLine> states(const Arguments& flags, const std::string& moves) {
        return states_in(output(flags, moves));
    }
};

TEST_F(Simulate, PrintsTheseExactLinesUpToAWin) {
    EXPECT_EQ(
        output({"--board", "2x2", "--length", "2", "--food", "2"}, "U.L.D."),
        R"({"step":0,"phase":"playing","board":[2,2],"edges":"wrap","walls":[],"food":[[0,0],[1,0]],)"
        R"("snakes":[{"body":[[1,1],[0,1]],"heading":"right","alive":true,"score":0}]})"
        "\n"
        R"({"step":1,"phase":"playing","board":[2,2],"edges":"wrap","food":[[0,0]],)"
        R"("snakes":[{"body":[[1,0],[1,1],[0,1]],"heading":"up","alive":true,"score":10}]})"
        "\n"
        R"({"step":2,"phase":"won","board":[2,2],"edges":"wrap","food":[],)"
        R"("snakes":[{"body":[[0,0],[1,0],[1,1],[0,1]],"heading":"left","alive":true,"score":20}]})"
        "\n");
}

TEST_F(Simulate, ATargetWinsAtThatManyFoodsAndAllAtAFullBoard) {
    const Arguments feast{"--board", "20x2", "--food", "40", "--target", "4"};
    const auto round = states(feast, ".......");
    EXPECT_EQ(round.size(), 5);
    EXPECT_EQ(round.back().phase, "won");

    const auto all =
        states({"--board", "2x2", "--length", "2", "--target", "ALL"}, "U.L.D.R.U.L.D.");
    EXPECT_EQ(all.back().phase, "won");
    EXPECT_EQ(all.back().body.size(), 4);
}

TEST_F(Simulate, EachPresetStartsAsDocumented) {
    struct Start {
        std::string preset;
        Position board;
        std::size_t length;
        std::string heading;
        std::string phase_after_an_edge;
    };
    for (const Start& start : {Start{"classic", {34, 24}, 3, "right", "playing"},
                               Start{"walled", {40, 40}, 6, "left", "over"},
                               Start{"orchard", {35, 25}, 4, "right", "over"},
                               Start{"pocket", {20, 20}, 1, "right", "over"},
                               Start{"endless", {30, 30}, 3, "left", "playing"},
                               Start{"garden", {17, 15}, 4, "right", "over"}}) {
        SCOPED_TRACE(start.preset);
        const auto round = states({"--preset", start.preset}, std::string(25, '.'));
        const StateLine& first = round.at(0);
        EXPECT_EQ(first.board, start.board);
        EXPECT_EQ(first.head(), (Position{start.board[0] / 2, start.board[1] / 2}));
        EXPECT_EQ(first.body.size(), start.length);
        EXPECT_EQ(first.heading, start.heading);
        EXPECT_EQ(round.back().phase, start.phase_after_an_edge);
    }
}

TEST_F(Simulate, FlagsOverrideThePresetWhereverItStands) {
    const auto round = states(
        {"--board", "9x5", "--edges", "wrap", "--preset", "garden", "--length", "2", "--food", "4"},
        ".....");
    EXPECT_EQ(round.at(0).board, (Position{9, 5}));
    EXPECT_EQ(round.at(0).body, (Body{{4, 2}, {3, 2}}));
    EXPECT_EQ(round.at(0).food.size(), 4);
    EXPECT_EQ(round.at(5).head(), (Position{0, 2}));
}

TEST_F(Simulate, ValuesAndMovesMayBeInAnyLetterCase) {
    EXPECT_EQ(
        output({"--preset", "Garden", "--edges", "WRAP", "--board", "9X9", "--speed", "Rising"},
               "u.l.d.r......"),
        output({"--preset", "garden", "--edges", "wrap", "--board", "9x9", "--speed", "rising"},
               "U.L.D.R......"));
}

TEST_F(Simulate, TheSeedDecidesTheFoodAndDefaultsToOne) {
    EXPECT_EQ(output({}, "."), output({"--seed", "1"}, "."));
    EXPECT_NE(output({}, "."), output({"--seed", "18446744073709551615"}, "."));
}

TEST_F(Simulate, TwoPressesBeforeAStepMakeTwoTurns) {
    const auto round = states({}, "UL..");
    ASSERT_EQ(round.size(), 3);
    EXPECT_EQ(round[1].head(), (Position{17, 11}));
    EXPECT_EQ(round[2].head(), (Position{16, 11}));
}

TEST_F(Simulate, StopsAtTheEndOfTheRound) {
    const auto round = states({"--board", "6x6", "--edges", "walls"}, "......U...");
    ASSERT_EQ(round.size(), 4);
    EXPECT_EQ(round[3].phase, "over");
    EXPECT_FALSE(round[3].alive);
    EXPECT_EQ(round[3].body, round[2].body);
}

TEST_F(Simulate, StoresNothing) {
    EXPECT_EQ(states({}, "...").size(), 4);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
}

TEST_F(Simulate, AnswersEachStepAsItArrivesAndEndsWithTheRound) {
    Process game(command({"simulate", "--board", "6x6", "--edges", "walls", "--moves", "-"}));
    const auto answer = [&game](std::string_view moves, std::size_t step) {
        game.write(moves);
        wait_for("an answer", [&] { return states_in(game.output()).size() > step; });
        return states_in(game.output()).at(step);
    };
    EXPECT_EQ(answer("", 0).head(), (Position{3, 3}));
    EXPECT_EQ(answer("D.", 1).head(), (Position{3, 4}));
    EXPECT_EQ(answer(".", 2).head(), (Position{3, 5}));
    EXPECT_EQ(answer(".", 3).phase, "over");
    EXPECT_EQ(game.wait(), 0);
}

TEST_F(Simulate, ReadsFilesAsPeopleSaveThem) {
    const std::string clean = output({}, "U.L.");
    for (const std::string& file : {"U.L."s, "\xef\xbb\xbfU.L."s, " U .\t\r\nl. \r\n"s,
                                    "\xff\xfeU\0.\0\r\0\n\0L\0.\0"s, "\xfe\xff\0U\0.\0L\0."s}) {
        EXPECT_EQ(output({}, "-", file), clean) << testing::PrintToString(file);
    }
}

TEST_F(Simulate, NoMovesGiveTheStartAlone) {
    EXPECT_EQ(states({}, "-").size(), 1);
    EXPECT_EQ(states({}, "").size(), 1);
}

TEST_F(Simulate, NamesACharacterThatIsNoMove) {
    expect_failure(snake({"simulate", "--moves", "U.X."}), 2, "'X'");
    expect_failure(snake({"simulate", "--moves", "-"}, "U.?"), 2, "'?'");
}

}  // namespace
}  // namespace snake::desktop
