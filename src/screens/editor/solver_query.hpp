#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "bots/solver/solver.hpp"
#include "editor/editable_level.hpp"
#include "screens/background_task.hpp"

namespace snake::screens {

/// The editor's question to the solver, and the answer for as long as it holds.
class SolverQuery {
public:
    /// Of a playable level with a goal and no rival.
    void ask(Host& host, const editor::EditableLevel& level);

    /// Takes the answer if it has come, and forgets all if `level` no longer plays as it did.
    void update(const editor::EditableLevel& level);
    void forget();

    bool is_searching() const { return search_.has_value(); }

    /// Where the head is before each step of a shortest solution, and the way that it then goes.
    std::span<const Start> route() const;

    /// The level's settings with the par that the answer suggests, unless it has that already.
    /// Where chance plays a part they keep the seed too, since the answer holds for no other.
    std::optional<editor::LevelSettings> with_offered_par(const editor::EditableLevel& level) const;

    /// Empty if nothing has been asked.
    std::string describe(const ui::Catalogue& text) const;

private:
    struct Answer {
        bots::Solution::Verdict verdict{};
        std::vector<Start> route;
    };

    static Answer find_answer(const Setup& setup, const Progress& progress);

    std::optional<editor::EditableLevel> asked_;
    std::optional<BackgroundTask<Answer>> search_;
    std::optional<Answer> answer_;
};

}  // namespace snake::screens
