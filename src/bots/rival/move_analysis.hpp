#pragma once

#include "bots/rival/flood.hpp"
#include "snake/queries.hpp"

namespace snake::bots::rival {

/// A move that does not crash for certain.
struct Candidate {
    Direction way = Direction::right;
    CellIndex spot = 0;
    bool contested = false;  ///< Another head can get there in the same step.
    bool harmful = false;    ///< It eats poison, or pushes a crate astray.
    int score = 0;
};

/// Which prizes a snake goes for.
enum class Prizes : std::uint8_t {
    all,
    winnable,  ///< No other head is nearer.
    certain,   ///< No other head is as near.
};

/// Which cells a snake counts as its room.
enum class SpaceMeasure : std::uint8_t { reachable, reached_first };

/// A chance that is rolled anew every `steps` steps.
struct Odds {
    int one_in = 2;
    int steps = 1;
};

/// What one snake can tell about a state. The three computer snakes weigh it differently.
class MoveAnalysis {
public:
    /// The state must outlive the questions about it.
    void update(const State& state, int seat);

    const State& state() const { return *state_; }
    int seat() const { return seat_; }
    const Snake& self() const { return state_->snakes[seat_]; }
    OccupancyForecast& forecast() { return forecast_; }
    Flood& flood() { return flood_; }

    /// The seats of the other living snakes.
    std::span<const int> others() const { return others_; }
    CellIndex head_of(int seat) const { return forecast_.spot(state_->snakes[seat].head()); }

    /// Straight on mostly comes first; now and then a turn does, which breaks any loop. A
    /// move that cuts the snake is one only if there is no other.
    std::vector<Candidate> options() const;

    /// The first steps of the shortest routes to the best prize for its distance; see `mark_of`.
    Marks ways_to_prize(std::span<const Candidate> options, Prizes prizes);

    /// How many of `wanted` cells the snake would lack after this move: 1 at most, if it could wait
    /// for a body to let it out.
    int lack_of_room(const Candidate& option, int wanted, SpaceMeasure cells);

    /// It comes from what is on the screen alone, and never from the state's seed.
    bool rolls(Odds odds) const;

private:
    enum class Paths : std::uint8_t { keeping_clear, any };

    Marks search_for_prize(std::span<const Candidate> options, Prizes prizes, Paths paths);
    bool may_enter(const Destination& to, Direction way) const;
    bool is_contested(CellIndex spot) const;
    int room_ahead(CellIndex head, Direction heading, int wanted, SpaceMeasure cells);
    int room_from(CellIndex head, int wanted, SpaceMeasure cells);
    void add_others(std::vector<FloodSource>& sources) const;

    const State* state_ = nullptr;
    int seat_ = 0;
    std::vector<int> others_;
    OccupancyForecast forecast_;
    Flood flood_;
};

constexpr Marks mark_of(Direction way) {
    return static_cast<Marks>(1U << static_cast<unsigned>(way));
}

constexpr bool includes(Marks ways, Direction way) {
    return (ways & mark_of(way)) != 0;
}

}  // namespace snake::bots::rival
