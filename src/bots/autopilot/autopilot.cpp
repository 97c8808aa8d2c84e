#include <algorithm>

#include "bots/autopilot/joining.hpp"
#include "bots/autopilot/route_search.hpp"
#include "bots/autopilot/tour_search.hpp"
#include "bots/bot.hpp"
#include "bots/limited_sight.hpp"
#include "snake/queries.hpp"
#include "snake/random.hpp"

namespace snake::bots {
namespace pilot {
namespace {

// In laps, each of as many steps as there are open cells.
constexpr int patient_laps = 8;
constexpr int daring_laps = 16;
constexpr int desperate_laps = 64;

/// A careful snake can follow its tail for ever. This takes more risk the longer it has not eaten.
class LoopBreaker {
public:
    /// To be called at every step. Any other state than the next starts the count again.
    void note(const State& state);

    /// A move to make instead of the careful one, if it is time for that.
    std::optional<Direction> risky_move(const State& state, int seat);

    /// Whether to make some other move than the best, though a safe one. Moving food can keep in
    /// step with a chase that never varies.
    bool strays(const State& state, const Snake& snake) const;

    std::int64_t steps_unfed() const { return steps_unfed_; }

private:
    std::unique_ptr<Bot> reckless_bot_ = make_rival(BotKind::easy);
    std::int64_t next_step_ = 0;
    int foods_eaten_ = 0;
    std::int64_t steps_unfed_ = 0;  ///< In steps.
};

void LoopBreaker::note(const State& state) {
    const bool goes_on = state.steps == next_step_ && state.foods_eaten == foods_eaten_;
    steps_unfed_ = goes_on ? steps_unfed_ + 1 : 0;
    next_step_ = state.steps + 1;
    foods_eaten_ = state.foods_eaten;
}

std::optional<Direction> LoopBreaker::risky_move(const State& state, int seat) {
    const int lap = state.open_cells;
    const std::int64_t overdue = steps_unfed_ / lap - patient_laps;
    // A match has a clock, or walls that close in, and a wait ends by itself.
    if (state.contest || state.rules.goal == Goal::survive ||
        steps_unfed_ % lap * daring_laps >= overdue * lap) {
        return std::nullopt;
    }
    // Even the reckless bot circles safely if no food can be reached at all.
    Random random(static_cast<std::uint64_t>(state.steps));
    if (random.below(desperate_laps) < overdue - daring_laps) {
        return directions[random.below(directions.size())];
    }
    return reckless_bot_->steer(state, seat);
}

bool LoopBreaker::strays(const State& state, const Snake& snake) const {
    constexpr int spell = 4;  // Single steps astray are too soon made good.
    const auto [width, height] = state.grid.size();
    const Modes modes = state.rules.modes;
    return (modes.has(Mode::runaway) || modes.has(Mode::magnet)) &&
           steps_unfed_ > snake.length() + width + height &&
           Random(static_cast<std::uint64_t>(state.steps / spell)).below(2) == 0;
}

/// These keep no tail waiting, and but for the first brick put nothing in a head's way.
constexpr Modes modes_that_suit_streets{Mode::bonus,   Mode::powerups, Mode::bricks, Mode::poison,
                                        Mode::runaway, Mode::flip,     Mode::fog,    Mode::zen,
                                        Mode::sprint,  Mode::layers,   Mode::magnet, Mode::dice,
                                        Mode::harvest, Mode::scraps};

/// Streets need the whole board, and one snake that moves a cell at a time. They lead only to food.
bool suits_streets(const State& state) {
    Modes modes = modes_that_suit_streets;
    modes.add(modes_in_play(state));
    const bool leads_to_a_place = state.rules.goal == Goal::exit || state.rules.goal == Goal::fill;
    const auto has_scraps_to_gather = [&state] {
        return std::ranges::count(state.pieces, piece_kinds::scrap, &Piece::kind) > 0 ||
               state.snakes.front().growing > 0;
    };
    return modes == modes_that_suit_streets && state.open_cells == state.grid.size().area() &&
           !state.contest && !leads_to_a_place && state.crossings.empty() &&
           !has_scraps_to_gather() && std::ranges::count_if(state.snakes, &Snake::alive) == 1;
}

/// Streets often leave no way round an item, and these modes have items that undo several meals.
bool needs_tour(const State& state) {
    return state.rules.modes.has(Mode::poison) || state.rules.modes.has(Mode::powerups);
}

RandomEngine random_at(const State& state) {
    const std::uint32_t stirred_steps = static_cast<std::uint32_t>(state.steps) * 2654435761U;
    return RandomEngine(stirred_steps);
}

class Autopilot final : public Bot {
public:
    Direction steer(const State& state, int seat) override {
        if (!sight_radius(state)) {
            return choose(state, seat);
        }
        const FogMemory::Belief belief = fog_memory_.look(state, seat);
        if (belief.has_changed) {
            cells_.clear();
        }
        return choose(belief.state, seat);
    }

