#include "net/client/prediction.hpp"

#include <gtest/gtest.h>

#include "support/picture.hpp"

namespace snake::net {
namespace {

TEST(Prediction, FoodGoesToAFreeCellWhileARivalIsHeldBackFromItsCrash) {
    for (std::uint64_t seed = 0; seed < 50; ++seed) {
        State state = test::state_from({
            ">>>>>>>B",
            ">>>>>A*.",
        });
        state.rules.food = 1;
        state.seed = seed;
        EXPECT_EQ(test::picture_of(predict_step(state, 0b1, {}).value().state), (test::Picture{
                                                                                    ">>>>>>>B",
                                                                                    ">>>>>>A*",
                                                                                }));
    }
}

TEST(Prediction, OnePlayersCrashDoesNotHoldUpAnotherAtTheSameMachine) {
    const State state = test::state_from({
        ".....>>A",
        ">>B.....",
    });
    EXPECT_FALSE(predict_step(state, 0b01, {}));
    EXPECT_EQ(test::picture_of(predict_step(state, 0b11, {}).value().state), (test::Picture{
                                                                                 ".....>>A",
                                                                                 ".>>B....",
                                                                             }));
}

}  // namespace
}  // namespace snake::net
