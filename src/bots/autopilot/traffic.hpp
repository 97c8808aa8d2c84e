#pragma once

#include <limits>

#include "bots/autopilot/streets.hpp"
#include "snake/state.hpp"

namespace snake::bots::pilot {

inline constexpr int never = std::numeric_limits<int>::max();

/// A snake on the streets, as a search needs it. Steps count from now, and the next is step 1.
struct Traffic {
    Traffic(const Streets& layout, const State& state, const Snake& snake);

    const Streets* streets;
    int steps = 0;  ///< How many have been taken since.
    Node head;
    Node behind;  ///< Where the head cannot go next, since it would have to reverse.
    int length;
    std::vector<int> opens;   ///< The first step in which the head may enter each node.
    std::vector<int> clears;  ///< By face, the step in which the body last lies beside it.
    std::vector<std::uint8_t> has_food;

    /// Takes a step without eating.
    void advance(Node node);

    /// A head that comes back to a face that its body still touches shuts free cells off. This is
    /// the cost of that, by how long it lasts, for a move that had another way to go.
    int enclosure(Node from, Node to, int step) const;

    /// How snugly a head that enters `node` lies against the edges and the body, as a saving on the
    /// cost of that step. A segment counts for the share of the head's stay that it will last.
    int contact(Node node, int step) const;

private:
    void occupy(Node node, int until);
};

/// The way to a cell beside the head, unless the snake would have to reverse.
std::optional<Direction> way_to(const Grid& grid, const Snake& snake, Cell cell);

/// How many segments, from the head back, lie along the streets.
int length_on(const Streets& streets, const Grid& grid, const Snake& snake);

}  // namespace snake::bots::pilot
