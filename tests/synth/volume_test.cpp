#include "synth/volume.hpp"

#include <gtest/gtest.h>

#include "synth/measure.hpp"

namespace snake::synth {
namespace {

std::vector<AudioFrame> steady(float level, double seconds) {
    return std::vector<AudioFrame>(frames_in(seconds), {level, -level});
}

TEST(Fader, GlidesInAndOut) {
    Fader fader;
    auto sound = steady(1, 1);
    const std::size_t half = sound.size() / 2;
    fader.apply(0.5F, std::span(sound).first(half));
    fader.apply(0, std::span(sound).subspan(half));
    EXPECT_LT(sound.front().left, 1e-4);
    EXPECT_EQ(sound[half - 1].left, 0.5F);
    EXPECT_LT(sharpest_corner(sound), 1e-4);
    EXPECT_TRUE(fader.is_silent());
}

TEST(Limiter, HoldsALoudMixUnderTheCeilingAndThenLetsGo) {
    Limiter limiter;
    auto loud = steady(3, 0.1);
    auto quiet = steady(0.5F, 1);
    limiter.apply(loud);
    limiter.apply(quiet);
    EXPECT_FLOAT_EQ(peak(loud), Limiter::ceiling);
    EXPECT_EQ(quiet.back().left, 0.5F);
}

TEST(Volume, RunsFromSilenceToFullScale) {
    EXPECT_EQ(gain_of(0), 0);
    EXPECT_GT(gain_of(1), 0);
    EXPECT_EQ(gain_of(100), 1);
    EXPECT_EQ(gain_of(101), 1);
}

}  // namespace
}  // namespace snake::synth
