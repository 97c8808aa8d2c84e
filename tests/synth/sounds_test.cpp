#include "synth/sounds.hpp"

#include <gtest/gtest.h>

#include "synth/measure.hpp"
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

/// In decibels, of its loudest tenth of a second.
double loudness(std::string_view name) {
    const std::size_t window = frames_in(0.1);
    auto sound = render(effect(name));
    sound.resize(sound.size() + window);
    double most = -100;
    for (std::size_t at = 0; at + window <= sound.size(); at += window / 10) {
        most = std::max(most, rms_decibels(Signal(sound).subspan(at, window)));
    }
    return most;
}

TEST(Effects, AllButTheTicksAreAlikeInLoudness) {
    for (const std::string_view name : ui::sound_names.words) {
        if (name != "turn" && name != "menu_move") {
            EXPECT_NEAR(loudness(name), -21, 4.5) << name;
        }
    }
}

TEST(Effects, ATurnIsShortAndFarQuieterThanEating) {
    EXPECT_LT(effect("turn").length, frames_in(0.05));
    EXPECT_LT(peak(render(effect("turn"))), peak(render(effect("eat"))) / 4);
}

}  // namespace
}  // namespace snake::synth
