#include <algorithm>
#include <numeric>
#include <utility>

#include "core/versus/bouts.hpp"

namespace snake {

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
        return std::pair(state.snakes[seat].wins, state.snakes[seat].score) >
               std::pair(state.snakes[other].wins, state.snakes[other].score);
    });
    return seats;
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
