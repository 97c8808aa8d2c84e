#include "formats/state_line.hpp"

#include <gmock/gmock.h>

#include "support/picture.hpp"

namespace snake::formats {
namespace {

using testing::HasSubstr;

TEST(StateLine, ListsWallsAtStepZeroOnly) {
    State state = test::state_from({
        ">A.#",
        "*.B<",
    });
    EXPECT_EQ(
        state_line(state),
        R"({"step":0,"phase":"playing","board":[4,2],"edges":"walls","walls":[[3,0]],"food":[[0,1]],)"
        R"("snakes":[{"body":[[1,0],[0,0]],"heading":"right","alive":true,"score":0},)"
        R"({"body":[[2,1],[3,1]],"heading":"left","alive":true,"score":0}]})");
    state.steps = 1;
    EXPECT_THAT(state_line(state), testing::Not(HasSubstr(R"("walls":)")));
}

TEST(StateLine, NamesAndCountsMixedFruit) {
    State state = test::state_from({">A*", "..."});
    state.rules.mixed_fruit = true;
    state.food[0].fruit = Fruit::grapes;
    state.snakes[0].eaten = {1, 2, 3};
    EXPECT_THAT(state_line(state), HasSubstr(R"("food":[[2,0]],"fruit":["grapes"],)"));
    EXPECT_THAT(state_line(state), HasSubstr(R"("eaten":{"apple":1,"banana":2,"grapes":3}})"));
}

TEST(StateLine, ListsPiecesWithTheFieldsThatTheyHaveAndBricksAsWalls) {
    State state = test::state_from({">A*", "..#"});
    state.pieces = {{piece_kinds::brick, {2, 1}}};
    EXPECT_THAT(state_line(state), testing::Not(HasSubstr("pieces")));
    state.pieces.push_back({{"key"}, {0, 1}});
    state.pieces.push_back({{"shield"}, {2, 0}, Direction::left, 0b0101, 0});
    EXPECT_THAT(state_line(state),
                HasSubstr(R"("pieces":[{"kind":"key","cell":[0,1]},{"kind":"shield","cell":[2,0],)"
                          R"("direction":"left","sides":["up","down"],"value":0}],"food")"));
}

}  // namespace
}  // namespace snake::formats
