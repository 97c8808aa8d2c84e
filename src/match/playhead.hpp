#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "formats/progress.hpp"
#include "match/time.hpp"
#include "snake/recording.hpp"

namespace snake::match {

/// A place in a recorded round, which moves quickly either way. Time is the round's own: a step is
/// taken at the `elapsed` of the state that it makes, and is drawn gliding until the next.
class Playhead {
public:
    /// Plays the whole recording, which can take seconds, and then stands at the start.
    explicit Playhead(
        Recording recording, const formats::Progress& progress = [](double /*share*/) {});

    const Recording& recording() const { return recording_; }
    const State& last_state() const { return last_; }

    /// When seat 0 ate each of its foods.
    std::span<const Duration> meals() const { return meals_; }

    Duration position() const { return position_; }

    /// Any time from 0 on; past the last step the picture comes to rest.
    void seek(Duration position);

    /// To the last moment of that step's glide, where the snake fills its cells. Clamps `step`.
    void seek_step(std::int64_t step);

    const State& state() const { return state_; }
    const State& previous() const { return previous_; }

    /// Of the step from `previous` to `state`.
    const EventList& events() const { return events_; }

    /// How far the picture is from `previous` to `state`, from 0 to 1.
    float progress() const;

    /// For how long the round has been over or won; 0 until then.
    Duration since_end() const;

private:
    /// The last state that is past neither limit.
    struct SeekTarget {
        std::int64_t step = 0;
        Duration time{};
    };

    void play_through(const formats::Progress& report);
    void reach(SeekTarget target);

    /// Takes `state_` alone to a few steps before the target, and returns whether it moved.
    bool close_in_on(SeekTarget target, bool leave_trail);
    bool is_short_of(const State& state, SeekTarget target) const;

    /// From `state` to the next step, as it was played.
    Duration glide_of(const State& state) const;

    Recording recording_;
    State last_;
    std::vector<Duration> meals_;
    /// Evenly spaced from step 0, as closely as a fixed amount of memory allows.
    std::vector<State> keyframes_;
    /// Left by moves backwards, ever closer to where they ended, so that the next one is short.
    std::vector<State> trail_;
    Duration position_{};
    State previous_;
    State state_;
    EventList events_;
};

}  // namespace snake::match
