#pragma once

#include <deque>
#include <optional>
#include <utility>

#include "editor/editable_level.hpp"

namespace snake::editor {

/// A level with its earlier versions. All changes up to `end_step` are undone as one.
class UndoHistory {
public:
    /// Past this, the oldest steps are forgotten.
    static constexpr std::size_t max_history_bytes = std::size_t{8} << 20U;

    explicit UndoHistory(EditableLevel level) : level_(level), saved_(std::move(level)) {}

    const EditableLevel& level() const { return level_; }

    void change(EditableLevel next);
    void end_step();

    bool can_undo() const { return !past_.empty() || step_has_changes(); }
    bool can_redo() const { return !future_.empty() && !step_has_changes(); }
    void undo();
    void redo();

    bool unsaved() const { return saved_ != level_; }
    void mark_saved() { saved_ = level_; }
    void mark_unsaved() { saved_.reset(); }

private:
    bool step_has_changes() const { return before_step_ && *before_step_ != level_; }
    void move_between(std::deque<EditableLevel>& from, std::deque<EditableLevel>& to);

    EditableLevel level_;
    std::optional<EditableLevel> saved_;
    std::optional<EditableLevel> before_step_;
    std::deque<EditableLevel> past_;
    std::deque<EditableLevel> future_;
};

}  // namespace snake::editor
