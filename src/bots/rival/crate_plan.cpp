#include "bots/rival/crate_plan.hpp"

#include "snake/queries.hpp"

namespace snake::bots::rival {
namespace {

class PushPlanner {
public:
    PushPlanner(OccupancyForecast& forecast, const State& state, const Snake& self)
        : forecast_(forecast),
          grid_(state.grid),
          self_(self),
          crates_hop_(state.rules.modes.has(Mode::crates)),
          pushes_(forecast.spots(), never) {
        for (const Piece& piece : state.pieces) {
            if (piece.kind == piece_kinds::crate) {
                crates_.push_back(piece.cell);
            } else if (piece.kind == piece_kinds::goal) {
                goals_.push_back(piece.cell);
            }
        }
    }

    void plan() {
        count_pushes();
        for (const Cell crate : crates_) {
            plan_for(crate);
        }
    }

private:
    /// Whether the cell is free once the snakes, and all that they bring, have moved on.
    bool is_floor(std::optional<Cell> cell) const {
        constexpr int in_the_end = never / 2;
        if (!cell || grid_[*cell] == Tile::warp) {
            return false;
        }
        const CellIndex spot = forecast_.spot(*cell);
        return forecast_[spot].shuts > 0 &&
               (forecast_[spot].shuts < never || forecast_.wait(spot, in_the_end) == 0);
    }

    /// The head needs a cell behind the crate, and a way onto that.
    bool has_footing(Cell crate, Direction way) const {
        const auto behind = grid_.neighbour(crate, opposite(way));
        return is_floor(behind) && std::ranges::any_of(directions, [&](Direction side) {
                   return side != way && is_floor(grid_.neighbour(*behind, side));
               });
    }

    int pushes_from(Cell cell) const { return pushes_[forecast_.spot(cell)]; }

    /// Pulls a crate away from every goal, until it has been wherever a real one is.
    void count_pushes() {
        std::vector<Cell> frontier = goals_;
        for (const Cell goal : goals_) {
            pushes_[forecast_.spot(goal)] = 0;
        }
        auto crates_left = std::ssize(crates_);
        for (std::size_t next = 0; next < frontier.size() && crates_left > 0; ++next) {
            const Cell ahead = frontier[next];
            crates_left -= std::ranges::count(crates_, ahead);
            for (const Direction way : directions) {
                const auto cell = grid_.neighbour(ahead, opposite(way));
                if (is_floor(cell) && pushes_from(*cell) == never && has_footing(*cell, way)) {
                    pushes_[forecast_.spot(*cell)] = pushes_from(ahead) + 1;
                    frontier.push_back(*cell);
                }
            }
        }
    }

    /// Whether the crate could go there when the head comes to push it.
    bool takes_a_crate(std::optional<Cell> cell, int step) const {
        return is_floor(cell) && grid_[*cell] != Tile::piece &&
               (crates_hop_ || grid_[*cell] == Tile::free || grid_[*cell] == Tile::snake) &&
               forecast_.wait(forecast_.spot(*cell), step) == 0;
    }

    bool leads_to_a_goal(Cell crate, Direction way) const {
        const auto ahead = grid_.neighbour(crate, way);
        const auto behind = grid_.neighbour(crate, opposite(way));
        const auto is_in_line = [&](Cell other) { return other == ahead || other == behind; };
        return ahead && pushes_from(*ahead) < pushes_from(crate) && has_footing(crate, way) &&
               std::ranges::none_of(crates_, is_in_line);
    }

    void plan_for(Cell crate) {
        const bool is_aimless = std::ranges::none_of(
            directions, [&](Direction way) { return leads_to_a_goal(crate, way); });
        // One that cannot hop would only be pushed into a corner.
        const bool takes_any_push = is_aimless && crates_hop_;
        const int step = distance(grid_, self_.head(), crate);
        for (const Direction way : directions) {
            const auto ahead = grid_.neighbour(crate, way);
            if (!takes_a_crate(ahead, step) || !(takes_any_push || leads_to_a_goal(crate, way))) {
                forecast_.bar_entry(crate, way);
                continue;
            }
            // A snake that came round by that cell would be in its own way.
            forecast_[forecast_.spot(*ahead)].kept_clear |= !is_aimless;
            if (pushes_from(*ahead) > 0 && !is_floor(grid_.neighbour(*ahead, way))) {
                forecast_.links().bar_exit(forecast_.spot(crate), way);
            }
        }
        forecast_.offer(crate, points_per_food);
    }

    OccupancyForecast& forecast_;
    const Grid& grid_;
    const Snake& self_;
    bool crates_hop_;
    std::vector<Cell> crates_;
    std::vector<Cell> goals_;
    std::vector<int> pushes_;  ///< By cell: the fewest that take a crate from there to a goal.
};

}  // namespace

void plan_pushes(OccupancyForecast& forecast, const State& state, int seat) {
    PushPlanner(forecast, state, state.snakes[seat]).plan();
}

}  // namespace snake::bots::rival
