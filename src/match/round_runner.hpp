#pragma once

#include <functional>
#include <optional>

#include "bots/bot_seats.hpp"
#include "match/round_kinds.hpp"
#include "match/time.hpp"
#include "snake/round.hpp"

namespace snake::match {

/// A fixed timestep: cuts time into steps exactly, however often it is asked.
class StepClock {
public:
    /// Goes on from `now`; the time since the last tick is never played.
    void resume(Time now) { last_ = now; }

    Duration unplayed(Time now) const { return now - last_; }

    /// Plays time up to `now` or to the end of the step, and returns whether the step ended.
    /// When `step` changes, the share already played stays, so the picture does not jump.
    bool tick(Time now, Duration step);

    /// How much of the step has passed, from 0 to 1.
    float progress() const { return share_of(played_, step_); }

private:
    Time last_;
    Duration played_{0};
    Duration step_{1};
};

/// Help with the timing, for the player in seat 0. Neither changes what a step does.
struct Assists {
    bool step_by_step = false;  ///< A press takes a step, and the clock takes none.
    bool crash_grace = false;   ///< A fatal step waits for a saving turn.
};

/// A round played against the clock.
class RoundRunner {
public:
    /// Called after each step, and with no events after each change of phase.
    using Observer = std::function<void(const RoundRunner&, const EventList&)>;

    /// A longer silence from the clock means that the player could not see the game.
    static constexpr Duration longest_gap = std::chrono::milliseconds(500);
    static constexpr Duration grace = std::chrono::milliseconds(100);

    /// Bots take the seats that the setup labels with their names.
    RoundRunner(Round round, Observer observer, bool assisted = false,
                const bots::ProgramBots& programs = {});

    const Round& round() const { return round_; }
    const State& state() const { return round_.state(); }

    /// The state before the last step; the view draws between the two.
    const State& previous() const { return previous_; }

    /// How far the picture is from `previous` to `state`, from 0 to 1.
    float progress() const { return progress_; }

    /// The moment shown, in the time of a `Playhead`.
    Duration position() const;

    /// Whether time alone will change anything.
    bool moving() const;

    bool boosting() const {
        return boost_ && state().phase == Phase::playing && !assists_.step_by_step;
    }

    /// Whether any step was taken with an assist on or by a bot in seat 0, or taken back.
    bool assisted() const { return assisted_; }

    void play(Time now);
    void pause();

    /// As `Round::finish`.
    void finish();

    /// Returns whether a turn was queued.
    bool steer(int seat, Direction direction, Time now);
    void set_boost(bool held) { boost_ = held; }
    void set_assists(Assists assists) { assists_ = assists; }

    /// Runs this many times as fast as the rules say.
    void set_pace(int times) { pace_ = times; }

    int pace() const { return pace_; }

    const bots::BotSeats& bots() const { return bots_; }
    bool on_autopilot() const {
        return !is_match(state()) && bots_.at(0) != nullptr && !bots_.has_programs();
    }
    void set_autopilot(bool on);

    /// Takes the steps that are due. The program spent `busy` of the time since the last call on
    /// a frame, which is no reason to pause however long it took.
    void update(Time now, Duration busy = {});

private:
    /// Such a step glides to its end, or the pause would show food that is gone and hide the new.
    bool paused_on_an_event() const;
    Duration step_time() const;
    bool step_is_due(Time now);
    bool next_step_is_fatal() const;
    void advance();

    Round round_;
    State previous_;
    Observer observer_;
    bots::BotSeats bots_;
    StepClock clock_;
    int pace_ = 1;
    Assists assists_;
    float progress_ = 1;
    bool boost_ = false;
    bool in_grace_ = false;
    bool assisted_ = false;
};

}  // namespace snake::match
