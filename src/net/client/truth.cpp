#include "net/client/truth.hpp"

#include <span>
#include <utility>
#include <vector>

namespace snake::net {
namespace {

State state_at_end_of(const Recording& recording) {
    return recording.steps() == 0 ? initial_state(recording.setup()) : replay(recording);
}

}  // namespace

News::Step step_after(State state, const Turns& turns) {
    if (state.phase == Phase::ready) {
        state.phase = Phase::playing;
    }
    const Events events = step(state, turns);
    return {std::move(state), events};
}

Truth::Truth(Recording recording, News& news)
    : recording_(std::move(recording)), state_(state_at_end_of(recording_)), previous_(state_) {
    news.confirmed.push_back({state_, {}, true});
    if (has_ended(state_.phase)) {
        news.finished = recording_;
    }
}

bool Truth::extend(const Steps& steps, News& news) {
    const std::int64_t known = recording_.steps() - steps.first;
    if (known < 0 || known >= std::ssize(steps.turns)) {
        return true;
    }
    const auto fresh = std::span(steps.turns).subspan(known);
    std::vector<News::Step> made;
    for (const Turns& turns : fresh) {
        const State& last = made.empty() ? state_ : made.back().state;
        if (has_ended(last.phase)) {
            return false;
        }
        made.push_back(step_after(last, turns));
    }
    if (digest_of(made.back().state) != steps.digest) {
        return false;
    }
    for (std::size_t index = 0; index < made.size(); ++index) {
        commit(fresh[index], std::move(made[index]), news);
    }
    return true;
}

bool Truth::leads_to(const Recording& recording) const {
    // More than can be missed while a seat is kept. The news holds a state for each.
    constexpr int longest_gap = 2000;
    return recording.steps() - recording_.steps() <= longest_gap &&
           recording.first(recording_.steps()) == recording_;
}

void Truth::rebuild(const Recording& recording, News& news) {
    state_ = state_at_end_of(recording_);
    previous_ = state_;
    while (recording_.steps() < recording.steps()) {
        const Turns turns = recording.turns_at(recording_.steps());
        commit(turns, step_after(state_, turns), news);
    }
}

void Truth::commit(const Turns& turns, News::Step next, News& news) {
    recording_.append(turns);
    previous_ = std::exchange(state_, next.state);
    news.confirmed.push_back(std::move(next));
    if (has_ended(state_.phase)) {
        news.finished = recording_;
    }
}

}  // namespace snake::net
