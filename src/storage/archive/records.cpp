#include "storage/archive/records.hpp"

namespace snake::storage {

Summary summarise(const formats::Replay& replay, const State& state, int seat) {
    const Snake& snake = state.snakes.at(seat);
    return {.setup = replay.recording.setup(),
            .phase = state.phase == Phase::won && winner(state) != seat ? Phase::over : state.phase,
            .score = snake.score,
            .length = snake.length(),
            .steps = state.steps,
            .time = state.elapsed,
            .assisted = replay.assisted,
            .player = replay.player,
            .date = replay.date};
}

}  // namespace snake::storage
