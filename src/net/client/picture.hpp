#pragma once

#include <optional>

#include "net/client/truth.hpp"
#include "net/schedule.hpp"
#include "snake/turn_queue.hpp"

namespace snake::net {

/// What is shown of a match. A player's runs ahead of the truth, and a watcher's behind it.
class Picture {
public:
    Picture(const Truth& truth, std::optional<int> seat);

    std::optional<int> seat() const { return seat_; }

    /// `time` counts from the end of the countdown.
    Sight sight(const Setup& setup, Duration time) const;

    /// Takes the steps up to `time`, and adds what they bring to `news.shown`.
    void update(const Truth& truth, Duration time, News& news);

    /// The next update starts from the truth again.
    void doubt() { in_doubt_ = true; }

    bool press(Direction direction);
    Direction planned_heading() const;

    const std::vector<StampedTurn>& unconfirmed() const { return unconfirmed_.turns(); }
    void confirm_turns(std::int64_t spent) { unconfirmed_.forget_before(spent); }
    void forget_turns();

private:
    void return_to(const Truth& truth);
    void run_ahead(const Truth& truth, Duration time, News& news);
    void run_behind(const Truth& truth, Duration time, News& news);
    void show(News::Step next, News& news);
    bool is_due(Duration time) const;
    TurnQueue queue() const;

    std::optional<int> seat_;
    State previous_;
    State state_;
    Schedule unconfirmed_;
    Schedule unshown_;  ///< Those of them that `state_` has not made yet.
    std::int64_t furthest_shown_;
    bool in_doubt_ = false;
};

}  // namespace snake::net
