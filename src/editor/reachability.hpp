#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "snake/grid.hpp"
#include "snake/level.hpp"

namespace snake::editor {

/// Where a head can get to from some cells: through warps, over bridges, along arrows, and through
/// the doors whose keys it can reach. It needs no playable level. Bodies, crates and mines are
/// taken to give way in time.
class Reachability {
public:
    /// `grid` has only walls and warps.
    Reachability(Grid grid, std::span<const Placed> placed, std::span<const Cell> heads);

    /// A bridge is never stood on, so it counts as reached.
    bool reaches(Cell cell) const { return reached_[grid_.index(cell)] || is_bridge(cell); }

    struct Departures {
        std::vector<Cell> warps;  ///< The entries of one-way warps from which no way leads back.
        std::vector<bool> rooms;  ///< Whether a cell is left behind so, by `Grid::index`.
    };

    Departures departures() const;

private:
    /// Where one step leads. Of a random warp, its entry.
    std::optional<Cell> step(Cell from, Direction way) const;
    bool is_bridge(Cell cell) const;
    void spread_from(std::vector<Cell> frontier);
    /// For each cell, those that one step leads to. The last stands for anywhere.
    std::vector<std::vector<int>> links() const;

    /// What matters of the things on one cell.
    struct Furniture {
        std::optional<Direction> arrow;
        bool bridge = false;
        std::uint8_t key = 0;
        std::uint8_t door = 0;
    };

    Grid grid_;
    std::vector<Furniture> furniture_;
    std::array<bool, max_key_number + 1> unlocked_{true};
    std::vector<bool> reached_;
};

}  // namespace snake::editor
