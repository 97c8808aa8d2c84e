#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "snake/step.hpp"

namespace snake {

/// A setup and the turns of each step: enough to play a round again exactly.
class Recording {
public:
    /// A step in which somebody turned, boosted, finished or called it off.
    struct Entry {
        std::int64_t step = 0;
        Turns turns;

        bool operator==(const Entry&) const = default;
    };

    explicit Recording(Setup setup) : setup_(std::move(setup)) {}

    const Setup& setup() const { return setup_; }
    std::int64_t steps() const { return steps_; }
    std::span<const Entry> entries() const { return entries_; }

    /// Adds one step.
    void append(const Turns& turns);

    /// The recording as it was after `steps` steps.
    Recording first(std::int64_t steps) const;

    /// The turns that lead on from the state whose `steps` is `step`.
    Turns turns_at(std::int64_t step) const;

    bool operator==(const Recording&) const = default;

private:
    Setup setup_;
    std::int64_t steps_ = 0;
    std::vector<Entry> entries_;
};

/// The state after the last recorded step: `playing`, unless the round ended. Throws `SetupError`.
State replay(const Recording& recording);

}  // namespace snake
