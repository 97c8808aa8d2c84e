#include "synth/track.hpp"

#include <gtest/gtest.h>

#include "synth/measure.hpp"

namespace snake::synth {
namespace {

constexpr Instrument sine{{0.01, 0.01, {{{1, 1, 1000}}}}, 0.5, -1};

TEST(Notation, NamesGiveConcertPitch) {
    EXPECT_DOUBLE_EQ(frequency_of("A4"), 440);
    EXPECT_NEAR(frequency_of("C4"), 261.63, 0.01);
    EXPECT_NEAR(frequency_of("F#5"), 739.99, 0.01);
    EXPECT_NEAR(frequency_of("Bb2"), 116.54, 0.01);
}

TEST(Notation, RefusesWhatIsNoNote) {
    for (const char* name : {"", "A", "H4", "A#", "Ax4", "A#44"}) {
        EXPECT_THROW(frequency_of(name), std::invalid_argument) << name;
    }
}

TEST(Notation, HoldsAWholeChordButNotAcrossARest) {
    const auto [notes, steps] = read_phrase("C4+E4 _ . _ G4", sine, 1000, 10);
    EXPECT_EQ(steps, 5);
    ASSERT_EQ(notes.size(), 3U);
    EXPECT_EQ(notes[0].held, 20);
    EXPECT_EQ(notes[1].held, 20);
    EXPECT_EQ(notes[2].start, 1040);
    EXPECT_EQ(notes[2].held, 10);
}

TEST(Track, SoundsANoteAtItsPitchAndLevel) {
    const auto sound = render({read_phrase("A4", sine, 0, frames_in(0.99)).notes, sample_rate});
    EXPECT_NEAR(amplitude_at(440, sound), 0.5, 0.01);
    EXPECT_LT(amplitude_at(frequency_of("A#4"), sound), 0.01);
}

TEST(Track, ANoteThatOutlastsItRingsOnIntoItsStart) {
    const auto notes = read_phrase("A4", sine, 4000, 2000).notes;
    const auto whole = render({notes, 10'000});
    const auto wrapped = render({notes, 5000});
    EXPECT_GT(peak(Signal(wrapped).first(1000)), 0.4);
    EXPECT_LT(largest_difference(Signal(wrapped).first(2000), Signal(whole).subspan(5000)), 1e-6);
}

}  // namespace
}  // namespace snake::synth
