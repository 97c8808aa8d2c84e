#include "synth/scale.hpp"

#include <gtest/gtest.h>

#include "synth/measure.hpp"

namespace snake::synth {
namespace {

Track held(std::string_view notes) {
    constexpr Instrument sine{{0.01, 0.01, {{{1, 1, 1000}}}}, 0.5, -1};
    return {read_phrase(notes, sine, 0, frames_in(0.99)).notes, sample_rate};
}

TEST(Scale, ATrackMovesByWhiteKeys) {
    const Track one_up = raised(held("C5+E5+B5"), 1);
    EXPECT_NEAR(one_up.notes[0].frequency, frequency_of("D5"), 0.01);
    EXPECT_NEAR(one_up.notes[1].frequency, frequency_of("F5"), 0.01);
    EXPECT_NEAR(one_up.notes[2].frequency, frequency_of("C6"), 0.01);
    EXPECT_NEAR(raised(held("Eb4"), 7).notes[0].frequency, frequency_of("Eb5"), 0.01);
}

TEST(Scale, ARecordingSingsTheMajorScale) {
    const auto recording = render(held("C5"));
    int steps = 0;
    for (const char* note : {"C5", "D5", "E5", "F5", "G5", "A5", "B5", "C6"}) {
        EXPECT_NEAR(amplitude_at(frequency_of(note), raised(recording, steps++)), 0.5, 0.01)
            << note;
    }
}

TEST(Scale, NoStepsChangeNothing) {
    const auto recording = render(held("A4"));
    ASSERT_EQ(raised(recording, 0).size(), recording.size());
    EXPECT_EQ(largest_difference(raised(recording, 0), recording), 0);
    EXPECT_EQ(largest_difference(render(raised(held("A4"), 0)), recording), 0);
}

}  // namespace
}  // namespace snake::synth
