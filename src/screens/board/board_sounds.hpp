#pragma once

#include <array>
#include <optional>

#include "screens/board/step_source.hpp"

namespace snake::screens {

/// One snake's quick bites, each a step further up the scale than the last.
class BiteScale {
public:
    static constexpr std::chrono::seconds longest_gap{2};

    /// Returns how many steps up this bite sounds.
    int bite(Time now);

private:
    std::optional<Time> last_bite_;
    int steps_up_ = 0;
};

/// What is heard and felt of a round: its effects, the rumble of its players' pads, and the
/// choice of music.
class BoardSounds {
public:
    BoardSounds(Context& context, const StepSource& source) : context_(context), source_(source) {}

    void play(const StepFeedback& step);

    /// Tells the playlist how the round goes. For each frame, after its steps have been played.
    void update();

private:
    int steps_up_of(const Event& event, ui::Sound sound);
    void rumble(const Event& event, ui::Sound sound) const;

    Context& context_;
    const StepSource& source_;
    std::array<BiteScale, max_seats> scales_;
    bool round_is_new_ = true;
    std::optional<Time> last_with_music_;  ///< Nothing unless the last frame was.
};

}  // namespace snake::screens
