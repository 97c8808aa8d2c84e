#include "net/client/replica.hpp"

#include <utility>

#include "snake/contest.hpp"

namespace snake::net {

Replica::Replica(Snapshot snapshot, News& news)
    : number_(snapshot.match),
      truth_(std::move(snapshot.recording), news),
      picture_(truth_, snapshot.seat),
      time_(truth_.state().steps == 0 ? -bout_countdown : truth_.state().elapsed) {}

bool Replica::resume(const Snapshot& snapshot, News& news) {
    if (snapshot.match != number_ || snapshot.seat != picture_.seat() ||
        !truth_.leads_to(snapshot.recording)) {
        return false;
    }
    truth_.rebuild(snapshot.recording, news);
    picture_.doubt();
    awaits_snapshot_ = false;
    return true;
}

bool Replica::take(const Steps& steps, Duration clock, News& news) {
    if (steps.match != number_ || awaits_snapshot_) {
        return true;
    }
    started_at_ = steps.started_at;
    const std::int64_t known = truth_.recording().steps();
    const Duration next_step = truth_.state().elapsed + step_duration(truth_.state(), false);
    if (!truth_.extend(steps, news)) {
        awaits_snapshot_ = true;
        ++differences_;
        return false;
    }
    if (truth_.recording().steps() > known) {
        differences_ = 0;
        lateness_.add(clock - next_step);
        picture_.confirm_turns(steps.spent);
    }
    return true;
}

std::optional<Duration> Replica::target(Duration clock, const Lead& lead) const {
    if (const auto lateness = lateness_.high(); lateness && !picture_.seat()) {
        return clock - *lateness;
    }
    const auto offset = lead.offset();
    return offset && started_at_ ? std::optional(clock + *offset - *started_at_) : std::nullopt;
}

void Replica::update(Duration clock, Duration passed, const Lead& lead, News& news) {
    if (const auto wanted = target(clock, lead); wanted && !has_ended(truth_.state().phase)) {
        time_ = std::exchange(keeps_time_, true) ? glide(time_, passed, *wanted) : *wanted;
    } else {
        time_ += passed;
    }
    picture_.update(truth_, time_, news);
}

}  // namespace snake::net
