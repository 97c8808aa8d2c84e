#include "bots/autopilot/lookout.hpp"

#include <algorithm>
#include <utility>

#include "bots/sight.hpp"
#include "snake/queries.hpp"

namespace snake::bots::pilot {
namespace {

int wrapped(int place, int side) {
    return (place % side + side) % side;
}

bool may_hide_food(const State& seen, Cell cell) {
    return seen.grid[cell] == Tile::free && !is_lit(seen, cell);
}

}  // namespace

Lookout::Report Lookout::look(const State& state, int seat) {
    if (state.steps != next_step_ || state.grid.size() != size_) {
        *this = {};
        size_ = state.grid.size();
        dark_since_.resize(size_.area());
    }
    next_step_ = state.steps + 1;
    note_light(state);

    Report report{as_seen(state)};
    report.has_news = recall_food(report.state);
    if (food_.empty()) {
        report.has_news = choose_search(report.state, state.snakes[seat].head());
    } else {
        search_.reset();
    }
    return report;
}

void Lookout::note_light(const State& state) {
    const int radius = sight_radius(state).value();
    for (const Snake& snake : state.snakes) {
        const Cell head = snake.head();
        for (int y = head.y - radius; y <= head.y + radius; ++y) {
            for (int x = head.x - radius; x <= head.x + radius; ++x) {
                const Cell cell{wrapped(x, size_.width), wrapped(y, size_.height)};
                if (is_lit(state, cell)) {
                    dark_since_[state.grid.index(cell)] = next_step_;
                }
            }
        }
    }
}

/// Returns whether any of the lit food is new.
bool Lookout::recall_food(State& seen) {
    const std::vector<Cell> known = std::exchange(food_, {});
    bool found = false;
    for (const Food& food : seen.food) {
        found = found || std::ranges::find(known, food.cell) == known.end();
        food_.push_back(food.cell);
    }
    for (const Cell cell : known) {
        if (may_hide_food(seen, cell)) {
            imagine_food(seen, cell);
            food_.push_back(cell);
        }
    }
    return found;
}

/// Returns whether the place to search is a new one.
bool Lookout::choose_search(State& seen, Cell head) {
    const bool is_done = !search_ || !may_hide_food(seen, *search_);
    if (is_done) {
        search_ = best_dark_cell(seen, [&](Cell cell) {
            return std::pair(dark_since_[seen.grid.index(cell)], distance(seen.grid, head, cell));
        });
    }
    if (search_) {
        imagine_food(seen, *search_);
    }
    return is_done;
}

}  // namespace snake::bots::pilot
