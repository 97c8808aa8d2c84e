#pragma once

#include <cstdint>
#include <optional>

#include "screens/background_task.hpp"
#include "screens/puzzles/puzzle_round.hpp"

namespace snake::screens {

/// What a hint says.
struct Advice {
    enum class Kind : std::uint8_t {
        thinking,
        move,        ///< `way` is the first of the `moves` of a shortest solution.
        undo,        ///< So many `moves`, or 0 if it is not known how many.
        unsolvable,  ///< Even from the start.
        gave_up,
    };

    Kind kind = Kind::thinking;
    Direction way = Direction::up;
    std::int64_t moves = 0;
};

/// Asks the solver in the background, and remembers what it has found.
class PuzzleHint {
public:
    /// What the solver made of a position.
    struct Finding {
        std::optional<Recording> solution;  ///< From the start.
        std::int64_t best_from = 0;         ///< From this step on, `solution` is a shortest one.
        std::optional<Recording> dead_end;  ///< Nothing that begins so can win.
    };

    PuzzleHint(Host& host, const PuzzleRound& round) : host_(host), round_(round) {}

    /// About the position that stands.
    void ask();
    void update();

    /// Ends the hint and the search. Advice to undo counts down instead, and then gives the move.
    void note_change();

    const std::optional<Advice>& advice() const { return advice_; }

private:
    std::optional<Advice> recall() const;

    Host& host_;
    const PuzzleRound& round_;
    std::optional<BackgroundTask<Finding>> search_;
    Finding known_;
    std::optional<Advice> advice_;
};

}  // namespace snake::screens