    std::vector<Cell> plan() const override {
        return cells_.empty() ? fallback_->plan() : std::vector(cells_.rbegin(), cells_.rend());
    }

private:
    struct Expectation {
        std::int64_t steps = 0;
        Cell head;
        int length = 0;

        bool operator==(const Expectation&) const = default;
    };

    Direction choose(const State& state, int seat) {
        const Snake& snake = state.snakes.at(seat);
        loop_breaker_.note(state);
        if (!suits_streets(state)) {
            cells_.clear();
        } else if (is_on_course(state, snake)) {
            cells_.pop_back();
        } else if (needs_tour(state)) {
            set_tour_course(state, snake);
        } else {
            set_course(state, snake);
        }
        if (cells_.empty() || is_joining_) {
            if (const auto way = loop_breaker_.risky_move(state, seat)) {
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
            expected_ != Expectation{state.steps, snake.head(), snake.length()}) {
            return false;
        }
        if (needs_tour(state)) {
            return state.steps % (1 + state.open_cells / cells_searched_a_step) != 0;
        }
        const Cell next = cells_[cells_.size() - 2];
        return (state.grid[cells_.front()] == Tile::food || cells_.size() > stale_steps) &&
               (state.grid[next] != Tile::snake || next == snake.body.back().cell);
    }

    void lay_out(const Grid& grid) {
        if (!fits(grid)) {
            layouts_ = street_layouts(grid);
            tours_ = Tour::all_over(grid);
            size_ = grid.size();
            edges_ = grid.edges();
        }
    }

    /// The first layout along which most of the snake lies, and which gives it a move.
    const Streets& best_layout(const Grid& grid, const Snake& snake) {
        lay_out(grid);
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

    void set_tour_course(const State& state, const Snake& snake) {
        const Grid& grid = state.grid;
        lay_out(grid);
        const auto tour = std::ranges::find_if(
            tours_, [&](const Tour& each) { return each.carries(grid, snake); });
        is_joining_ = tour == tours_.end();
        if (!is_joining_) {
            cells_ = route_to_tail(*tour, state, snake,
                                   {.steps_unfed = loop_breaker_.steps_unfed(),
                                    .dawdles = loop_breaker_.strays(state, snake)});
            // A short snake fits several tours, and would get nowhere by changing between them.
            std::iter_swap(tours_.begin(), tour);
            return;
        }
        RandomEngine random = random_at(state);
        cells_.clear();
        if (const auto cell = joining_move(tours_.front(), layouts_.front(), grid, snake, random)) {
            cells_.push_back(*cell);
        }
    }

    void set_course(const State& state, const Snake& snake) {
        const Grid& grid = state.grid;
        const Streets& streets = best_layout(grid, snake);
        RandomEngine random = random_at(state);
        cells_.clear();
        is_joining_ = length_on(streets, grid, snake) < snake.length();
        if (is_joining_) {
            if (const auto cell = joining_move(streets, grid, snake, random)) {
                cells_.push_back(*cell);
            }
            return;
        }
        const StreetOccupancy occupancy(streets, state, snake);
        Route route = route_to_food(occupancy);
        if (route.empty() || loop_breaker_.strays(state, snake)) {
            if (const auto moves = street_moves(streets, grid, snake); !moves.empty()) {
                cells_.push_back(moves[random() % moves.size()]);
            }
            return;
        }
        if (state.food.size() == 1 && snake.length() > 2) {
            route = with_best_detours(occupancy, route, random);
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
    /// A tour is searched whole, so on a large board that is not done at every step.
    static constexpr int cells_searched_a_step = 1024;

    std::unique_ptr<Bot> fallback_ = make_rival(BotKind::normal);
    FogMemory fog_memory_;
    LoopBreaker loop_breaker_;
    BoardSize size_;
    Edges edges_ = Edges::walls;
    std::vector<Streets> layouts_;
    std::vector<Tour> tours_;  ///< The one in use comes first.
    std::vector<Cell> cells_;  ///< The plan, with the next cell last.
    Expectation expected_;
    bool is_joining_ = false;
};

}  // namespace
}  // namespace pilot

std::unique_ptr<Bot> make_autopilot() {
    return std::make_unique<pilot::Autopilot>();
}

}  // namespace snake::bots
