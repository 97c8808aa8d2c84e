#pragma once

#include <array>
#include <span>
#include <vector>

#include "bots/bot_seats.hpp"
#include "match/time.hpp"
#include "net/schedule.hpp"
#include "net/server/options.hpp"
#include "snake/recording.hpp"

namespace snake::net {

/// A match as the server plays it, by the clock and waiting for nobody.
class Authority {
public:
    /// Begins the countdown.
    Authority(int number, const Setup& setup, Time now);

    int number() const { return number_; }
    const State& state() const { return state_; }
    const Recording& recording() const { return recording_; }
    bool is_running() const { return !has_ended(state_.phase); }
    std::uint32_t digest_after(std::int64_t steps) const { return digests_.at(steps); }
    std::int64_t spent(int seat) const { return schedules_.at(seat).spent(); }

    /// When the countdown ends. It moves if the server has been held up.
    Time started_at() const { return started_at_; }
    Time last_step_at() const { return started_at_ + state_.elapsed; }
    Time next_step_at() const { return last_step_at() + step_duration(state_, false); }

    void steer(int seat, std::span<const StampedTurn> turns);

    /// A computer snake steers while the seat's person is away.
    void set_present(int seat, bool present);

    void update(Time now, const StepObserver& observer);

private:
    void advance();

    int number_;
    State state_;
    Recording recording_;
    std::vector<std::uint32_t> digests_;
    bots::BotSeats bots_;
    std::array<Schedule, max_seats> schedules_;
    Time started_at_;
};

}  // namespace snake::net
