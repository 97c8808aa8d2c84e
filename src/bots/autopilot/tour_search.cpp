#include "bots/autopilot/tour_search.hpp"

#include <algorithm>
#include <limits>

#include "bots/autopilot/street_occupancy.hpp"

namespace snake::bots::pilot {
namespace {

/// More than all the steps and skips of any route.
constexpr std::int64_t harm_cost = std::int64_t{1} << 40;

/// Half a harmful item at first, one after ten laps without food, and two before twenty.
std::int64_t worth_of_a_meal(std::int64_t laps_unfed) {
    constexpr std::int64_t patience = 10;
    const std::int64_t laps = std::min(laps_unfed, 10 * patience);
    return harm_cost / 2 + harm_cost / 2 * laps * laps / (patience * patience);
}

/// A skip costs its square, so it pays up to half the cost of a step: here, twice a turning's share
/// of the free cells. That keeps them in many shallow pockets, which one item cannot all close.
int cost_of_a_step(const Tour& tour, const Snake& snake) {
    return 2 * std::max(2, 2 * (tour.size() - snake.length()) / tour.turnings());
}

/// Every move goes forward in the tour's order, so one pass in that order finds the cheapest route.
class TourSearch {
public:
    TourSearch(const Tour& tour, const State& state, const Snake& snake, Appetite appetite)
        : tour_(tour),
          grid_(state.grid),
          snake_(snake),
          head_(snake.head()),
          tail_(snake.body.back().cell),
          reach_(tour.lead(grid_, head_, tail_)),
          step_cost_(appetite.dawdles ? 0 : cost_of_a_step(tour, snake)),
          meal_worth_(worth_of_a_meal(appetite.steps_unfed / tour.size())),
          harmful_until_(grid_.size().area()),
          arrivals_(grid_.size().area()) {
        for (const Item& item : state.items) {
            if (item.kind == ItemKind::poison || item.kind == ItemKind::trim) {
                harmful_until_[grid_.index(item.cell)] = item.steps_left;
            }
        }
    }

    std::vector<Cell> cheapest_route() {
        leave(head_, 0, {.cost = 0});
        Cell cell = head_;
        for (int lead = 1; lead < reach_; ++lead) {
            cell = tour_.after(grid_, cell);
            leave(cell, lead, arrival_at(cell));
            if (tour_.has_twins() && cell == Tour::inner_twin &&
                arrival_at(Tour::corner_twin).step > 0) {
                leave(Tour::corner_twin, lead, arrival_at(Tour::corner_twin));
            }
        }
        std::vector<Cell> cells{tail_};
        while (arrival_at(cells.back()).step > 1) {
            cells.push_back(arrival_at(cells.back()).from);
        }
        return cells;
    }

private:
    struct Arrival {
        Cell from;
        int step = 0;
        std::int64_t cost = std::numeric_limits<std::int64_t>::max();
    };

    Arrival& arrival_at(Cell cell) { return arrivals_[grid_.index(cell)]; }

    void leave(Cell from, int from_lead, Arrival here) {
        const int step = here.step + 1;
        for (const Direction way : directions) {
            const auto to = grid_.neighbour(from, way);
            if (!to) {
                continue;
            }
            const int lead = tour_.lead(grid_, head_, *to);
            if (lead <= from_lead || lead > reach_ || (step == 1 && !may_begin_with(*to, lead))) {
                continue;
            }
            const std::int64_t skip = lead - from_lead - 1;
            const std::int64_t cost = here.cost + step_cost_ + skip * skip + entry_cost(*to, step);
            if (cost < arrival_at(*to).cost) {
                arrival_at(*to) = {from, step, cost};
            }
        }
    }

    /// A lone head that went one place back would have to reverse in order to go on.
    bool may_begin_with(Cell cell, int lead) const {
        return lead != tour_.size() - 1 && way_to(grid_, snake_, cell);
    }

    std::int64_t entry_cost(Cell cell, int step) const {
        if (grid_[cell] == Tile::food) {
            return -meal_worth_;
        }
        // Food on a twin cannot be eaten by a head that is right behind its tail.
        if (step == 1 && cell == tail_ && tour_.has_twins() &&
            (grid_[Tour::corner_twin] == Tile::food || grid_[Tour::inner_twin] == Tile::food)) {
            return meal_worth_;
        }
        return step <= harmful_until_[grid_.index(cell)] ? harm_cost : 0;
    }

    const Tour& tour_;
    const Grid& grid_;
    const Snake& snake_;
    Cell head_;
    Cell tail_;
    int reach_;
    int step_cost_;
    std::int64_t meal_worth_;
    std::vector<int> harmful_until_;
    std::vector<Arrival> arrivals_;
};

}  // namespace

std::vector<Cell> route_to_tail(const Tour& tour, const State& state, const Snake& snake,
                                Appetite appetite) {
    // The last meal needs no way on, so it may be on the twin of the tail's cell.
    if (snake.length() + 1 == state.open_cells && !state.food.empty() &&
        way_to(state.grid, snake, state.food.front().cell)) {
        return {state.food.front().cell};
    }
    return TourSearch(tour, state, snake, appetite).cheapest_route();
}

}  // namespace snake::bots::pilot
