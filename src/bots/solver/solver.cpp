#include "bots/solver/solver.hpp"

#include <deque>
#include <unordered_set>

#include "snake/queries.hpp"
#include "snake/step.hpp"

// PLACEHOLDER: a plain breadth-first search.

namespace snake::bots {

Solution solve(const State& state, SolverLimits limits, const std::function<bool()>& keep_going) {
    const auto deadline = std::chrono::steady_clock::now() + limits.time;
    std::deque<std::pair<State, std::vector<Direction>>> frontier{{state, {}}};
    frontier.front().first.phase = Phase::playing;
    std::unordered_set<std::uint64_t> seen;
    for (; !frontier.empty(); frontier.pop_front()) {
        if (std::chrono::steady_clock::now() > deadline || (keep_going && !keep_going())) {
            return {Solution::Verdict::out_of_time};
        }
        if (frontier.size() * 2000 > limits.bytes) {
            return {Solution::Verdict::out_of_memory};
        }
        for (const Direction way : directions) {
            if (next_heading(frontier.front().first, 0, way) != way) {
                continue;
            }
            auto [next, moves] = frontier.front();
            moves.push_back(way);
            take_step(next, {{way}});
            if (next.phase == Phase::won) {
                return {Solution::Verdict::solved, moves, seen.size()};
            }
            State timeless = next;
            timeless.steps = 0;
            timeless.elapsed = {};
            if (next.phase == Phase::playing && seen.insert(hash(timeless)).second) {
                frontier.emplace_back(std::move(next), std::move(moves));
            }
        }
    }
    return {};
}

}  // namespace snake::bots
