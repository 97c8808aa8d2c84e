#pragma once

#include "bots/rival/flood.hpp"

namespace snake::bots::rival {

/// A move that does not crash for certain.
struct Option {
    Direction way = Direction::right;
    Spot spot = 0;
    bool contested = false;  ///< Another head can get there in the same step.
    int merit = 0;
};

/// Which prizes a snake goes for.
enum class Prizes : std::uint8_t {
    all,
    winnable,  ///< No other head is nearer.
    certain,   ///< No other head is as near.
};

/// Which cells a snake counts as its room.
enum class Cells : std::uint8_t { reachable, reached_first };

/// Something that a snake does by chance, for some steps running.
struct Whim {
    int one_in = 2;
    int steps = 1;
};

/// What one snake can tell about a state. The three computer snakes weigh it differently.
class Senses {
public:
    /// The state must outlive the questions about it.
    void look(const State& state, int seat);

    const State& state() const { return *state_; }
    int seat() const { return seat_; }
    const Snake& self() const { return state_->snakes[seat_]; }
    Chart& chart() { return chart_; }
    Flood& flood() { return flood_; }

    /// The seats of the other living snakes.
    std::span<const int> others() const { return others_; }
    Spot head_of(int seat) const { return chart_.spot(state_->snakes[seat].head()); }

    /// Straight on mostly comes first; now and then a turn does, which breaks any loop.
    std::vector<Option> options() const;

    /// The first steps of the shortest routes to the best prize for its distance; see `mark_of`.
    Marks ways_to_prize(std::span<const Option> options, Prizes prizes);

    /// How many of `wanted` cells the snake would lack after this move: 1 at most, if it could wait
    /// for a body to let it out.
    int lack_of_room(const Option& option, int wanted, Cells cells);

    /// It comes from what is on the screen alone, and never from the state's seed.
    bool fancies(Whim whim) const;

private:
    int room_from(Spot head, int wanted, Cells cells);
    void add_others(std::vector<Source>& sources) const;

    const State* state_ = nullptr;
    int seat_ = 0;
    std::vector<int> others_;
    Chart chart_;
    Flood flood_;
};

constexpr Marks mark_of(Direction way) {
    return static_cast<Marks>(1U << static_cast<unsigned>(way));
}

constexpr bool includes(Marks ways, Direction way) {
    return (ways & mark_of(way)) != 0;
}

}  // namespace snake::bots::rival
