#include "bots/rival/chart.hpp"

#include "snake/contest.hpp"
#include "snake/queries.hpp"

namespace snake::bots::rival {
namespace {

int worth_of(const Item& item) {
    switch (item.kind) {
        case ItemKind::bonus: return bonus_points(item);
        case ItemKind::twice: return 2 * points_per_food;
        case ItemKind::poison: return 0;
        default: return points_per_food / 2;
    }
}

bool joins_up_alike(const Grid& one, const Grid& other) {
    return one.size() == other.size() && one.edges() == other.edges() &&
           std::ranges::equal(one.warps(), other.warps());
}

}  // namespace

void Chart::survey(const State& state, int seat) {
    if (!joins_up_alike(layout_, state.grid)) {
        link(state.grid);
    }
    mark_terrain(state);
    mark_prizes(state);
    delays_ = {};
    for (int other = 0; other < std::ssize(state.snakes); ++other) {
        if (const Snake& snake = state.snakes[other]; snake.alive) {
            lay(snake, other, 0);
            delays_[other] = other != seat && may_keep_its_tail(snake) ? 1 : 0;
        }
    }
}

void Chart::lay(const Snake& snake, int seat, int step) {
    // From the tail, so that where a body crosses itself the later segment counts.
    for (int index = snake.length() - 1; index >= 0; --index) {
        Ground& ground = ground_[spot(snake.body[index].cell)];
        ground.opens = ++step;
        ground.owner = static_cast<std::uint8_t>(seat);
    }
}

void Chart::link(const Grid& grid) {
    const int area = grid.size().area();
    layout_ = grid;
    links_.assign(area + 1, {area, area, area, area});
    rings_.assign(area + 1, 0);
    ground_.resize(area + 1);
    ground_.back() = {.shuts = 0, .landing = area};
    for (Spot from = 0; from < area; ++from) {
        const Cell cell = grid.cell_at(from);
        rings_[from] = ring_of(grid.size(), cell);
        for (const Direction way : directions) {
            const auto target = grid.destination(cell, way);
            if (target && grid[cell] != Tile::warp) {
                links_[from][static_cast<std::size_t>(way)] = spot(*target);
            }
        }
    }
}

void Chart::mark_terrain(const State& state) {
    const auto closing = next_closing(state);
    const auto tiles = state.grid.tiles();
    for (Spot here = 0; here < std::ssize(tiles); ++here) {
        Ground& ground = ground_[here];
        ground = {.landing = here, .gamble = tiles[here] == Tile::warp};
        if (tiles[here] == Tile::wall) {
            ground.shuts = 0;
        } else if (closing && !ground.gamble) {
            ground.shuts = closing->steps_left + (rings_[here] - closing->ring) * steps_for_a_ring;
        }
    }
}

void Chart::mark_prizes(const State& state) {
    prizes_ = static_cast<int>(state.food.size());
    top_worth_ = points_per_food;
    for (std::size_t index = 0; index < state.food.size(); ++index) {
        Ground& ground = ground_[spot(state.food[index].cell)];
        ground.food = true;
        ground.worth = points_per_food;
        if (const auto twin = twin_index(state.rules.modes, index, state.food.size())) {
            ground.landing = spot(state.food[*twin].cell);
        }
    }
    for (const Item& item : state.items) {
        Ground& ground = ground_[spot(item.cell)];
        ground.poison = item.kind == ItemKind::poison;
        ground.worth = static_cast<std::uint8_t>(worth_of(item));
        prizes_ += ground.poison ? 0 : 1;
        top_worth_ = std::max<int>(top_worth_, ground.worth);
    }
}

bool Chart::may_keep_its_tail(const Snake& snake) const {
    return snake.gait == Gait::stopped || std::ranges::any_of(directions, [&](Direction way) {
               return ground_[next(spot(snake.head()), way)].food;
           });
}

}  // namespace snake::bots::rival
