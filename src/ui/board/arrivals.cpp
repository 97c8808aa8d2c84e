#include "ui/board/arrivals.hpp"

#include <algorithm>
#include <utility>

#include "snake/queries.hpp"
#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

constexpr Duration pop_time = std::chrono::milliseconds(180);
constexpr Duration flight_time = std::chrono::milliseconds(380);

/// More at once are a new board, not news.
constexpr std::size_t most_arrivals = 64;

std::vector<Arrival> new_in(const Moment& moment) {
    std::vector<Arrival> arrivals;
    const auto is_new = [&](Cell cell, Tile tile) {
        return moment.previous.grid[cell] != tile && arrivals.size() < most_arrivals;
    };
    for (const Food& food : moment.state.food) {
        if (!food.running && is_new(food.cell, Tile::food) &&
            !has_piece_at(moment.previous, piece_kinds::faint_food, food.cell)) {
            arrivals.push_back({food.cell});
        }
    }
    for_each_view(modes_in_play(moment.state),
                  [&](const ModeView& view) { view.list_arrivals(moment, arrivals); });
    for (const Item& item : moment.state.items) {
        if (is_new(item.cell, Tile::item)) {
            arrivals.push_back({item.cell});
        }
    }
    return arrivals;
}

const Arrival* lively_arrival(const Canvas& canvas, const Moment& moment, Cell cell) {
    const auto arrival = std::ranges::find(moment.arrivals, cell, &Arrival::cell);
    return arrival == moment.arrivals.end() || motion_of(canvas) == Motion::calm ? nullptr
                                                                                 : &*arrival;
}

}  // namespace

bool Arrivals::Entry::has_ended(Time now) const {
    return now - start >= (arrival.from ? flight_time : pop_time);
}

void Arrivals::follow_moving_food(const Moment& moment) {
    for (Entry& entry : entries_) {
        Cell& cell = entry.arrival.cell;
        const auto came_from_it = [&](const Food& food) {
            return food.running && moment.previous.grid[food.cell] != Tile::food &&
                   moment.state.grid.neighbour(food.cell, opposite(*food.running)) == cell;
        };
        const auto moved = std::ranges::find_if(moment.state.food, came_from_it);
        if (moved != moment.state.food.end()) {
            cell = moved->cell;
        }
    }
}

std::vector<Arrival> Arrivals::watch(const Moment& moment, Time now) {
    std::erase_if(entries_, [now](const Entry& entry) { return entry.has_ended(now); });
    const bool is_new_step = std::exchange(watched_step_, moment.state.steps) != moment.state.steps;
    if (is_new_step && moment.progress < 1) {
        follow_moving_food(moment);
        for (const Arrival& arrival : new_in(moment)) {
            if (entries_.size() < most_arrivals) {
                entries_.push_back({arrival, now});
            }
        }
    }
    std::vector<Arrival> arrivals(entries_.size());
    std::ranges::transform(entries_, arrivals.begin(), [now](const Entry& entry) {
        return Arrival{entry.arrival.cell, now - entry.start, entry.arrival.from};
    });
    return arrivals;
}

bool Arrivals::active(Time now) const {
    return std::ranges::any_of(entries_,
                               [now](const Entry& entry) { return !entry.has_ended(now); });
}

void list_new_pieces(const Moment& moment, PieceKind kind, std::vector<Arrival>& arrivals) {
    for (const Piece& piece : moment.state.pieces) {
        if (piece.kind == kind && !piece.direction &&
            !has_piece_at(moment.previous, kind, piece.cell)) {
            arrivals.push_back({piece.cell});
        }
    }
}

void scatter_from_meal(const Moment& moment, std::vector<Arrival>& arrivals) {
    const auto meal = std::ranges::find_if(moment.previous.food, [&](const Food& food) {
        return moment.state.grid[food.cell] != Tile::food;
    });
    if (moment.state.foods_eaten > moment.previous.foods_eaten &&
        meal != moment.previous.food.end()) {
        for (Arrival& arrival : arrivals) {
            arrival.from = meal->cell;
        }
    }
}

float arrival_scale(const Canvas& canvas, const Moment& moment, Cell cell) {
    const Arrival* arrival = lively_arrival(canvas, moment, cell);
    if (arrival == nullptr) {
        return 1;
    }
    return arrival->from ? 0.5F + 0.5F * swell(ease_out(ramp(arrival->age, {}, flight_time)))
                         : swell(ease_out(ramp(arrival->age, {}, pop_time)));
}

gfx::Vec arrival_centre(const Canvas& canvas, const Moment& moment, Cell cell,
                        const BoardLayout& layout) {
    const gfx::Vec place = layout.centre_of(cell);
    const Arrival* arrival = lively_arrival(canvas, moment, cell);
    if (arrival == nullptr || !arrival->from) {
        return place;
    }
    const float flown = ease_out(ramp(arrival->age, {}, flight_time));
    const gfx::Vec back = layout.centre_of(*arrival->from) - place;
    const float height = std::min(layout.length(0.6F) + back.length() / 6, layout.length(2));
    gfx::Vec centre = place + back * (1 - flown) - gfx::Vec{0, height * there_and_back(flown)};
    centre.y = std::max(centre.y, layout.centre_of({}).y);
    return centre;
}

}  // namespace snake::ui
