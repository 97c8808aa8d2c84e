#include "snake/contest.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace snake {
namespace {

/// The step of a bout at which the first ring closes.
int calm_steps(BoardSize board) {
    return std::clamp(10 * (board.width + board.height), 300, 900);
}

bool is_listed_above(const Snake& snake, const Snake& other) {
    return std::pair(snake.wins, snake.score) > std::pair(other.wins, other.score);
}

}  // namespace

int ring_of(BoardSize board, Cell cell) {
    return std::min({cell.x, cell.y, board.width - 1 - cell.x, board.height - 1 - cell.y});
}

std::optional<ClosingRing> next_closing(const State& state) {
    if (state.rules.versus != Versus::last_alive || is_between_bouts(state)) {
        return std::nullopt;
    }
    const int overdue = state.contest->fight_steps - calm_steps(state.grid.size());
    if (overdue < 0) {
        return ClosingRing{0, -overdue};
    }
    return ClosingRing{1 + overdue / steps_for_a_ring,
                       steps_for_a_ring - overdue % steps_for_a_ring};
}

bool is_ahead(const State& state, int seat, int other) {
    const bool points_count = time_left(state).has_value();
    const auto merit = [&](const Snake& snake) {
        return std::pair(snake.wins, points_count ? snake.score : 0);
    };
    return merit(state.snakes.at(seat)) > merit(state.snakes.at(other));
}

std::vector<int> ranking(const State& state) {
    std::vector<int> seats(state.snakes.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, [&state](int seat, int other) {
        return is_listed_above(state.snakes[seat], state.snakes[other]);
    });
    return seats;
}

int rank_of(const State& state, int seat) {
    if (!is_ahead(state, ranking(state).front(), seat)) {
        return 1;
    }
    const auto is_above = [&](const Snake& other) {
        return is_listed_above(other, state.snakes[seat]);
    };
    return 1 + static_cast<int>(std::ranges::count_if(state.snakes, is_above));
}

std::optional<int> winner(const State& state) {
    if (state.phase != Phase::won) {
        return std::nullopt;
    }
    if (state.contest) {
        return ranking(state).front();
    }
    const auto merit = [](const Snake& snake) { return std::pair(snake.alive, snake.score); };
    return static_cast<int>(std::ranges::max_element(state.snakes, {}, merit) -
                            state.snakes.begin());
}

}  // namespace snake
