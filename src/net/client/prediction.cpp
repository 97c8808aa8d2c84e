#include "net/client/prediction.hpp"

#include <algorithm>
#include <bitset>
#include <span>
#include <utility>

#include "snake/contest.hpp"

namespace snake::net {
namespace {

State state_at_end_of(const Recording& recording) {
    return recording.steps() == 0 ? initial_state(recording.setup()) : replay(recording);
}

/// The step after `state`, which may be a match's first.
ClientEvents::Step step_after(State state, const Turns& turns) {
    if (state.phase == Phase::ready) {
        state.phase = Phase::playing;
    }
    EventList events = take_step(state, turns);
    return {std::move(state), std::move(events)};
}

/// The held snakes keep their cells. The contest is left out, or it would count them as dead.
ClientEvents::Step step_holding(State state, const Turns& turns, std::bitset<max_seats> held) {
    auto contest = std::exchange(state.contest, std::nullopt);
    const Versus versus = std::exchange(state.rules.versus, Versus::none);
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        state.snakes[seat].alive = state.snakes[seat].alive && !held[seat];
    }
    ClientEvents::Step next = step_after(std::move(state), turns);
    for (std::size_t seat = 0; seat < next.state.snakes.size(); ++seat) {
        if (held[seat]) {
            next.state.snakes[seat].alive = true;
            next.state.snakes[seat].gait = Gait::waited;
        }
    }
    next.state.contest = std::move(contest);
    next.state.rules.versus = versus;
    return next;
}

std::bitset<max_seats> deaths_in(const EventList& events) {
    std::bitset<max_seats> seats;
    for (const Event& event : events) {
        if (event.kind == EventKind::died) {
            seats.set(event.seat.value());
        }
    }
    return seats;
}

/// A turn that reaches the server late has the same outcome a step or two on, perhaps for other
/// points.
bool is_alike(Event one, const Event& other) {
    one.points = other.points;
    return one == other;
}

}  // namespace

std::optional<ClientEvents::Step> predict_step(const State& state, int seat,
                                               std::optional<Direction> turn) {
    Turns turns;
    turns.by_seat.at(seat) = turn;
    ClientEvents::Step next = step_after(state, turns);
    std::bitset<max_seats> held;
    while (happened(next.events, EventKind::died)) {
        const auto rivals = deaths_in(next.events).reset(seat);
        if (rivals.none()) {
            return std::nullopt;
        }
        held |= rivals;
        next = step_holding(state, turns, held);
    }
    if (has_ended(next.state.phase) || happened(next.events, EventKind::won_bout)) {
        return std::nullopt;
    }
    return next;
}

ConfirmedState::ConfirmedState(Recording recording, ClientEvents& out)
    : recording_(std::move(recording)), state_(state_at_end_of(recording_)), previous_(state_) {
    out.confirmed.push_back({state_, {}, true});
    if (has_ended(state_.phase)) {
        out.finished = recording_;
    }
}

bool ConfirmedState::extend(const Steps& steps, ClientEvents& out) {
    const std::int64_t known = recording_.steps() - steps.first;
    if (known < 0 || known >= std::ssize(steps.turns)) {
        return true;
    }
    const auto fresh = std::span(steps.turns).subspan(known);
    std::vector<ClientEvents::Step> made;
    for (const Turns& turns : fresh) {
        const State& last = made.empty() ? state_ : made.back().state;
        if (has_ended(last.phase)) {
            return false;
        }
        made.push_back(step_after(last, turns));
    }
    if (checksum_of(made.back().state) != steps.checksum) {
        return false;
    }
    for (std::size_t index = 0; index < made.size(); ++index) {
        commit(fresh[index], std::move(made[index]), out);
    }
    return true;
}

bool ConfirmedState::leads_to(const Recording& recording) const {
    // More than can be missed while a seat is kept. `out` would hold a state for each.
    constexpr int longest_gap = 2000;
    return recording.steps() - recording_.steps() <= longest_gap &&
           recording.first(recording_.steps()) == recording_;
}

void ConfirmedState::rebuild(const Recording& recording, ClientEvents& out) {
    state_ = state_at_end_of(recording_);
    previous_ = state_;
    while (recording_.steps() < recording.steps()) {
        const Turns turns = recording.turns_at(recording_.steps());
        commit(turns, step_after(state_, turns), out);
    }
}

void ConfirmedState::commit(const Turns& turns, ClientEvents::Step next, ClientEvents& out) {
    recording_.append(turns);
    previous_ = std::exchange(state_, next.state);
    out.confirmed.push_back(std::move(next));
    if (has_ended(state_.phase)) {
        out.finished = recording_;
    }
}

