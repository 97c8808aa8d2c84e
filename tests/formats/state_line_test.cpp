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
    EXPECT_EQ(state_line(state),
              R"({"step":0,"phase":"playing","board":[4,2],"walls":[[3,0]],"food":[[0,1]],)"
              R"("snakes":[{"body":[[1,0],[0,0]],"heading":"right","alive":true,"score":0},)"
              R"({"body":[[2,1],[3,1]],"heading":"left","alive":true,"score":0}]})");
    state.steps = 1;
    EXPECT_THAT(state_line(state), testing::Not(HasSubstr("walls")));
}

TEST(StateLine, NamesAndCountsMixedFruit) {
    State state = test::state_from({">A*", "..."});
    state.rules.mixed_fruit = true;
    state.food[0].fruit = Fruit::grapes;
    state.snakes[0].eaten = {1, 2, 3};
    EXPECT_THAT(state_line(state), HasSubstr(R"("food":[[2,0]],"fruit":["grapes"],)"));
    EXPECT_THAT(state_line(state), HasSubstr(R"("eaten":{"apple":1,"banana":2,"grapes":3}})"));
}

}  // namespace
}  // namespace snake::formats
