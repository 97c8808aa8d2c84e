#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "snake/state.hpp"

namespace snake::net {

struct StampedTurn {
    std::int64_t step = 0;  ///< It leads on from the state whose `steps` is this.
    Direction direction = Direction::up;
    bool queued = false;  ///< It was pressed while another still waited.

    bool operator==(const StampedTurn&) const = default;
};

/// One seat's turns that are yet to be made. The server and the prediction both take from one, so
/// they agree.
class Schedule {
public:
    const std::vector<StampedTurn>& turns() const { return turns_; }

    /// No turn with an earlier stamp can be added.
    std::int64_t next_stamp() const { return turns_.empty() ? spent_ : turns_.back().step + 1; }

    /// Every turn with an earlier stamp has been made or dropped.
    std::int64_t spent() const { return spent_; }

    /// Returns false for a repeat, or if too many are waiting.
    bool add(const StampedTurn& turn);

    /// The turn for the step that leads on from `state`. A late one is made now.
    std::optional<Direction> take(const State& state, int seat);

    void forget_before(std::int64_t stamp);

private:
    std::vector<StampedTurn> turns_;
    std::int64_t spent_ = 0;
};

}  // namespace snake::net
