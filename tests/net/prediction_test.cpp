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
        EXPECT_EQ(test::picture_of(predict_step(state, 0, {}).value().state), (test::Picture{
                                                                                  ">>>>>>>B",
                                                                                  ">>>>>>A*",
                                                                              }));
    }
}

}  // namespace
}  // namespace snake::net
