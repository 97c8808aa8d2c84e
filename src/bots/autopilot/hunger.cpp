#include "bots/autopilot/hunger.hpp"

#include "snake/random.hpp"

namespace snake::bots::pilot {
namespace {

// In laps, each of as many steps as there are open cells.
constexpr int patient_laps = 8;
constexpr int daring_laps = 16;
constexpr int desperate_laps = 64;

}  // namespace

void Hunger::note(const State& state) {
    const bool goes_on = state.steps == next_step_ && state.foods_eaten == foods_eaten_;
    fast_ = goes_on ? fast_ + 1 : 0;
    next_step_ = state.steps + 1;
    foods_eaten_ = state.foods_eaten;
}

std::optional<Direction> Hunger::gamble(const State& state, int seat) {
    const int lap = state.open_cells;
    const std::int64_t overdue = fast_ / lap - patient_laps;
    // A match has a clock, or walls that close in.
    if (state.contest || fast_ % lap * daring_laps >= overdue * lap) {
        return std::nullopt;
    }
    // Even a daredevil circles safely if no food can be reached at all.
    Random random(static_cast<std::uint64_t>(state.steps));
    if (random.below(desperate_laps) < overdue - daring_laps) {
        return directions[random.below(directions.size())];
    }
    return daredevil_->steer(state, seat);
}

}  // namespace snake::bots::pilot
