#pragma once

#include <cstddef>
#include <functional>
#include <limits>
#include <optional>
#include <vector>

#include "snake/state.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"

namespace snake::ui {

/// Those that show, with their twins'.
std::vector<Cell> heads_of(const State& state);

/// Where a player looks for what to go to next: food, items, and the likes of keys, locks and
/// crates.
std::vector<Cell> sought_cells(const State& state,
                               std::size_t most = std::numeric_limits<std::size_t>::max());

/// Finds the place for a card that hides least of a board: no head if it can, then no food, then
/// no snake. After a round, only the heads and a crashed snake's neck count.
class CardPlacer {
public:
    struct Wish {
        std::function<gfx::Size(float zoom)> size_at;
        gfx::Point centre;
        gfx::Rect within;
        float least_zoom = 1;  ///< It shrinks this far to fit, or to hide a whole kind less.
    };

    struct Place {
        gfx::Rect bounds;
        float zoom = 1;
    };

    CardPlacer(const Canvas& canvas, const State& state, const BoardLayout& layout);

    /// Counts as much as a head.
    void keep_off(gfx::Rect bounds) { heads_.push_back(bounds); }

    Place find(const Wish& wish) const;

    /// The one that covers less of `card`, or else of the heads; of equals, the first.
    gfx::Rect better_of(gfx::Rect one, gfx::Rect other, gfx::Rect card) const;

private:
    /// Counts of cells.
    struct Things {
        int food = 0;
        int snake = 0;
        int lesser = 0;  ///< Warps, and the ground before a lone head.
    };

    /// The less the better, by the first that differs.
    struct Cost {
        int head_pixels = 0;
        int food = 0;
        int snake = 0;
        int awkwardness = 0;

        auto operator<=>(const Cost&) const = default;
    };

    void count(const State& state, Cell cell, int Things::*kind);
    void count_food_and_snakes(const State& state);
    void count_last_moment(const State& state);
    void count_pieces_and_warps(const State& state);
    Things& at(Cell cell) { return sums_[(cell.y + 1) * stride_ + cell.x + 1]; }
    Things under(gfx::Rect bounds) const;
    Cost cost_of(gfx::Rect bounds, gfx::Point wished) const;
    gfx::Rect cheapest(gfx::Size size, const Wish& wish) const;

    BoardLayout layout_;
    BoardSize board_;
    std::optional<int> sight_;
    int margin_;  ///< Pictures stick out of their cells.
    int stride_ = board_.width + 1;
    /// A summed-area table, so that a place costs the same to judge on any board.
    std::vector<Things> sums_;
    std::vector<gfx::Rect> heads_;
};

}  // namespace snake::ui
