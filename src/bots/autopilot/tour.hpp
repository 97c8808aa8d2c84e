#pragma once

#include <vector>

#include "snake/state.hpp"

namespace snake::bots::pilot {

/// A loop up and down the columns, and back along the last row. An odd width needs an odd height:
/// there the first two columns are climbed together, and the corner is left out.
std::vector<Cell> comb(int width, int height);

std::vector<Cell> transposed(std::vector<Cell> cells);

/// One fixed loop over a whole plain board. A snake whose segments lie in its order may skip ahead
/// as far as its tail, and always has a move. docs/computer-snakes.md gives the argument.
class Tour {
public:
    /// The corner that a comb leaves out shares a place with this cell, its twin.
    static constexpr Cell inner_twin{1, 1};
    static constexpr Cell corner_twin{0, 0};

    /// The comb with its teeth along either axis, where it fits, and run either way.
    static std::vector<Tour> all_over(const Grid& grid);

    int size() const { return static_cast<int>(loop_.size()); }
    int turnings() const { return turnings_; }  ///< At the ends of its columns.
    bool has_twins() const { return loop_.size() < places_.size(); }

    Cell after(const Grid& grid, Cell cell) const {
        return loop_[(places_[grid.index(cell)] + 1) % size()];
    }

    /// How many places `to` comes after `from`, from 1 to a whole loop.
    int lead(const Grid& grid, Cell from, Cell to) const {
        const int places = places_[grid.index(to)] - places_[grid.index(from)];
        return places > 0 ? places : places + size();
    }

    /// Whether the segments lie in the tour's order, and the head can go on without reversing.
    bool carries(const Grid& grid, const Snake& snake) const;

private:
    Tour(const Grid& grid, std::vector<Cell> loop, int turnings);

    std::vector<Cell> loop_;
    std::vector<int> places_;  ///< By `Grid::index`.
    int turnings_;
};

}  // namespace snake::bots::pilot
