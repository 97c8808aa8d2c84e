#include "screens/editor/solver_query.hpp"

#include "snake/queries.hpp"
#include "snake/step.hpp"

namespace snake::screens {
namespace {

bool depends_on_its_seed(const Rules& rules) {
    return rules.food > 0 || rules.modes.any();
}

/// Against the clock nobody plays perfectly, so the stars leave some steps to spare.
formats::Par par_from_fewest(std::int64_t steps, const Rules& rules) {
    return rules.puzzle ? formats::Par{steps, steps}
                        : formats::Par{steps + steps / 2, steps + steps / 5};
}

}  // namespace

SolverQuery::Answer SolverQuery::find_answer(const Setup& setup, const Progress& progress) {
    State state = initial_state(setup);
    state.phase = Phase::playing;
    const bots::Solution solution = bots::solve(state, {}, progress);
    Answer answer{solution.verdict};
    answer.route.reserve(solution.moves.size());
    for (const Direction way : solution.moves) {
        answer.route.push_back({state.snakes.front().head(), next_heading(state, 0, way)});
        take_step(state, {.by_seat = {way}});
    }
    return answer;
}

void SolverQuery::ask(Host& host, const editor::EditableLevel& level) {
    forget();
    asked_ = level;
    search_.emplace(
        host,
        [setup = level.to_level().setup](const Progress& progress) {
            return find_answer(setup, progress);
        },
        Duration::zero());
}

void SolverQuery::update(const editor::EditableLevel& level) {
    if (asked_ && !asked_->plays_like(level)) {
        forget();
    }
    if (search_) {
        answer_ = search_->take();
    }
    if (answer_) {
        search_.reset();
    }
}

void SolverQuery::forget() {
    asked_.reset();
    search_.reset();
    answer_.reset();
}

std::span<const Start> SolverQuery::route() const {
    return answer_ ? std::span(answer_->route) : std::span<const Start>{};
}

std::optional<editor::LevelSettings> SolverQuery::with_offered_par(
    const editor::EditableLevel& level) const {
    if (route().empty()) {
        return std::nullopt;
    }
    editor::LevelSettings settings = level.settings();
    settings.par = par_from_fewest(std::ssize(route()), settings.rules);
    if (depends_on_its_seed(settings.rules)) {
        settings.seed = settings.seed.value_or(0);
    }
    return settings != level.settings() ? std::optional(settings) : std::nullopt;
}

std::string SolverQuery::describe(const ui::Catalogue& text) const {
    using Verdict = bots::Solution::Verdict;
    if (!answer_ || !asked_) {
        return search_ ? text["editor_solver.searching"] : "";
    }
    switch (answer_->verdict) {
        case Verdict::solved:
            return text.format(depends_on_its_seed(asked_->rules()) ? "editor_solver.for_a_seed"
                                                                    : "editor_solver.solved",
                               route().size());
        case Verdict::impossible: return text["editor_solver.impossible"];
        default: return text["editor_solver.gave_up"];
    }
}

}  // namespace snake::screens
