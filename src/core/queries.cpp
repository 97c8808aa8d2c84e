#include "snake/queries.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "core/board.hpp"
#include "core/fairness.hpp"

namespace snake {
namespace {

/// Rising speed goes up a level once this many foods are eaten.
constexpr std::array rising_speed_foods{3, 8, 15, 25};

/// The least of the modes' answers, if any has one.
template <typename Value>
std::optional<Value> tightest(const State& state, std::optional<Value> (ModeRule::*limit)() const,
                              std::optional<Value> least = {}) {
    for_each_rule(state, [&](const ModeRule& rule) {
        if (const auto own = (rule.*limit)()) {
            least = std::min(least.value_or(*own), *own);
        }
    });
    return least;
}

}  // namespace

Direction next_heading(const State& state, int seat, Direction wanted) {
    const Snake& snake = state.snakes[seat];
    Turns turns;
    if (snake.can_turn(wanted)) {
        turns.by_seat[seat] = wanted;
    }
    for_each_rule(state, [&](const ModeRule& rule) { rule.steer(state, turns); });
    return heading_after(snake, turns.by_seat[seat]);
}

Destination destination(const State& state, const Snake& snake, Direction way) {
    const auto cell = state.grid.destination(snake.head(), way);
    return cell ? arrival(state, snake, *cell, way) : Destination{shifted(snake.head(), way)};
}

Destination arrival(const State& state, const Snake& snake, Cell cell, Direction way) {
    Destination to{cell};
    for_each_rule(state, [&](const ModeRule& rule) {
        if (const Cell next = rule.redirect_move(state, to.cell, way); next != to.cell) {
            to.via = std::exchange(to.cell, next);
        }
    });
    to.tile = state.grid[to.cell];
    to.passage = to.tile == Tile::free ? Passage::open : plain_passage(state, snake, to.cell);
    for_each_rule(state, [&](const ModeRule& rule) { rule.check_entry(state, snake, way, to); });
    return to;
}

int distance(const Grid& grid, Cell from, Cell to) {
    const auto along = [&grid](int difference, int side) {
        const int direct = std::abs(difference);
        return grid.edges() == Edges::wrap ? std::min(direct, side - direct) : direct;
    };
    return along(from.x - to.x, grid.size().width) + along(from.y - to.y, grid.size().height);
}

std::optional<int> sight_radius(const State& state) {
    return tightest(state, &ModeRule::sight_radius);
}

bool is_in_sight(const State& state, Cell cell, int radius) {
    const auto is_seen = [&](Cell place) {
        return std::ranges::any_of(state.snakes, [&](const Snake& snake) {
            const Cell corner{place.x, snake.head().y};
            const int across = distance(state.grid, snake.head(), corner);
            const int down = distance(state.grid, corner, place);
            return snake.alive && across * across + down * down <= radius * radius;
        });
    };
    const auto image = image_of(state, cell);
    return is_seen(cell) || (image && is_seen(*image));
}

std::optional<int> speed_level(int step_ms) {
    for (std::size_t level = 0; level < speed_level_ms.size(); ++level) {
        if (speed_level_ms[level] == step_ms) {
            return static_cast<int>(level) + 1;
        }
    }
    return std::nullopt;
}

int step_ms(const State& state) {
    if (!state.rules.rising_speed) {
        return state.rules.step_ms;
    }
    return speed_level_ms[std::ranges::count_if(
        rising_speed_foods, [&state](int foods) { return state.foods_eaten >= foods; })];
}

std::chrono::microseconds step_duration(const State& state, bool boost) {
    std::chrono::microseconds whole = std::chrono::milliseconds(step_ms(state));
    for_each_rule(state, [&](const ModeRule& rule) { whole = rule.step_length(state, whole); });
    return boost && state.snakes.size() == 1 ? whole / 2 : whole;
}

std::optional<std::chrono::microseconds> time_left(const State& state) {
    std::optional<std::chrono::microseconds> race;
    if (state.rules.versus == Versus::score_race) {
        race = std::chrono::seconds(state.rules.seconds);
    }
    const auto limit = tightest(state, &ModeRule::time_limit, race);
    return limit ? std::optional(*limit - std::min(state.elapsed, *limit)) : std::nullopt;
}

int food_quota(const State& state) {
    int wanted = state.rules.food;
    for_each_rule(state.rules.modes,
                  [&](const ModeRule& rule) { wanted = rule.food_wanted(state, wanted); });
    return wanted;
}

int count_servings(const State& state) {
    // A level may place more crates than it has goals for.
    const PieceKind stands_for_a_crates_food =
        state.rules.modes.has(Mode::crates) ? piece_kinds::crate : piece_kinds::goal;
    const auto is_serving = [&](const Piece& piece) {
        return piece.kind == stands_for_a_crates_food ||
               (piece.kind.role == PieceRole::serving && piece.kind != piece_kinds::crate);
    };
    return static_cast<int>(std::ssize(state.food) +
                            std::ranges::count_if(state.pieces, is_serving));
}

bool can_finish(const State& state) {
    return !state.contest && !has_ended(state.phase) && any_rule(state, &ModeRule::is_endless);
}

bool was_finished(const State& state) {
    const auto stood_still = [](const Snake& snake) {
        return snake.alive && snake.gait == Gait::waited;
    };
    return state.phase == Phase::over && !state.contest &&
           std::ranges::all_of(state.snakes, stood_still);
}

}  // namespace snake
