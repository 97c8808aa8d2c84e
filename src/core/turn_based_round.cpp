#include "snake/turn_based_round.hpp"

#include "snake/queries.hpp"

namespace snake {

TurnBasedRound::TurnBasedRound(const Setup& setup) : recording_(setup) {
    if (setup.seats != 1) {
        throw SetupError("a turn-based round has one snake");
    }
    state_ = replay(recording_);
}

bool TurnBasedRound::can_move(Direction way) const {
    return state_.phase == Phase::playing && next_heading(state_, 0, way) == way &&
           destination(state_, state_.snakes.front(), way).passage != Passage::blocked;
}

std::optional<EventList> TurnBasedRound::move(Direction way) {
    if (!can_move(way)) {
        return std::nullopt;
    }
    moves_.resize(recording_.steps());
    moves_.push_back(way);
    return redo();
}

bool TurnBasedRound::undo() {
    if (recording_.steps() == 0) {
        return false;
    }
    recording_ = recording_.first(recording_.steps() - 1);
    state_ = replay(recording_);
    return true;
}

std::optional<EventList> TurnBasedRound::redo() {
    if (recording_.steps() == std::ssize(moves_)) {
        return std::nullopt;
    }
    Turns turns;
    if (const Direction way = moves_[recording_.steps()]; way != state_.snakes.front().heading) {
        turns.by_seat.front() = way;
    }
    recording_.append(turns);
    return take_step(state_, turns);
}

}  // namespace snake
