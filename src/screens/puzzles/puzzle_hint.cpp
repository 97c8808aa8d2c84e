#include "screens/puzzles/puzzle_hint.hpp"

#include <utility>

#include "bots/solver/solver.hpp"

namespace snake::screens {
namespace {

using Verdict = bots::Solution::Verdict;

constexpr bots::SolverLimits hint_limits{std::chrono::seconds(10), std::size_t{128} << 20U};

/// The way back takes several searches, and the hint is of use without it.
constexpr bots::SolverLimits way_back_limits{std::chrono::seconds(3), hint_limits.bytes};

bool begins_with(const Recording& whole, const Recording& start) {
    return start.steps() <= whole.steps() && whole.first(start.steps()) == start;
}

/// Solves the position after `steps` of the moves played, and adds the outcome to `finding`.
Verdict examine(const Recording& played, std::int64_t steps, bots::SolverLimits limits,
                const Progress& progress, PuzzleHint::Finding& finding) {
    TurnBasedRound round = round_after(played, steps);
    const bots::Solution solution = bots::solve(round.state(), limits, progress);
    if (solution.verdict == Verdict::solved) {
        for (const Direction way : solution.moves) {
            round.move(way);
        }
        finding.solution = round.recording();
        finding.best_from = steps;
    } else if (solution.verdict == Verdict::impossible) {
        finding.dead_end = round.recording();
    }
    return solution.verdict;
}

/// Every position before one that can be won can be won too, so halving finds the last.
PuzzleHint::Finding find_hint(const Recording& played, const Progress& progress) {
    PuzzleHint::Finding finding;
    if (examine(played, played.steps(), hint_limits, progress, finding) != Verdict::impossible) {
        return finding;
    }
    std::int64_t last_alive = -1;
    std::int64_t first_dead = played.steps();
    while (first_dead - last_alive > 1) {
        const std::int64_t middle = (last_alive + first_dead) / 2;
        const Verdict verdict = examine(played, middle, way_back_limits, progress, finding);
        if (verdict != Verdict::solved && verdict != Verdict::impossible) {
            break;
        }
        (verdict == Verdict::solved ? last_alive : first_dead) = middle;
    }
    return finding;
}

}  // namespace

void PuzzleHint::ask() {
    if (search_) {
        return;
    }
    advice_ = recall();
    if (!advice_) {
        advice_ = Advice{Advice::Kind::thinking};
        search_.emplace(
            host_,
            [played = round_.recording()](const Progress& progress) {
                return find_hint(played, progress);
            },
            Duration::zero());
    }
}

void PuzzleHint::update() {
    if (auto found = search_ ? search_->take() : std::nullopt) {
        search_.reset();
        known_ = std::move(*found);
        advice_ = recall().value_or(Advice{Advice::Kind::gave_up});
    }
}

void PuzzleHint::note_change() {
    search_.reset();
    const bool leads_back = advice_ && advice_->kind == Advice::Kind::undo;
    advice_ = leads_back ? recall() : std::nullopt;
}

std::optional<Advice> PuzzleHint::recall() const {
    const Recording& played = round_.recording();
    const auto& [solution, best_from, dead_end] = known_;
    if (solution && played.steps() >= best_from && begins_with(*solution, played)) {
        return Advice{Advice::Kind::move, move_from(*solution, round_.state()),
                      solution->steps() - played.steps()};
    }
    if (!dead_end || !begins_with(played, *dead_end)) {
        return std::nullopt;
    }
    if (dead_end->steps() == 0) {
        return Advice{Advice::Kind::unsolvable};
    }
    const bool knows_how_far = solution && best_from + 1 == dead_end->steps();
    return Advice{.kind = Advice::Kind::undo,
                  .moves = knows_how_far ? played.steps() - best_from : 0};
}

}  // namespace snake::screens
