#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "bots/bot_seats.hpp"
#include "match/tally.hpp"
#include "match/time.hpp"
#include "net/turn_schedule.hpp"
#include "snake/recording.hpp"

namespace snake::net {

using StepObserver = std::function<void(const State&, bool opens_round)>;

/// The authoritative match. It runs on a fixed timestep and waits for nobody.
class ServerMatch {
public:
    /// Begins the countdown.
    ServerMatch(int number, const Setup& setup, const match::StandInPoints& stand_in_points,
                Time now);

    int number() const { return number_; }
    const State& state() const { return state_; }
    const Recording& recording() const { return recording_; }
    bool is_running() const { return !has_ended(state_.phase); }
    std::uint32_t checksum_after(std::int64_t steps) const { return checksums_.at(steps); }
    std::int64_t consumed(int seat) const { return schedules_.at(seat).consumed(); }

    /// When the countdown ends. It moves if the server has been held up.
    Time started_at() const { return started_at_; }
    Time last_step_at() const { return started_at_ + state_.elapsed; }
    Time next_step_at() const { return last_step_at() + step_duration(state_, false); }

    void add_turns(int seat, std::span<const StampedTurn> turns);

    /// A computer snake steers while the seat's person is away.
    void set_present(int seat, bool present);

    const match::StandInPoints& stand_in_points() const { return stand_in_points_; }

    /// Its next step ends it, with no winner.
    void call_off() { is_called_off_ = true; }
    bool is_called_off() const { return is_called_off_; }

    void update(Time now, const StepObserver& observer);

private:
    void advance();

    int number_;
    State state_;
    Recording recording_;
    std::vector<std::uint32_t> checksums_;
    bots::BotSeats bots_;
    std::array<TurnSchedule, max_seats> schedules_;
    std::bitset<max_seats> stood_in_;
    match::StandInPoints stand_in_points_;
    bool is_called_off_ = false;
    Time started_at_;
};

}  // namespace snake::net
