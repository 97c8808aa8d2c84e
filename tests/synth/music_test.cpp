#include <numeric>
#include <string>
#include <utility>

#include <gtest/gtest.h>

#include "formats/tunes.hpp"
#include "synth/measure.hpp"
#include "synth/scale.hpp"
#include "synth/score.hpp"
#include "synth/sounds.hpp"
#include "synth/volume.hpp"
#include "ui/sound.hpp"

namespace snake::synth {
namespace {

struct Character {
    std::string_view name;
    int beats_per_minute = 0;
    char keynote = 'C';

    friend std::ostream& operator<<(std::ostream& out, const Character& piece) {
        return out << piece.name;
    }
};

constexpr std::array<Character, formats::tune_names.words.size()> characters{{
    {"garden", 100, 'C'},
    {"shore", 86, 'G'},
    {"wood", 72, 'A'},
    {"town", 152, 'D'},
    {"snow", 124, 'F'},
    {"ruins", 112, 'E'},
}};

std::vector<AudioFrame> opening_of(const Track& track, double seconds) {
    std::vector<AudioFrame> frames(frames_in(seconds));
    render(track, 0, frames);
    return frames;
}

/// How fast the wave moves from frame to frame, which high sounds and attacks raise.
std::vector<AudioFrame> slope_of(Signal signal) {
    std::vector<AudioFrame> slope;
    for (std::size_t at = 1; at < signal.size(); ++at) {
        slope.push_back(
            {signal[at].left - signal[at - 1].left, signal[at].right - signal[at - 1].right});
    }
    return slope;
}

/// How strongly its attacks come again after one beat at this tempo.
double pulse_at(int beats_per_minute, Signal slope) {
    constexpr std::size_t window = sample_rate / 100;
    std::vector<double> attacks;
    double before = 0;
    for (std::size_t at = 0; at + window <= slope.size(); at += window) {
        const double level = std::pow(10, rms_decibels(slope.subspan(at, window)) / 20);
        attacks.push_back(std::max(level - std::exchange(before, level), 0.0));
    }
    const long beat = std::lround(60.0 * sample_rate / beats_per_minute / window);
    return std::inner_product(attacks.begin() + beat, attacks.end(), attacks.begin(), 0.0);
}

class Piece : public testing::TestWithParam<Character> {
protected:
    Track track = music(GetParam().name);
};

TEST_P(Piece, IsLongAndEvenWithNoOffsetAndNoClick) {
    const auto sound = render(track);
    EXPECT_GE(std::ssize(sound), frames_in(55));
    EXPECT_LT(offset(sound), 3e-4);
    EXPECT_LT(sharpest_corner(sound), 0.02);
    EXPECT_NEAR(rms_decibels(sound), -22, 1);
    const std::size_t window = frames_in(2);
    for (std::size_t at = 0; at + window <= sound.size(); at += window) {
        EXPECT_NEAR(rms_decibels(Signal(sound).subspan(at, window)), -22, 4) << at;
    }
}

TEST_P(Piece, LeavesRoomForATurnAndAnyEffectAtFullVolume) {
    const float taken = peak(render(track)) + peak(render(effect("turn")));
    for (const std::string_view name : ui::sound_names.words) {
        EXPECT_LT(taken + peak(render(effect(name))), Limiter::ceiling) << name;
    }
    for (int steps = 1; steps <= ui::most_steps_up; ++steps) {
        EXPECT_LT(taken + peak(render(raised(effect("eat"), steps))), Limiter::ceiling) << steps;
    }
}

TEST_P(Piece, PassesTheLoopPointWithNoClickAndNoGap) {
    std::vector<AudioFrame> seam(20);
    render(track, track.length - 10, seam);
    EXPECT_LT(sharpest_corner(seam), 0.001);
    EXPECT_GT(peak(Signal(seam).last(10)), 0.005);
}

TEST_P(Piece, IsTheSameInBlocksAsWhole) {
    std::vector<AudioFrame> whole(sample_rate);
    std::vector<AudioFrame> blocks(sample_rate);
    const FrameCount first = track.length - 12'345;
    render(track, first, whole);
    for (FrameCount at = 0; at < sample_rate; at += 1000) {
        render(track, first + at, std::span(blocks).subspan(at, 1000));
    }
    EXPECT_LT(largest_difference(whole, blocks), 1e-5);
}

TEST_P(Piece, BeatsAtItsOwnTempoAndAtNoOtherPieces) {
    const auto slope = slope_of(opening_of(track, 30));
    const double own = pulse_at(GetParam().beats_per_minute, slope);
    for (const Character& other : characters) {
        if (other.name != GetParam().name) {
            EXPECT_GT(own, 1.2 * pulse_at(other.beats_per_minute, slope)) << other.name;
        }
    }
}

TEST_P(Piece, OpensOnItsOwnKeynoteInTheBass) {
    const auto sound = opening_of(track, 0.8);
    const auto strength = [&sound](char letter) {
        return amplitude_at(frequency_of(std::string{letter, '2'}), sound) +
               amplitude_at(frequency_of(std::string{letter, '3'}), sound);
    };
    EXPECT_EQ(std::ranges::max(std::string_view("ABCDEFG"), {}, strength), GetParam().keynote);
}

INSTANTIATE_TEST_SUITE_P(Music, Piece, testing::ValuesIn(characters));

TEST(Music, RunsFromDarkToBrightWithNoTwoAlike) {
    double darker = -100;
    for (const char* name : {"wood", "garden", "shore", "town", "snow"}) {
        const auto sound = render(music(name));
        const double brightness = rms_decibels(slope_of(sound)) - rms_decibels(sound);
        EXPECT_GT(brightness, darker + 0.5) << name;
        darker = brightness;
    }
}

TEST(Score, RefusesALineThatDoesNotFillItsBar) {
    const std::array form{Section{.bars = {{{.melody = "C4 D4 E4 F4 G4 A4"}}}}};
    EXPECT_EQ(perform({.beats_per_minute = 60, .beats_per_bar = 3, .form = form}).length,
              frames_in(8 * 3));
    EXPECT_THROW(perform({.beats_per_minute = 60, .form = form}), std::logic_error);
}

}  // namespace
}  // namespace snake::synth
