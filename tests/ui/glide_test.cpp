#include <gtest/gtest.h>

#include "snake/step.hpp"
#include "stage/stage.hpp"
#include "support/moves.hpp"
#include "support/picture.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

/// Which of the board's pixels the snake covers.
class Silhouette {
public:
    Silhouette(const gfx::Image& frame, gfx::Rect board, gfx::Color ground) : size_(board.size()) {
        for (int y = board.y; y < board.bottom(); ++y) {
            for (int x = board.x; x < board.right(); ++x) {
                covered_.push_back(frame.at(x, y) != ground.pixel());
            }
        }
    }

    int difference(const Silhouette& other) const {
        int count = 0;
        for (std::size_t index = 0; index < covered_.size(); ++index) {
            count += covered_[index] != other.covered_[index] ? 1 : 0;
        }
        return count;
    }

    /// Separate parts of the snake, on a board whose edges join.
    int pieces() const {
        std::vector<bool> left = covered_;
        int count = 0;
        for (auto seed = left.begin(); (seed = std::find(seed, left.end(), true)) != left.end();) {
            ++count;
            erase_piece(left, static_cast<int>(seed - left.begin()));
        }
        return count;
    }

private:
    void erase_piece(std::vector<bool>& left, int start) const {
        const auto [width, height] = size_;
        for (std::vector<int> frontier{start}; !frontier.empty();) {
            const int index = frontier.back();
            frontier.pop_back();
            if (left[index]) {
                left[index] = false;
                for (const Direction direction : directions) {
                    const Cell next = shifted({index % width, index / width}, direction);
                    frontier.push_back((next.y + height) % height * width +
                                       (next.x + width) % width);
                }
            }
        }
    }

    gfx::Size size_;
    std::vector<bool> covered_;
};

class Glide : public testing::TestWithParam<int> {
protected:
    Silhouette silhouette(const State& before, const State& after, float progress,
                          std::optional<Direction> next_turn = {}) {
        const BoardSize size = after.grid.size();
        const BoardLayout layout{{0, 0, size.width * cell, size.height * cell}, cell};
        stage.viewport = {layout.rect.size()};
        const Moment moment{before, after, progress, {}, {next_turn}};
        const auto draw = [&](Canvas& canvas) { SnakeView(moment, 0, layout).draw(canvas); };
        return {stage.paint(draw), layout.rect, stage.theme.window};
    }

    /// Plays `moves`, a letter a step, and checks every frame of it.
    void expect_smooth(const test::Picture& picture, std::string_view moves) {
        expect_smooth_from(test::state_from(picture, Edges::wrap), moves, 1);
    }

    /// Each teleport parts a snake, and it must be whole again after the last move.
    void expect_smooth_from(State state, std::string_view moves, int most_pieces) {
        State before = state;
        for (std::size_t index = 0; index < moves.size(); ++index) {
            const Turns turns = test::turns_from(moves.substr(index, 1));
            const Silhouette last = silhouette(before, state, 1, turns.by_seat[0]);
            before = state;
            ASSERT_TRUE(step(state, turns).died.none());
            EXPECT_LT(silhouette(before, state, 0).difference(last), cell * cell / 10)
                << "a pop at the start of step " << index;
            for (const float progress : {0.F, 0.2F, 0.5F, 0.8F, 1.F}) {
                const int pieces = silhouette(before, state, progress).pieces();
                EXPECT_TRUE(pieces >= 1 && pieces <= most_pieces)
                    << pieces << " pieces in step " << index << " at " << progress;
            }
        }
        EXPECT_EQ(silhouette(before, state, 1).pieces(), 1);
    }

    const int cell = GetParam();
    test::Stage stage;
};

TEST_P(Glide, ThroughBendsAndAcrossEveryEdge) {
    expect_smooth({"......", ">>>A..", "......", "......", "......"}, "...U.LULD.R.DR");
}

TEST_P(Glide, AlongAnEdgeNothingShowsAtTheFarSide) {
    const State before = test::state_from({">A...", ".....", "....."}, Edges::wrap);
    State after = before;
    step(after);
    for (const float progress : {0.F, 0.5F, 1.F}) {
        silhouette(before, after, progress);
        const auto last_row = stage.painter.frame().pixels().last(std::size_t{5} * cell);
        EXPECT_EQ(std::ranges::count(last_row, stage.theme.window.pixel()), 5 * cell);
    }
}

TEST_P(Glide, WithOneSegment) {
    expect_smooth({"...", ".A.", "..."}, ".UL.DR");
}

TEST_P(Glide, WhileGrowing) {
    expect_smooth({"*....", ".....", "*.>A*", "....."}, "..U..");
}

TEST_P(Glide, IntoAWarpAndOutOfItsTwin) {
    State state = test::state_from({"........", ">>A.....", "........", "........", "........"});
    state.grid.set_warps({{{4, 1}, Cell{1, 4}}, {{1, 4}, Cell{4, 1}}});
    expect_smooth_from(state, "..U.R.", 2);
}

TEST_P(Glide, RoundABendIntoAOneWayWarp) {
    State state = test::state_from({".......", ">>A....", ".......", ".......", "......."});
    state.grid.set_warps({{{2, 2}, Cell{5, 3}}});
    expect_smooth_from(state, "DRU.", 2);
}

TEST_P(Glide, ThroughPortalFood) {
    State state = test::state_from({".......", ">A*....", ".......", "....*..", "......."});
    state.rules.modes = {Mode::portals};
    expect_smooth_from(state, "..U.", 2);
}

