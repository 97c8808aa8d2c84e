#include "net/client/prediction.hpp"

#include <algorithm>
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

std::optional<ClientEvents::Step> predict_step(const State& state, std::bitset<max_seats> own,
                                               const Turns& turns) {
    for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
        own[seat] = own[seat] && state.snakes[seat].alive;
    }
    ClientEvents::Step next = step_after(state, turns);
    std::bitset<max_seats> held;
    while (happened(next.events, EventKind::died)) {
        const auto deaths = deaths_in(next.events);
        held |= (deaths & ~own).any() ? deaths & ~own : deaths;
        if (own.any() && (own & ~held).none()) {
            return std::nullopt;
        }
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

Prediction::Prediction(const ConfirmedState& confirmed, std::vector<OwnSeat> seats)
    : seats_(std::move(seats)),
      previous_(confirmed.previous()),
      state_(confirmed.state()),
      furthest_shown_(state_.steps) {
    for (const OwnSeat& own : seats_) {
        own_.set(own.seat);
    }
}

bool Prediction::press(int seat, Direction direction) {
    if (!own_.test(seat) || is_between_bouts(state_) || has_ended(state_.phase) ||
        !state_.snakes[seat].alive || !turn_queue(seat).press(direction, state_.snakes[seat])) {
        return false;
    }
    const StampedTurn turn{std::max(state_.steps, unconfirmed_[seat].next_stamp()), direction,
                           !waiting_[seat].turns().empty()};
    return unconfirmed_[seat].add(turn) && waiting_[seat].add(turn);
}

Direction Prediction::planned_heading(int seat) const {
    return turn_queue(seat).planned(state_.snakes.at(seat).heading);
}

std::vector<std::vector<StampedTurn>> Prediction::unconfirmed_turns() const {
    std::vector<std::vector<StampedTurn>> turns;
    turns.reserve(seats_.size());
    for (const OwnSeat& own : seats_) {
        std::vector<StampedTurn>& oldest = turns.emplace_back(unconfirmed_[own.seat].turns());
        oldest.resize(std::min(oldest.size(), max_turns_at_once / seats_.size()));
    }
    return turns;
}

void Prediction::confirm_turns_before(std::span<const std::int64_t> stamps) {
    for (std::size_t own = 0; own < std::min(stamps.size(), seats_.size()); ++own) {
        unconfirmed_[seats_[own].seat].drop_before(stamps[own]);
    }
}

ClientView Prediction::view(const Setup& setup, Duration time) const {
    const float share = share_of(time - state_.elapsed, step_duration(state_, false));
    ClientView view{setup, previous_, state_,
                    state_.steps == previous_.steps ? 1 : std::clamp(share, 0.F, 1.F), seats_};
    for (const OwnSeat& own : seats_) {
        view.next_turns[own.seat] = turn_queue(own.seat).next();
    }
    if (state_.phase == Phase::ready) {
        view.until_start = std::clamp<Duration>(-time, {}, bout_countdown);
    }
    return view;
}

void Prediction::update(const ConfirmedState& confirmed, Duration time, ClientEvents& out) {
    if (own_.any()) {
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
        Schedules rest = waiting_;
        Turns turns;
        for (const OwnSeat& own : seats_) {
            turns.by_seat[own.seat] = rest[own.seat].take(state_, own.seat);
        }
        auto next = predict_step(state_, own_, turns);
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

TurnQueue Prediction::turn_queue(int seat) const {
    TurnQueue queue;
    for (const StampedTurn& turn : waiting_.at(seat).turns()) {
        queue.press(turn.direction, state_.snakes.at(seat));
    }
    return queue;
}

}  // namespace snake::net
