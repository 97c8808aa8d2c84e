#include "screens/puzzles/puzzle_round.hpp"

#include <algorithm>
#include <utility>

namespace snake::screens {

TurnBasedRound round_after(const Recording& recording, std::int64_t steps) {
    TurnBasedRound round(recording.setup());
    for (bool moved = true; moved && round.state().steps < steps;) {
        moved = round.move(move_from(recording, round.state())).has_value();
    }
    return round;
}

Direction move_from(const Recording& recording, const State& state) {
    return recording.turns_at(state.steps).by_seat.front().value_or(state.snakes.front().heading);
}

bool PuzzleRound::is_stuck() const {
    return state().phase != Phase::won &&
           std::ranges::none_of(directions, [this](Direction way) { return can_move(way); });
}

std::optional<EventList> PuzzleRound::move(Direction way) {
    auto events = line_.round.move(way);
    if (events) {
        line_.undone = 0;
        before_restart_.reset();
    }
    return events;
}

bool PuzzleRound::undo() {
    if (!line_.round.undo()) {
        return false;
    }
    ++line_.undone;
    return true;
}

std::optional<EventList> PuzzleRound::redo() {
    if (before_restart_) {
        line_ = std::move(*before_restart_);
        before_restart_.reset();
        return EventList{};
    }
    line_.undone = std::max(line_.undone - 1, 0);
    return line_.round.redo();
}

void PuzzleRound::restart() {
    before_restart_ = std::exchange(line_, Line{TurnBasedRound(recording().setup())});
}

}  // namespace snake::screens
