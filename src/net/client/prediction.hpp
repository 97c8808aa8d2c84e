#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "match/time.hpp"
#include "net/turn_schedule.hpp"
#include "snake/step.hpp"
#include "snake/turn_queue.hpp"

namespace snake::net {

/// The match as the player should see it now: a little ahead of the confirmed state, with their own
/// turns made. A death and the match's end show only once the server has confirmed them.
struct ClientView {
    const Setup& setup;
    const State& previous;
    const State& state;  ///< In phase `ready` while the start is counted down.
    float progress = 1;
    std::span<const OwnSeat> seats;  ///< None for a spectator.
    std::array<std::optional<Direction>, max_seats> next_turns{};
    Duration until_start{};

    std::optional<int> first_seat() const {
        return seats.empty() ? std::nullopt : std::optional(seats.front().seat);
    }
};

/// What has happened since the last update.
struct ClientEvents {
    struct Step {
        State state;
        EventList events;
        bool opens_round = false;  ///< The first state of a match that this client has seen.
    };

    std::vector<Step> confirmed;

    /// For sound and effects: the events of each step when it is first shown, and those that were
    /// not foreseen, such as every death and win, once they are confirmed.
    EventList events;

    /// The whole match, once, when it has ended.
    std::optional<Recording> finished;
};

/// A match as far as the server has confirmed it. Each step is added to `out.confirmed` once.
class ConfirmedState {
public:
    /// Opens at the recording's last step.
    ConfirmedState(Recording recording, ClientEvents& out);

    const Recording& recording() const { return recording_; }
    const State& previous() const { return previous_; }
    const State& state() const { return state_; }

    /// Takes the steps that are new. If they do not lead to the server's checksum, it takes none
    /// and returns false.
    bool extend(const Steps& steps, ClientEvents& out);

    /// Whether `recording` is this match, up to now or a little further.
    bool leads_to(const Recording& recording) const;

    /// Works its state out afresh, and goes on to the end of `recording`.
    void rebuild(const Recording& recording, ClientEvents& out);

private:
    void commit(const Turns& turns, ClientEvents::Step next, ClientEvents& out);

    Recording recording_;
    State state_;
    State previous_;
};

/// Client-side prediction. Whenever steps are confirmed it reconciles: it rolls back to the
/// confirmed state, and simulates forward again with the player's unconfirmed turns. For a
/// spectator it predicts nothing, and plays the confirmed steps a little late.
class Prediction {
public:
    Prediction(const ConfirmedState& confirmed, std::vector<OwnSeat> seats);

    const std::vector<OwnSeat>& seats() const { return seats_; }

    /// Stamps the turn with the step that the player sees. Returns whether it was queued.
    bool press(int seat, Direction direction);
    Direction planned_heading(int seat) const;

    // `time` counts from the end of the countdown.
    void update(const ConfirmedState& confirmed, Duration time, ClientEvents& out);
    ClientView view(const Setup& setup, Duration time) const;

    /// The next update rolls back, even if no step was confirmed.
    void invalidate() { is_stale_ = true; }

    // Both in the order of `seats`.
    std::vector<std::vector<StampedTurn>> unconfirmed_turns() const;
    void confirm_turns_before(std::span<const std::int64_t> stamps);

    void clear_turns() { unconfirmed_ = waiting_ = {}; }

private:
    struct ForeseenEvent {
        std::int64_t step = 0;
        Event event;
    };

    void announce_the_unforeseen(const ClientEvents::Step& confirmed, EventList& out);
    void roll_back(const ConfirmedState& confirmed);
    void predict(const ConfirmedState& confirmed, Duration time, ClientEvents& out);
    void spectate(const ConfirmedState& confirmed, Duration time, ClientEvents& out);
    void show(ClientEvents::Step next, ClientEvents& out);
    bool is_step_due(Duration time) const;
    TurnQueue turn_queue(int seat) const;

    using Schedules = std::array<TurnSchedule, max_seats>;

    std::vector<OwnSeat> seats_;
    std::bitset<max_seats> own_;
    State previous_;
    State state_;
    Schedules unconfirmed_;
    Schedules waiting_;  ///< Those of them that `state_` has not made yet.
    std::int64_t furthest_shown_;
    std::vector<ForeseenEvent> foreseen_;  ///< Announced, and not yet confirmed.
    bool is_stale_ = false;
};

/// The likely step after `state`, in which only the `own` seats turn and nobody dies. A snake that
/// would crash has most likely turned, so it stands still until the server says. Nothing if that
/// would leave none of the own snakes moving, or if the step would end the bout or the match.
std::optional<ClientEvents::Step> predict_step(const State& state, std::bitset<max_seats> own,
                                               const Turns& turns);

}  // namespace snake::net
