#include "editor/document.hpp"

#include <functional>
#include <numeric>
#include <utility>

namespace snake::editor {

void Document::change(Plan next) {
    if (!before_step_) {
        before_step_ = plan_;
    }
    plan_ = std::move(next);
}

void Document::end_step() {
    std::optional<Plan> before = std::exchange(before_step_, std::nullopt);
    if (!before || *before == plan_) {
        return;
    }
    future_.clear();
    past_.push_back(std::move(*before));
    std::size_t bytes = std::transform_reduce(past_.begin(), past_.end(), std::size_t{0},
                                              std::plus{}, std::mem_fn(&Plan::bytes));
    while (bytes > max_history_bytes) {
        bytes -= past_.front().bytes();
        past_.pop_front();
    }
}

void Document::undo() {
    travel(past_, future_);
}

void Document::redo() {
    travel(future_, past_);
}

void Document::travel(std::deque<Plan>& from, std::deque<Plan>& to) {
    end_step();
    if (!from.empty()) {
        to.push_back(std::exchange(plan_, std::move(from.back())));
        from.pop_back();
    }
}

}  // namespace snake::editor
