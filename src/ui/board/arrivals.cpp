#include "ui/board/arrivals.hpp"

#include <algorithm>
#include <utility>

#include "ui/easing.hpp"

namespace snake::ui {
namespace {

constexpr Duration pop_time = std::chrono::milliseconds(180);

/// More at once are a new board, not news.
constexpr std::size_t most_arrivals = 32;

}  // namespace

std::vector<Arrival> Arrivals::watch(const Moment& moment, Time now) {
    std::erase_if(entries_, [now](const Entry& entry) { return now - entry.start >= pop_time; });
    const auto note_if_new = [&](Cell cell, Tile tile) {
        if (moment.previous.grid[cell] != tile && entries_.size() < most_arrivals) {
            entries_.push_back({cell, now});
        }
    };
    const bool is_new_step = std::exchange(watched_step_, moment.state.steps) != moment.state.steps;
    if (is_new_step && moment.progress < 1) {
        for (const Food& food : moment.state.food) {
            if (!food.running) {
                note_if_new(food.cell, Tile::food);
            }
        }
        for (const Item& item : moment.state.items) {
            note_if_new(item.cell, Tile::item);
        }
    }
    std::vector<Arrival> arrivals(entries_.size());
    std::ranges::transform(entries_, arrivals.begin(), [now](const Entry& entry) {
        return Arrival{entry.cell, now - entry.start};
    });
    return arrivals;
}

bool Arrivals::active(Time now) const {
    return !entries_.empty() && now - entries_.back().start < pop_time;
}

float arrival_scale(const Canvas& canvas, const Moment& moment, Cell cell) {
    const auto arrival = std::ranges::find(moment.arrivals, cell, &Arrival::cell);
    return arrival == moment.arrivals.end() || motion_of(canvas) == Motion::calm
               ? 1
               : swell(ease_out(ramp(arrival->age, {}, pop_time)));
}

}  // namespace snake::ui
