#pragma once

#include <cstdint>
#include <vector>

#include "snake/state.hpp"

namespace snake {

/// The cells that a head can go to and leave again, were no snake in the way. Where no mode has put
/// up obstacles, that is taken to be all of them.
class Reach {
public:
    explicit Reach(const State& state);

    bool has(Cell cell) const { return places_.empty() || at(cell) == Place::reached; }

    /// Whether a head can come to the cell, or stand beside it if it is an obstacle.
    bool touches(Cell cell) const;

private:
    enum class Place : std::uint8_t { unreached, reached, shut };

    Place at(Cell cell) const { return places_[grid_.index(cell)]; }
    Place& at(Cell cell) { return places_[grid_.index(cell)]; }
    void flood(const State& state);
    void drop_dead_ends(const std::vector<Cell>& obstacles);

    const Grid& grid_;
    std::vector<Place> places_;
};

}  // namespace snake
