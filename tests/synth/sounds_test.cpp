#include "synth/sounds.hpp"

#include <gtest/gtest.h>

#include "synth/measure.hpp"
#include "synth/volume.hpp"
#include "ui/sound.hpp"

namespace snake::synth {
namespace {

TEST(Effects, AreAudibleWithNoOffsetAndNoClick) {
    for (const std::string_view name : ui::sound_names.words) {
        auto sound = render(effect(name));
        SCOPED_TRACE(std::string(name));
        EXPECT_GT(peak(sound), 0.03);
        EXPECT_LT(peak(sound), 0.5);
        EXPECT_LT(offset(sound), 0.001);
        EXPECT_LT(peak(Signal(sound).first(2)), 1e-4);
        EXPECT_LT(peak(Signal(sound).last(2)), 1e-4);
        EXPECT_LT(sharpest_corner(sound), 0.02);
    }
}

TEST(Effects, ATurnIsShortAndFarQuieterThanEating) {
    EXPECT_LT(effect("turn").length, frames_in(0.05));
    EXPECT_LT(peak(render(effect("turn"))), peak(render(effect("eat"))) / 4);
}

TEST(Music, IsLongAndEvenWithNoOffsetAndNoClick) {
    const auto sound = render(music());
    EXPECT_GE(std::ssize(sound), frames_in(45));
    EXPECT_LT(offset(sound), 1e-4);
    EXPECT_LT(sharpest_corner(sound), 0.02);
    const std::size_t window = frames_in(2);
    for (std::size_t at = 0; at + window <= sound.size(); at += window) {
        EXPECT_NEAR(rms_decibels(Signal(sound).subspan(at, window)), -22, 4) << at;
    }
}

TEST(Music, LeavesRoomForATurnAndAnyEffectAtFullVolume) {
    const float taken = peak(render(music())) + peak(render(effect("turn")));
    for (const std::string_view name : ui::sound_names.words) {
        EXPECT_LT(taken + peak(render(effect(name))), Limiter::ceiling);
    }
}

TEST(Music, PassesTheLoopPointWithNoClickAndNoGap) {
    const Track track = music();
    std::vector<AudioFrame> seam(20);
    render(track, track.length - 10, seam);
    EXPECT_LT(sharpest_corner(seam), 0.001);
    EXPECT_GT(peak(Signal(seam).last(10)), 0.005);
}

TEST(Music, IsTheSameInBlocksAsWhole) {
    const Track track = music();
    std::vector<AudioFrame> whole(sample_rate);
    std::vector<AudioFrame> blocks(sample_rate);
    const FrameCount first = track.length - 12'345;
    render(track, first, whole);
    for (FrameCount at = 0; at < sample_rate; at += 1000) {
        render(track, first + at, std::span(blocks).subspan(at, 1000));
    }
    EXPECT_LT(largest_difference(whole, blocks), 1e-5);
}

}  // namespace
}  // namespace snake::synth
