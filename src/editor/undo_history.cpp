#include "editor/undo_history.hpp"

#include <functional>
#include <numeric>
#include <utility>

namespace snake::editor {

void UndoHistory::change(EditableLevel next) {
    if (!before_step_) {
        before_step_ = level_;
    }
    level_ = std::move(next);
}

void UndoHistory::end_step() {
    std::optional<EditableLevel> before = std::exchange(before_step_, std::nullopt);
    if (!before || *before == level_) {
        return;
    }
    future_.clear();
    past_.push_back(std::move(*before));
    std::size_t bytes = std::transform_reduce(past_.begin(), past_.end(), std::size_t{0},
                                              std::plus{}, std::mem_fn(&EditableLevel::bytes));
    while (bytes > max_history_bytes) {
        bytes -= past_.front().bytes();
        past_.pop_front();
    }
}

void UndoHistory::undo() {
    move_between(past_, future_);
}

void UndoHistory::redo() {
    move_between(future_, past_);
}

void UndoHistory::move_between(std::deque<EditableLevel>& from, std::deque<EditableLevel>& to) {
    end_step();
    if (!from.empty()) {
        to.push_back(std::exchange(level_, std::move(from.back())));
        from.pop_back();
    }
}

}  // namespace snake::editor
