#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "formats/player.hpp"
#include "snake/state.hpp"

namespace snake::match {

/// By seat: the points that a computer snake scored while the seat's person was away.
using StandInPoints = std::array<int, max_seats>;

/// Who has won and scored what, over an evening of matches.
struct Tally {
    static constexpr std::size_t most_rows = 24;

    struct Row {
        formats::Player player;
        int number = 1;  ///< Tells apart pads, and computer snakes of one kind.
        int matches = 0;
        int wins = 0;
        int points = 0;
        int stand_in_points = 0;  ///< Among those.

        bool operator==(const Row&) const = default;
    };

    std::vector<Row> rows;  ///< By wins, and then by points.

    /// `last` is the match's last state. Beyond `most_rows`, the lowest who did not play it go.
    void add(const Setup& setup, const State& last, const StandInPoints& by_stand_ins = {});

    bool operator==(const Tally&) const = default;
};

}  // namespace snake::match
