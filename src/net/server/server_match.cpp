#include "net/server/server_match.hpp"

#include <algorithm>

#include "snake/contest.hpp"
#include "snake/step.hpp"

namespace snake::net {

ServerMatch::ServerMatch(int number, const Setup& setup,
                         const match::StandInPoints& stand_in_points, Time now)
    : number_(number),
      state_(initial_state(setup)),
      recording_(setup),
      checksums_{checksum_of(state_)},
      bots_(setup),
      stand_in_points_(stand_in_points),
      started_at_(now + bout_countdown) {}

void ServerMatch::add_turns(int seat, std::span<const StampedTurn> turns) {
    for (const StampedTurn& turn : turns) {
        if (turn.step <= state_.steps + std::int64_t{2} * max_steps_ahead) {
            schedules_.at(seat).add(turn);
        }
    }
}

void ServerMatch::set_present(int seat, bool present) {
    schedules_.at(seat) = {};
    stood_in_.set(seat, !present);
    bots_.assign(seat, present ? std::nullopt : std::optional(formats::BotKind::normal));
}

void ServerMatch::update(Time now, const StepObserver& observer) {
    // After a stall the clock is moved on, since nobody could steer through a burst of steps.
    constexpr std::chrono::milliseconds longest_catch_up{250};
    if (is_running() && now - next_step_at() > longest_catch_up) {
        started_at_ += now - next_step_at();
    }
    while (is_running() && next_step_at() <= now) {
        advance();
        observer(state_, false);
    }
}

void ServerMatch::advance() {
    state_.phase = Phase::playing;
    Turns turns = bots_.turns(state_);
    for (int seat = 0; seat < recording_.setup().seats; ++seat) {
        if (bots_.at(seat) == nullptr) {
            turns.by_seat[seat] = schedules_[seat].take(state_, seat);
        }
    }
    turns.call_off = is_called_off_;
    recording_.append(turns);
    for (const Event& event : take_step(state_, turns)) {
        if (event.seat && stood_in_[*event.seat]) {
            stand_in_points_[*event.seat] += std::max(event.points, 0);
        }
    }
    checksums_.push_back(checksum_of(state_));
}

}  // namespace snake::net
