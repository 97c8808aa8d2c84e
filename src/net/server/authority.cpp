#include "net/server/authority.hpp"

#include "net/protocol/limits.hpp"
#include "net/protocol/messages.hpp"
#include "snake/contest.hpp"

namespace snake::net {

Authority::Authority(int number, const Setup& setup, Time now)
    : number_(number),
      state_(initial_state(setup)),
      recording_(setup),
      digests_{digest_of(state_)},
      bots_(setup),
      started_at_(now + bout_countdown) {}

void Authority::steer(int seat, std::span<const StampedTurn> turns) {
    for (const StampedTurn& turn : turns) {
        if (turn.step <= state_.steps + std::int64_t{2} * max_steps_ahead) {
            schedules_.at(seat).add(turn);
        }
    }
}

void Authority::set_present(int seat, bool present) {
    schedules_.at(seat) = {};
    bots_.assign(seat, present ? std::nullopt : std::optional(formats::BotKind::normal));
}

void Authority::update(Time now, const StepObserver& observer) {
    // Time that was lost is not made up, for nobody could steer through such a rush.
    constexpr std::chrono::milliseconds longest_rush{250};
    if (is_running() && now - next_step_at() > longest_rush) {
        started_at_ += now - next_step_at();
    }
    while (is_running() && next_step_at() <= now) {
        advance();
        observer(state_, false);
    }
}

void Authority::advance() {
    state_.phase = Phase::playing;
    Turns turns = bots_.turns(state_);
    for (int seat = 0; seat < recording_.setup().seats; ++seat) {
        if (bots_.at(seat) == nullptr) {
            turns.by_seat[seat] = schedules_[seat].take(state_, seat);
        }
    }
    recording_.append(turns);
    step(state_, turns);
    digests_.push_back(digest_of(state_));
}

}  // namespace snake::net
