#pragma once

#include <deque>
#include <optional>

#include "editor/plan.hpp"

namespace snake::editor {

/// A plan with its history. All changes up to `end_step` are undone as one.
class Document {
public:
    /// Past this, the oldest steps are forgotten.
    static constexpr std::size_t max_history_bytes = std::size_t{8} << 20U;

    explicit Document(Plan plan) : plan_(plan), saved_(std::move(plan)) {}

    const Plan& plan() const { return plan_; }

    void change(Plan next);
    void end_step();

    bool can_undo() const { return !past_.empty() || step_has_changes(); }
    bool can_redo() const { return !future_.empty() && !step_has_changes(); }
    void undo();
    void redo();

    bool unsaved() const { return saved_ != plan_; }
    void mark_saved() { saved_ = plan_; }
    void mark_unsaved() { saved_.reset(); }

private:
    bool step_has_changes() const { return before_step_ && *before_step_ != plan_; }
    void travel(std::deque<Plan>& from, std::deque<Plan>& to);

    Plan plan_;
    std::optional<Plan> saved_;
    std::optional<Plan> before_step_;
    std::deque<Plan> past_;
    std::deque<Plan> future_;
};

}  // namespace snake::editor
