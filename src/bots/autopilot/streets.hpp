#pragma once

#include <array>
#include <optional>
#include <vector>

#include "snake/grid.hpp"

namespace snake::bots::pilot {

/// A cell's `Grid::index`. The one past the last cell stands for "no cell", and is never open.
using Node = int;

/// The nodes that a head goes through, the next one first.
using Route = std::vector<Node>;

/// One-way streets over a whole plain board. They meet in junctions with as many ways out as in,
/// so a snake that lies along them always has a move. docs/computer-snakes.md gives the argument.
struct Streets {
    /// No loop covers a walled board with two odd sides, so there two cells share a node.
    struct Twins {
        Cell corner;
        Cell spare;
    };

    /// On round the block, and off into the next one. The second may be `nowhere`.
    std::vector<std::array<Node, 2>> exits;
    /// The two areas that each node's street runs between: its block, and a gap between blocks.
    /// A head stays beside the first by taking the first exit, and the second by the second.
    std::vector<std::array<int, 2>> faces;
    int face_count = 0;
    std::vector<std::array<Node, 4>> sides;  ///< Each node's neighbours, whatever the streets.
    std::optional<Twins> twins;

    Node nowhere() const { return static_cast<Node>(exits.size()); }
    bool leads(Node from, Node to) const { return exits[from][0] == to || exits[from][1] == to; }
    Node other_exit(Node from, Node to) const { return exits[from][exits[from][0] == to ? 1 : 0]; }

    Node node_of(const Grid& grid, Cell cell) const {
        return grid.index(twins && cell == twins->spare ? twins->corner : cell);
    }
};

/// Several ways to lay streets on a board of this size and these edges, ignoring what lies on it.
std::vector<Streets> street_layouts(const Grid& grid);

}  // namespace snake::bots::pilot
