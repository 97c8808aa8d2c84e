#include "bots/rival/forecast.hpp"

#include <utility>

#include "snake/contest.hpp"
#include "snake/queries.hpp"

namespace snake::bots::rival {
namespace {

int worth_of(const Item& item) {
    switch (item.kind) {
        case ItemKind::bonus: return bonus_points(item);
        case ItemKind::twice: return 2 * points_per_food;
        default: return points_per_food / 2;
    }
}

bool joins_up_alike(const Grid& one, const Grid& other) {
    return one.size() == other.size() && one.edges() == other.edges() &&
           std::ranges::equal(one.warps(), other.warps());
}

}  // namespace

void OccupancyForecast::update(const State& state, int seat) {
    if (!joins_up_alike(layout_, state.grid)) {
        link(state.grid);
    }
    links_.clear_signs();
    closures_.clear();
    modes_ = state.rules.modes;
    mirrored_cells_ = modes_.has(Mode::mirror) ? state.grid.size().area() : 0;
    mark_terrain(state);
    mark_prizes(state);
    delays_ = {};
    for (int other = 0; other < std::ssize(state.snakes); ++other) {
        if (const Snake& snake = state.snakes[other]; snake.alive) {
            lay(snake, other, 0);
            delays_[other] = snake.growing + (other != seat && may_keep_its_tail(snake) ? 1 : 0);
        }
    }
}

void OccupancyForecast::lay(const Snake& snake, int seat, int step) {
    const auto cover = [&](Cell cell, int opens) {
        for_both_twins(cell, [&](CellIndex here) {
            cells_[here].opens = opens;
            cells_[here].owner = static_cast<std::uint8_t>(seat);
        });
    };
    // Even a head that can be crossed is no way back for the snake that has just left it.
    cover(snake.head(), step + after_a_reversal);
    // From the tail, so that where a body crosses itself the later segment counts.
    std::for_each(snake.body.rbegin(), snake.body.rend(), [&](const Segment& segment) {
        ++step;
        if (is_solid(modes_, segment)) {
            cover(segment.cell, step);
        }
    });
}

void OccupancyForecast::lift(const Snake& snake, int seat) {
    for (const Segment& segment : snake.body) {
        for_both_twins(segment.cell, [&](CellIndex here) {
            if (cells_[here].owner == seat) {
                cells_[here].opens = 0;
                cells_[here].owner = nobody;
            }
        });
    }
}

void OccupancyForecast::shut(Cell cell) {
    for_both_twins(cell, [this](CellIndex here) { cells_[here].shuts = 0; });
}

void OccupancyForecast::close(Cell cell, Closure closure) {
    closures_.resize(cells_.size());
    for_both_twins(cell, [&](CellIndex here) {
        Closure& known = closures_[here];
        if (!std::exchange(cells_[here].has_closure, true)) {
            known = closure;
        }
        known = {.from = std::min(known.from, closure.from),
                 .until = std::max(known.until, closure.until),
                 .owner = known.until >= closure.until ? known.owner : closure.owner,
                 .is_a_blast = known.is_a_blast || closure.is_a_blast};
    });
}

void OccupancyForecast::offer(Cell cell, int worth, int growth) {
    for_both_twins(cell, [&](CellIndex here) {
        CellForecast& place = cells_[here];
        place.worth = static_cast<std::uint8_t>(std::max<int>(place.worth, worth));
        place.growth = static_cast<std::uint8_t>(std::max<int>(place.growth, growth));
        ++prizes_;
    });
    top_worth_ = std::max(top_worth_, worth);
}

void OccupancyForecast::bar_entry(Cell cell, Direction way) {
    for_both_twins(cell, [&](CellIndex here) {
        links_.bar_entry(here, here == spot(cell) ? way : opposite(way));
    });
}

void OccupancyForecast::link(const Grid& grid) {
    const int area = grid.size().area();
    layout_ = grid;
    links_ = Links(grid);
    rings_.assign(area + 1, 0);
    cells_.resize(area + 1);
    cells_.back() = {.shuts = 0, .landing = area};
    for (CellIndex here = 0; here < area; ++here) {
        rings_[here] = ring_of(grid.size(), grid.cell_at(here));
    }
}

void OccupancyForecast::mark_terrain(const State& state) {
    const auto closing = next_closing(state);
    const auto tiles = state.grid.tiles();
    // A store to a cell could change any byte, so what the loop reads is copied first.
    const std::span places = std::span(cells_).first(tiles.size());
    constexpr CellForecast blank;
    for (CellIndex here = 0; CellForecast & place : places) {
        const Tile tile = tiles[here];
        place = blank;
        place.landing = here;
        if (tile == Tile::wall) {
            place.shuts = 0;
        } else if (tile == Tile::warp) {
            place.random_warp = true;
        } else if (closing) {
            place.shuts = closing->steps_left + (rings_[here] - closing->ring) * steps_for_a_ring;
        }
        ++here;
    }
    for (CellIndex here = 0; here < mirrored_cells_; ++here) {
        if (image(here) == here || tiles[image(here)] == Tile::wall) {
            cells_[here].shuts = 0;
        }
    }
}

void OccupancyForecast::mark_prizes(const State& state) {
    prizes_ = 0;
    top_worth_ = points_per_food;
    const int growth = modes_.has(Mode::holes) ? 2 : 1;
    for (std::size_t index = 0; index < state.food.size(); ++index) {
        const Cell cell = state.food[index].cell;
        offer(cell, points_per_food, growth);
        for_both_twins(cell, [this](CellIndex here) { cells_[here].food = true; });
        if (const auto twin = twin_index(modes_, index, state.food.size())) {
            cells_[spot(cell)].landing = spot(state.food[*twin].cell);
        }
    }
    for (const Item& item : state.items) {
        if (item.kind == ItemKind::poison) {
            for_both_twins(item.cell, [this](CellIndex here) { cells_[here].harmful = true; });
        } else {
            offer(item.cell, worth_of(item));
        }
    }
}

int OccupancyForecast::wait_for_closure(CellIndex spot, int step) const {
    const Closure& closure = closures_[spot];
    const int left = closure.until + delays_[closure.owner] - step;
    if (step < closure.from || left <= 0) {
        return 0;
    }
    return closure.is_a_blast ? never : std::min(left, never);
}

bool OccupancyForecast::may_keep_its_tail(const Snake& snake) const {
    return snake.gait == Gait::stopped || std::ranges::any_of(directions, [&](Direction way) {
               return cells_[next(spot(snake.head()), way)].food;
           });
}

}  // namespace snake::bots::rival
