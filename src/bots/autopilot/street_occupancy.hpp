#pragma once

#include <limits>

#include "bots/autopilot/streets.hpp"
#include "snake/state.hpp"

namespace snake::bots::pilot {

inline constexpr int never = std::numeric_limits<int>::max();

/// What routes cost, in thousandths of a step, and how hard they are looked for. These decide how
/// soon the board is full, never whether the snake lives.
namespace tuning {

inline constexpr int step = 1000;
inline constexpr int next_step = 1500;  ///< Each step of the mean distance to the next food.
inline constexpr int body_contact = 400;
inline constexpr int edge_contact = 400;

inline constexpr int grace = 30;  ///< Free cells may be shut off for this many steps at no cost.
inline constexpr int enclosed_step = 250;      ///< Each step after those.
inline constexpr int enclosure = 200000;       ///< At most.
inline constexpr int enclosure_discount = 10;  ///< Divides it where the next food is weighed too.

inline constexpr int repairs = 10;
inline constexpr int detours = 130;
inline constexpr int longest_detour = 60;

/// Smaller boards need fewer detours, and larger ones cannot afford as many.
inline constexpr int full_effort_nodes = 900;
inline constexpr int most_work = 1440000;

}  // namespace tuning

/// A snake on the streets, as a search needs it. Steps count from now, and the next is step 1.
struct StreetOccupancy {
    StreetOccupancy(const Streets& layout, const State& state, const Snake& snake);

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
