#include "snake/contest.hpp"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>
#include <tuple>
#include <utility>

namespace snake {
namespace {

/// The step of a bout at which the first ring closes.
int calm_steps(BoardSize board) {
    return std::clamp(10 * (board.width + board.height), 300, 900);
}

/// Equal for allies, and for no others.
int side_of(const State& state, int seat) {
    return state.rules.versus == Versus::co_op ? 0 : team_of(state, seat).value_or(seat);
}

std::pair<int, int> standing_of(const State& state, int seat) {
    return {state.snakes[seat].wins, shared_score(state, seat)};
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

std::optional<int> team_of(const State& state, int seat) {
    return state.contest && !state.contest->teams.empty()
               ? std::optional(state.contest->teams.at(seat))
               : std::nullopt;
}

bool are_allies(const State& state, int seat, int other) {
    return side_of(state, seat) == side_of(state, other);
}

int shared_score(const State& state, int seat) {
    int score = 0;
    for (int other = 0; other < std::ssize(state.snakes); ++other) {
        score += are_allies(state, seat, other) ? state.snakes[other].score : 0;
    }
    return score;
}

std::optional<int> lives_left(const State& state) {
    return state.rules.versus == Versus::co_op
               ? std::optional(std::max(state.rules.lives - state.contest->crashes, 0))
               : std::nullopt;
}

bool is_winner(const State& state, int seat) {
    const auto first = winner(state);
    return first && are_allies(state, *first, seat);
}

bool is_ahead(const State& state, int seat, int other) {
    const bool points_count = time_left(state).has_value();
    const auto merit = [&](int each) {
        return std::pair(state.snakes.at(each).wins, points_count ? shared_score(state, each) : 0);
    };
    return merit(seat) > merit(other);
}

std::vector<int> ranking(const State& state) {
    std::vector<int> seats(state.snakes.size());
    std::iota(seats.begin(), seats.end(), 0);
    std::ranges::stable_sort(seats, std::greater{}, [&state](int seat) {
        return std::tuple(standing_of(state, seat), -side_of(state, seat),
                          state.snakes[seat].score);
    });
    return seats;
}

int rank_of(const State& state, int seat) {
    if (!is_ahead(state, ranking(state).front(), seat)) {
        return 1;
    }
    std::set<int> sides_above;
    for (int other = 0; other < std::ssize(state.snakes); ++other) {
        if (standing_of(state, other) > standing_of(state, seat)) {
            sides_above.insert(side_of(state, other));
        }
    }
    return 1 + static_cast<int>(sides_above.size());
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
