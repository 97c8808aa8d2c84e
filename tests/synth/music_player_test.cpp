#include "synth/music_player.hpp"

#include <gtest/gtest.h>

#include "synth/measure.hpp"
#include "synth/sounds.hpp"

namespace snake::synth {
namespace {

struct Listening : testing::Test {
    void listen(int buffers, float gain) {
        for (int buffer = 0; buffer < buffers; ++buffer) {
            heard.resize(heard.size() + 1000);
            player.add_to(std::span(heard).last(1000), gain);
        }
    }

    /// From the last thousand frames that were heard.
    float distance_from(std::string_view piece, FrameCount end) const {
        std::vector<AudioFrame> expected(1000);
        render(music(piece), end - 1000, expected);
        return largest_difference(Signal(heard).last(1000), expected);
    }

    MusicPlayer player{music("garden"), 5000};
    std::vector<AudioFrame> heard;
};

TEST_F(Listening, WaitsWhereItFadedOut) {
    listen(20, 1);
    EXPECT_LT(distance_from("garden", 25'000), 1e-5);
    listen(50, 0);
    EXPECT_EQ(player.position(), 40'000);
    EXPECT_EQ(peak(Signal(heard).last(1000)), 0);
}

TEST_F(Listening, FadesIntoTheStartOfAnotherPieceWithNoClickAndNoGap) {
    listen(20, 1);
    player.change_to(music("snow"));
    listen(2, 1);
    EXPECT_GT(rms_decibels(Signal(heard).last(2000)), -30);
    player.change_to(music("wood"));
    listen(30, 1);
    EXPECT_LT(distance_from("wood", 30'000), 1e-5);
    EXPECT_LT(sharpest_corner(heard), 0.01);
}

}  // namespace
}  // namespace snake::synth
