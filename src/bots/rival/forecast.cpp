#include "bots/rival/forecast.hpp"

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
    mark_terrain(state, state.snakes[seat]);
    mark_prizes(state, state.snakes[seat]);
    delays_ = {};
    for (int other = 0; other < std::ssize(state.snakes); ++other) {
        if (const Snake& snake = state.snakes[other]; snake.alive) {
            lay(snake, other, 0);
            delays_[other] = other != seat && may_keep_its_tail(snake) ? 1 : 0;
        }
    }
}

void OccupancyForecast::lay(const Snake& snake, int seat, int step) {
    // From the tail, so that where a body crosses itself the later segment counts.
    for (int index = snake.length() - 1; index >= 0; --index) {
        CellForecast& place = cells_[spot(snake.body[index].cell)];
        place.opens = ++step;
        place.owner = static_cast<std::uint8_t>(seat);
    }
}

void OccupancyForecast::link(const Grid& grid) {
    const int area = grid.size().area();
    layout_ = grid;
    links_.assign(area + 1, {area, area, area, area});
    rings_.assign(area + 1, 0);
    cells_.resize(area + 1);
    cells_.back() = {.shuts = 0, .landing = area};
    for (CellIndex from = 0; from < area; ++from) {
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

void OccupancyForecast::mark_terrain(const State& state, const Snake& snake) {
    const auto closing = next_closing(state);
    const auto tiles = state.grid.tiles();
    for (CellIndex here = 0; here < std::ssize(tiles); ++here) {
        CellForecast& place = cells_[here];
        place = {.landing = here, .random_warp = tiles[here] == Tile::warp};
        if (tiles[here] == Tile::wall) {
            place.shuts = 0;
        } else if (closing && !place.random_warp) {
            place.shuts = closing->steps_left + (rings_[here] - closing->ring) * steps_for_a_ring;
        }
    }
    for (const Piece& piece : state.pieces) {
        if (piece.kind.tile == Tile::wall) {
            continue;
        }
        const auto from_every_side = [&](Passage passage) {
            return std::ranges::all_of(directions, [&](Direction way) {
                return arrival(state, snake, piece.cell, way).passage == passage;
            });
        };
        CellForecast& place = cells_[spot(piece.cell)];
        place.harmful = from_every_side(Passage::harmful);
        if (piece.kind.tile == Tile::piece && from_every_side(Passage::blocked)) {
            place.shuts = 0;
        }
    }
}

void OccupancyForecast::mark_prizes(const State& state, const Snake& snake) {
    prizes_ = static_cast<int>(state.food.size());
    top_worth_ = points_per_food;
    for (std::size_t index = 0; index < state.food.size(); ++index) {
        CellForecast& place = cells_[spot(state.food[index].cell)];
        place.food = true;
        place.worth = points_per_food;
        if (const auto twin = twin_index(state.rules.modes, index, state.food.size())) {
            place.landing = spot(state.food[*twin].cell);
        }
    }
    for (const Item& item : state.items) {
        CellForecast& place = cells_[spot(item.cell)];
        place.harmful = arrival(state, snake, item.cell, snake.heading).passage == Passage::harmful;
        place.worth = static_cast<std::uint8_t>(place.harmful ? 0 : worth_of(item));
        prizes_ += place.harmful ? 0 : 1;
        top_worth_ = std::max<int>(top_worth_, place.worth);
    }
}

bool OccupancyForecast::may_keep_its_tail(const Snake& snake) const {
    return snake.gait == Gait::stopped || std::ranges::any_of(directions, [&](Direction way) {
               return cells_[next(spot(snake.head()), way)].food;
           });
}

}  // namespace snake::bots::rival
