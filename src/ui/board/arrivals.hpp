#pragma once

#include <cstdint>
#include <vector>

#include "match/time.hpp"
#include "ui/snake/pose.hpp"

namespace snake::ui {

/// Remembers when each new thing appeared, since it pops up for longer than a quick step.
class Arrivals {
public:
    /// Notes what is new in the step that `moment` shows, and gives all that are still popping up.
    std::vector<Arrival> watch(const Moment& moment, Time now);

    bool active(Time now) const;

private:
    struct Entry {
        Arrival arrival;
        Time start;

        bool has_ended(Time now) const;
    };

    void follow_moving_food(const Moment& moment);

    std::vector<Entry> entries_;
    std::int64_t watched_step_ = 0;
};

/// Lists the pieces of a kind that are new in this step.
void list_new_pieces(const Moment& moment, PieceKind kind, std::vector<Arrival>& arrivals);

/// Has them all fly out of the first food that was eaten in this step, if one was.
void scatter_from_meal(const Moment& moment, std::vector<Arrival>& arrivals);

/// The size of what is on `cell`: from 0 to a little over 1 as it pops up, and then 1.
float arrival_scale(const Canvas& canvas, const Moment& moment, Cell cell);

/// Where it is drawn: the cell's centre, once it has landed.
gfx::Vec arrival_centre(const Canvas& canvas, const Moment& moment, Cell cell,
                        const BoardLayout& layout);

}  // namespace snake::ui
