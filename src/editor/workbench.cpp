#include "editor/workbench.hpp"

#include <algorithm>
#include <set>
#include <utility>

namespace snake::editor {

Workbench::Workbench(Plan plan)
    : document_(std::move(plan)),
      cursor_{document_.plan().size().width / 2, document_.plan().size().height / 2} {}

Cell Workbench::on_board(Cell cell) const {
    const auto [width, height] = plan().size();
    return {std::clamp(cell.x, 0, width - 1), std::clamp(cell.y, 0, height - 1)};
}

void Workbench::choose(Tool tool) {
    let_go();
    tool_ = tool;
}

void Workbench::next_mirror() {
    mirror_ =
        mirror_ == Mirror::both ? Mirror::off : static_cast<Mirror>(static_cast<int>(mirror_) + 1);
}

void Workbench::move_to(Cell cell) {
    const Cell from = cursor();
    cursor_ = on_board(cell);
    if (!held_ || cursor_ == from) {
        return;
    }
    if (held_ == Tool::wall || held_ == Tool::eraser) {
        stroke(from, cursor_, *held_);
    } else if (held_ == Tool::start && cursor_ != pressed_at_) {
        place_start({pressed_at_, direction_towards(pressed_at_, cursor_)});
    }
}

void Workbench::press() {
    document_.end_step();
    const Cell cell = cursor();
    held_ = tool_;
    pressed_at_ = cell;
    if (tool_ == Tool::wall || tool_ == Tool::eraser) {
        stroke(cell, cell, tool_);
    } else if (tool_ == Tool::start) {
        place_start({cell, clockwise(plan().start_at(cell).value_or(Direction::up))});
    } else if (tool_ == Tool::random) {
        place_warp(cell, std::nullopt);
    } else if (anchor_) {
        join(*anchor_);
    } else {
        anchor_ = cell;
    }
}

void Workbench::press_eraser() {
    const bool cancels = anchor_.has_value();
    let_go();
    if (!cancels) {
        held_ = Tool::eraser;
        stroke(cursor(), cursor(), Tool::eraser);
    }
}

void Workbench::release() {
    if (held_ && anchor_ && anchor_ != cursor()) {
        join(*anchor_);
    }
    held_.reset();
    document_.end_step();
}

void Workbench::let_go() {
    anchor_.reset();
    release();
}

bool Workbench::refused_a_start() {
    return std::exchange(refused_a_start_, false);
}

void Workbench::join(Cell anchor) {
    anchor_.reset();
    if (tool_ == Tool::line) {
        stroke(anchor, cursor(), Tool::wall);
    } else if (anchor != cursor()) {
        place_warp(anchor, cursor());
    }
}

void Workbench::stroke(Cell from, Cell to, Tool tool) {
    Plan next = plan();
    for (const Reflection& reflect : reflections(mirror_, next.size())) {
        for (const Cell cell : line_between(from, to)) {
            if (tool == Tool::wall) {
                next.add_wall(reflect(cell));
            } else {
                next.erase(reflect(cell));
            }
        }
    }
    document_.change(std::move(next));
}

void Workbench::place_start(Start start) {
    Plan next = plan();
    std::set<Cell> used;
    for (const Reflection& reflect : reflections(mirror_, next.size())) {
        const Start image{reflect(start.head), reflect(start.heading)};
        if (used.insert(image.head).second && !next.add_start(image)) {
            refused_a_start_ = true;
            return;
        }
    }
    document_.change(std::move(next));
}

void Workbench::place_warp(Cell entry, std::optional<Cell> exit) {
    Plan next = plan();
    std::set<Cell> used;
    for (const Reflection& reflect : reflections(mirror_, next.size())) {
        const Cell first = reflect(entry);
        const Cell second = reflect(exit.value_or(entry));
        if (used.contains(first) || used.contains(second)) {
            continue;
        }
        used.insert({first, second});
        if (tool_ == Tool::pair) {
            next.add_pair(first, second);
        } else {
            next.add_warp({first, exit ? std::optional(second) : std::nullopt});
        }
    }
    document_.change(std::move(next));
}

}  // namespace snake::editor
