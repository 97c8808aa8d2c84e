#include <algorithm>

#include "bots/autopilot/hunger.hpp"
#include "bots/autopilot/joining.hpp"
#include "bots/autopilot/lookout.hpp"
#include "bots/autopilot/polish.hpp"
#include "bots/bot.hpp"
#include "snake/queries.hpp"

namespace snake::bots {
namespace pilot {
namespace {

/// Streets need the whole board, and one snake that moves a cell at a time.
bool suits_streets(const State& state) {
    return state.open_cells == state.grid.size().area() && !state.contest &&
           !state.rules.modes.has(Mode::portals) && state.crossings.empty() &&
           std::ranges::count_if(state.snakes, &Snake::alive) == 1;
}

class Autopilot final : public Bot {
public:
    Direction steer(const State& state, int seat) override {
        if (!sight_radius(state)) {
            return choose(state, seat);
        }
        const Lookout::Report report = lookout_.look(state, seat);
        if (report.has_news) {
            cells_.clear();
        }
        return choose(report.state, seat);
    }

    std::vector<Cell> plan() const override {
        return cells_.empty() ? fallback_->plan() : std::vector(cells_.rbegin(), cells_.rend());
    }

private:
    struct Position {
        std::int64_t steps = 0;
        Cell head;
        int length = 0;

        bool operator==(const Position&) const = default;
    };

    Direction choose(const State& state, int seat) {
        const Snake& snake = state.snakes.at(seat);
        hunger_.note(state);
        if (!suits_streets(state)) {
            cells_.clear();
        } else if (is_on_course(state, snake)) {
            cells_.pop_back();
        } else {
            set_course(state, snake);
        }
        if (cells_.empty() || is_joining_) {
            if (const auto way = hunger_.gamble(state, seat)) {
                cells_.clear();
                return *way;
            }
        }
        if (cells_.empty()) {
            return fallback_->steer(state, seat);
        }
        expected_ = {state.steps + 1, cells_.back(), snake.length()};
        return way_to(state.grid, snake, cells_.back()).value_or(snake.heading);
    }

    bool fits(const Grid& grid) const { return grid.size() == size_ && grid.edges() == edges_; }

    bool is_on_course(const State& state, const Snake& snake) const {
        if (cells_.size() < 2 || !fits(state.grid) ||
            expected_ != Position{state.steps, snake.head(), snake.length()}) {
            return false;
        }
        const Cell next = cells_[cells_.size() - 2];
        return (state.grid[cells_.front()] == Tile::food || cells_.size() > stale_steps) &&
               (state.grid[next] != Tile::snake || next == snake.body.back().cell);
    }

    /// The first layout along which most of the snake lies, and which gives it a move.
    const Streets& best_layout(const Grid& grid, const Snake& snake) {
        if (!fits(grid)) {
            layouts_ = street_layouts(grid);
            size_ = grid.size();
            edges_ = grid.edges();
        }
        const Streets* best = &layouts_.front();
        int most = 0;
        for (const Streets& streets : layouts_) {
            if (most < snake.length() && !street_moves(streets, grid, snake).empty()) {
                if (const int length = length_on(streets, grid, snake); length > most) {
                    most = length;
                    best = &streets;
                }
            }
        }
        return *best;
    }

    void set_course(const State& state, const Snake& snake) {
        const Grid& grid = state.grid;
        const Streets& streets = best_layout(grid, snake);
        const std::uint32_t stirred_steps = static_cast<std::uint32_t>(state.steps) * 2654435761U;
        Dice dice(stirred_steps);
        cells_.clear();
        is_joining_ = length_on(streets, grid, snake) < snake.length();
        if (is_joining_) {
            if (const auto cell = joining_move(streets, grid, snake, dice)) {
                cells_.push_back(*cell);
            }
            return;
        }
        const Traffic traffic(streets, state, snake);
        Route route = route_to_food(traffic);
        if (route.empty()) {
            if (const auto moves = street_moves(streets, grid, snake); !moves.empty()) {
                cells_.push_back(moves[dice() % moves.size()]);
            }
            return;
        }
        if (state.food.size() == 1 && snake.length() > 2) {
            route = polished(traffic, route, dice);
        }
        for (std::size_t left = route.size(); left > 0; --left) {
            cells_.push_back(grid.cell_at(route[left - 1]));
        }
        if (grid[cells_.front()] != Tile::food && streets.twins) {
            cells_.front() = streets.twins->spare;
        }
    }

    /// Food that has run away is aimed at afresh only this near to where it was.
    static constexpr std::size_t stale_steps = 12;

    std::unique_ptr<Bot> fallback_ = make_rival(BotKind::normal);
    Lookout lookout_;
    Hunger hunger_;
    BoardSize size_;
    Edges edges_ = Edges::walls;
    std::vector<Streets> layouts_;
    std::vector<Cell> cells_;  ///< The plan, with the next cell last.
    Position expected_;
    bool is_joining_ = false;
};

}  // namespace
}  // namespace pilot

std::unique_ptr<Bot> make_autopilot() {
    return std::make_unique<pilot::Autopilot>();
}

}  // namespace snake::bots
