#pragma once

#include "net/client/lead.hpp"
#include "net/client/picture.hpp"

namespace snake::net {

/// A client's copy of one match: the truth, the picture, and the time that the picture shows.
/// Times are on the client's clock.
class Replica {
public:
    Replica(Snapshot snapshot, News& news);

    int number() const { return number_; }
    const Truth& truth() const { return truth_; }
    Picture& picture() { return picture_; }
    const Picture& picture() const { return picture_; }
    Sight sight() const { return picture_.sight(truth_.recording().setup(), time_); }

    /// Returns false if the snapshot is of another match.
    bool resume(const Snapshot& snapshot, News& news);

    /// Returns false when it finds that it differs from the server. It then waits for a snapshot.
    bool take(const Steps& steps, Duration clock, News& news);

    /// How many times in a row it has differed.
    int differences() const { return differences_; }

    void update(Duration clock, Duration passed, const Lead& lead, News& news);

private:
    std::optional<Duration> target(Duration clock, const Lead& lead) const;

    int number_;
    Truth truth_;
    Picture picture_;
    Duration time_;
    bool keeps_time_ = false;
    std::optional<Duration> started_at_;  ///< On the server's clock.
    Delays lateness_;                     ///< When steps came, less their time in the match.
    bool awaits_snapshot_ = false;
    int differences_ = 0;
};

}  // namespace snake::net