Prediction::Prediction(const ConfirmedState& confirmed, std::optional<int> seat)
    : seat_(seat),
      previous_(confirmed.previous()),
      state_(confirmed.state()),
      furthest_shown_(state_.steps) {}

bool Prediction::press(Direction direction) {
    const bool resting = is_between_bouts(state_);
    if (!seat_ || resting || has_ended(state_.phase) || !state_.snakes[*seat_].alive ||
        !turn_queue().press(direction, state_.snakes[*seat_])) {
        return false;
    }
    const StampedTurn turn{std::max(state_.steps, unconfirmed_.next_stamp()), direction,
                           !waiting_.turns().empty()};
    return unconfirmed_.add(turn) && waiting_.add(turn);
}

Direction Prediction::planned_heading() const {
    return turn_queue().planned(state_.snakes.at(seat_.value_or(0)).heading);
}

ClientView Prediction::view(const Setup& setup, Duration time) const {
    const float share = share_of(time - state_.elapsed, step_duration(state_, false));
    return {setup,
            previous_,
            state_,
            state_.steps == previous_.steps ? 1 : std::clamp(share, 0.F, 1.F),
            seat_,
            turn_queue().next(),
            state_.phase == Phase::ready ? std::clamp<Duration>(-time, {}, bout_countdown)
                                         : Duration{}};
}

void Prediction::update(const ConfirmedState& confirmed, Duration time, ClientEvents& out) {
    if (seat_) {
        predict(confirmed, time, out);
    } else {
        spectate(confirmed, time, out);
    }
    if (state_.phase == Phase::ready && time >= Duration{}) {
        state_.phase = Phase::playing;
    }
}

void Prediction::announce_the_unforeseen(const ClientEvents::Step& confirmed, EventList& out) {
    for (const Event& event : confirmed.events) {
        const auto found = std::ranges::find_if(
            foreseen_, [&event](const ForeseenEvent& each) { return is_alike(each.event, event); });
        if (found == foreseen_.end()) {
            out.push_back(event);
        } else {
            foreseen_.erase(found);
        }
    }
    constexpr int most_steps_late = 4;
    std::erase_if(foreseen_, [&confirmed](const ForeseenEvent& each) {
        return each.step + most_steps_late <= confirmed.state.steps;
    });
}

void Prediction::roll_back(const ConfirmedState& confirmed) {
    previous_ = confirmed.previous();
    state_ = confirmed.state();
    waiting_ = unconfirmed_;
    furthest_shown_ = std::max(furthest_shown_, state_.steps);
}

void Prediction::predict(const ConfirmedState& confirmed, Duration time, ClientEvents& out) {
    constexpr std::chrono::seconds longest_prediction{1};
    for (const ClientEvents::Step& each : out.confirmed) {
        announce_the_unforeseen(each, out.events);
    }
    if (std::exchange(is_stale_, false) || !out.confirmed.empty()) {
        roll_back(confirmed);
    }
    while (is_step_due(time) && state_.steps - confirmed.state().steps < max_steps_ahead &&
           state_.elapsed - confirmed.state().elapsed <= longest_prediction) {
        TurnSchedule rest = waiting_;
        auto next = predict_step(state_, *seat_, rest.take(state_, *seat_));
        if (!next) {
            break;
        }
        waiting_ = std::move(rest);
        if (next->state.steps > furthest_shown_) {
            for (const Event& event : next->events) {
                foreseen_.push_back({next->state.steps, event});
            }
        }
        show(std::move(*next), out);
    }
}

void Prediction::spectate(const ConfirmedState& confirmed, Duration time, ClientEvents& out) {
    if (std::exchange(is_stale_, false) ||
        confirmed.state().steps - state_.steps > max_steps_ahead) {
        roll_back(confirmed);
    }
    while (state_.steps < confirmed.state().steps &&
           (is_step_due(time) || has_ended(confirmed.state().phase))) {
        show(step_after(state_, confirmed.recording().turns_at(state_.steps)), out);
        if (has_ended(state_.phase)) {
            break;
        }
    }
}

void Prediction::show(ClientEvents::Step next, ClientEvents& out) {
    previous_ = std::exchange(state_, std::move(next.state));
    if (state_.steps > furthest_shown_) {
        furthest_shown_ = state_.steps;
        out.events.insert(out.events.end(), next.events.begin(), next.events.end());
    }
}

bool Prediction::is_step_due(Duration time) const {
    return !has_ended(state_.phase) && state_.elapsed + step_duration(state_, false) <= time;
}

TurnQueue Prediction::turn_queue() const {
    TurnQueue queue;
    for (const StampedTurn& turn : waiting_.turns()) {
        queue.press(turn.direction, state_.snakes.at(seat_.value()));
    }
    return queue;
}

}  // namespace snake::net
