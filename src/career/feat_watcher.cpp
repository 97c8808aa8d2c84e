#include "career/feat_watcher.hpp"

namespace snake::career {

FeatWatcher::FeatWatcher(const formats::Replay& /*replay*/, const State& /*first*/) {}

void FeatWatcher::note(const State& state, const Turns& /*turns*/, const EventList& /*events*/) {
    feats_[Achievement::centurion] = state.foods_eaten;
}

}  // namespace snake::career
