#pragma once

#include "net/client/client.hpp"
#include "net/protocol/messages.hpp"

namespace snake::net {

/// A match as far as the server has confirmed it. Each step goes into the news once.
class Truth {
public:
    /// Opens at the recording's last step.
    Truth(Recording recording, News& news);

    const Recording& recording() const { return recording_; }
    const State& previous() const { return previous_; }
    const State& state() const { return state_; }

    /// Takes the steps that are new. If they do not lead to the server's digest, it takes none and
    /// returns false.
    bool extend(const Steps& steps, News& news);

    /// Whether `recording` is this match, up to now or a little further.
    bool leads_to(const Recording& recording) const;

    /// Works its state out afresh, and goes on to the end of `recording`.
    void rebuild(const Recording& recording, News& news);

private:
    void commit(const Turns& turns, News::Step next, News& news);

    Recording recording_;
    State state_;
    State previous_;
};

/// The step after `state`, which may be a match's first.
News::Step step_after(State state, const Turns& turns);

}  // namespace snake::net