TEST_P(Glide, WhileFlipping) {
    State state = test::state_from({"......", "..v...", "..>A*.", "......"});
    state.rules.modes = {Mode::flip};
    expect_smooth_from(state, "..L", 1);
}

TEST_P(Glide, ToAStopAndOnAgain) {
    State state = test::state_from({".....", ".....", ".>>A.", "....."});
    state.rules.modes = {Mode::zen};
    expect_smooth_from(state, "...U", 1);
}

TEST_P(Glide, WhileTheTailIsTrimmed) {
    State state = test::state_from({".v.....", ".v.....", ".>>>A..", "......."});
    state.rules.modes = {Mode::powerups};
    state.items.push_back({{5, 2}, ItemKind::trim, 9, 9});
    state.grid[{5, 2}] = Tile::item;
    expect_smooth_from(state, ".U", 1);
}

void add_gate(State& state, Cell lane, Direction across) {
    const Cell other = shifted(lane, across);
    state.rules.modes.set(Mode::gates);
    state.pieces.push_back(
        {.kind = piece_kinds::gate, .cell = lane, .direction = across, .link = other});
    state.pieces.push_back(
        {.kind = piece_kinds::gate, .cell = other, .direction = opposite(across), .link = lane});
}

TEST_P(Glide, ThroughAGateStraightOnAndTurningEitherWay) {
    for (const char* moves : {"......", "..D...", "..U.R."}) {
        State state = test::state_from({".........", ".........", ">>A......", ".........",
                                        ".........", ".........", ".........", "........."});
        add_gate(state, {4, 2}, Direction::down);
        expect_smooth_from(state, moves, 1);
    }
}

TEST_P(Glide, RoundABendIntoAGate) {
    for (const Direction across : {Direction::left, Direction::right}) {
        State state = test::state_from({".......", ">>>A...", ".......", ".......", ".......",
                                        ".......", ".......", "......."});
        add_gate(state, {3, 2}, across);
        expect_smooth_from(state, "D.....", 1);
    }
}

TEST_P(Glide, OverARunOfBridgesAtAnyLength) {
    for (const char* start : {"..A.......", ".>A.......", ">>A......."}) {
        State state = test::state_from(
            {"..........", start, "..........", "..........", ".........."}, Edges::wrap);
        state.rules.modes = {Mode::bridges};
        for (const Cell bridge : {Cell{3, 1}, {4, 1}, {5, 1}, {6, 2}}) {
            state.pieces.push_back({piece_kinds::bridge, bridge});
            state.grid[bridge] = Tile::piece;
        }
        expect_smooth_from(state, ".DR...", 1);
    }
}

TEST_P(Glide, WhileTheTailWaitsInABend) {
    State state = test::state_from({"v.......", ">>A.....", "........"});
    state.snakes.front().growing = 2;
    expect_smooth_from(state, "....", 1);
}

INSTANTIATE_TEST_SUITE_P(CellSizes, Glide, testing::Values(17, 26, 41));

class PoseTest : public testing::Test {
protected:
    const BoardLayout layout{{0, 0, 400, 120}, 40};
};

TEST_F(PoseTest, TheHeadSlidesIntoTheCellThatItHolds) {
    const State before = test::state_from({"......", ">A....", "......"});
    State after = before;
    step(after);
    EXPECT_EQ(pose_of({before, after, 0}, 0, layout).head.rounded(), (gfx::Point{60, 60}));
    EXPECT_EQ(pose_of({before, after, 0.5F}, 0, layout).head.rounded(), (gfx::Point{80, 60}));
    EXPECT_EQ(pose_of({before, after, 1}, 0, layout).head.rounded(), (gfx::Point{100, 60}));
}

TEST_F(PoseTest, TheHeadDoesNotSwingWideInABend) {
    const State before = test::state_from({"......", ">A....", "......"});
    State after = before;
    step(after, test::turns_from("U"));
    const Pose pose = pose_of({before, after, 0.25F}, 0, layout);
    EXPECT_EQ(pose.head.rounded(), (gfx::Point{60, 50}));
    EXPECT_EQ(pose.nape_degrees, 270 + 53);
}

TEST_F(PoseTest, LooksTowardsAPressBeforeItsStep) {
    const State state = test::state_from({"......", ">A....", "......"});
    const Pose pose = pose_of({state, state, 1, {}, {Direction::up}}, 0, layout);
    EXPECT_LT(pose.head_degrees, 0);
    EXPECT_EQ(pose.gaze.rounded(), (gfx::Point{0, -1}));
}

TEST_F(PoseTest, OpensItsMouthOnlyForFoodCloseAhead) {
    const auto mouth = [this](const std::string& row) {
        const State state = test::state_from({"..........", row, ".........."}, Edges::wrap);
        return pose_of({state, state}, 0, layout).mouth;
    };
    EXPECT_EQ(mouth(">A*......."), 1);
    EXPECT_EQ(mouth("*.......>A"), 1);
    EXPECT_EQ(mouth(">A...*...."), 0);
    EXPECT_EQ(mouth("*>A......."), 0);
}

TEST_F(PoseTest, LungesAndThenRecoilsFromACrash) {
    using namespace std::chrono_literals;
    const State before = test::state_from({"...", ">>A", "..."});
    State after = before;
    step(after);
    EXPECT_GT(pose_of({before, after, 1, 50ms}, 0, layout).head.x, 103);
    EXPECT_LT(pose_of({before, after, 1, daze_time}, 0, layout).head.x, 90);
}

}  // namespace
}  // namespace snake::ui
