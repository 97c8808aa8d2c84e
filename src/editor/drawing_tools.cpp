#include "editor/drawing_tools.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

namespace snake::editor {
namespace {

/// The direction that is closest to the way from one cell to another.
Direction direction_towards(Cell from, Cell to) {
    if (std::abs(to.x - from.x) >= std::abs(to.y - from.y)) {
        return to.x < from.x ? Direction::left : Direction::right;
    }
    return to.y < from.y ? Direction::up : Direction::down;
}

}  // namespace

std::vector<Cell> line_between(Cell from, Cell to) {
    const int width = std::abs(to.x - from.x);
    const int height = std::abs(to.y - from.y);
    std::vector<Cell> cells{from};
    for (int across = 0, along = 0; across < width || along < height;) {
        // Whichever border of the cell the true line crosses first.
        if ((2 * across + 1) * height < (2 * along + 1) * width) {
            ++across;
        } else {
            ++along;
        }
        cells.push_back({from.x + (to.x < from.x ? -across : across),
                         from.y + (to.y < from.y ? -along : along)});
    }
    return cells;
}

Cell Reflection::operator()(Cell cell) const {
    return {swaps_sides ? board.width - 1 - cell.x : cell.x,
            swaps_ends ? board.height - 1 - cell.y : cell.y};
}

Direction Reflection::operator()(Direction direction) const {
    const bool sideways = direction == Direction::left || direction == Direction::right;
    return (sideways ? swaps_sides : swaps_ends) ? opposite(direction) : direction;
}

std::vector<Reflection> reflections(Mirror mirror, BoardSize board) {
    switch (mirror) {
        case Mirror::off: return {{board}};
        case Mirror::left_right: return {{board}, {board, true, false}};
        case Mirror::top_bottom: return {{board}, {board, false, true}};
        case Mirror::both: break;
    }
    return {{board}, {board, true, false}, {board, false, true}, {board, true, true}};
}

DrawingTools::DrawingTools(EditableLevel level)
    : history_(std::move(level)),
      cursor_{history_.level().size().width / 2, history_.level().size().height / 2} {}

Cell DrawingTools::on_board(Cell cell) const {
    const auto [width, height] = level().size();
    return {std::clamp(cell.x, 0, width - 1), std::clamp(cell.y, 0, height - 1)};
}

void DrawingTools::choose(Tool tool) {
    cancel();
    tool_ = tool;
}

void DrawingTools::next_mirror() {
    mirror_ =
        mirror_ == Mirror::both ? Mirror::off : static_cast<Mirror>(static_cast<int>(mirror_) + 1);
}

void DrawingTools::move_to(Cell cell) {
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

void DrawingTools::press() {
    history_.end_step();
    const Cell cell = cursor();
    held_ = tool_;
    pressed_at_ = cell;
    if (tool_ == Tool::wall || tool_ == Tool::eraser) {
        stroke(cell, cell, tool_);
    } else if (tool_ == Tool::start) {
        place_start({cell, clockwise(level().start_at(cell).value_or(Direction::up))});
    } else if (tool_ == Tool::random) {
        place_warp(cell, std::nullopt);
    } else if (anchor_) {
        join(*anchor_);
    } else {
        anchor_ = cell;
    }
}

void DrawingTools::press_eraser() {
    const bool cancels = anchor_.has_value();
    cancel();
    if (!cancels) {
        held_ = Tool::eraser;
        stroke(cursor(), cursor(), Tool::eraser);
    }
}

void DrawingTools::release() {
    if (held_ && anchor_ && anchor_ != cursor()) {
        join(*anchor_);
    }
    held_.reset();
    history_.end_step();
}

void DrawingTools::cancel() {
    anchor_.reset();
    release();
}

bool DrawingTools::refused_a_start() {
    return std::exchange(refused_a_start_, false);
}

void DrawingTools::join(Cell anchor) {
    anchor_.reset();
    if (tool_ == Tool::line) {
        stroke(anchor, cursor(), Tool::wall);
    } else if (anchor != cursor()) {
        place_warp(anchor, cursor());
    }
}

void DrawingTools::stroke(Cell from, Cell to, Tool tool) {
    EditableLevel next = level();
    for (const Reflection& reflect : reflections(mirror_, next.size())) {
        for (const Cell cell : line_between(from, to)) {
            if (tool == Tool::wall) {
                next.add_wall(reflect(cell));
            } else {
                next.erase(reflect(cell));
            }
        }
    }
    history_.change(std::move(next));
}

void DrawingTools::place_start(Start start) {
    EditableLevel next = level();
    std::set<Cell> used;
    for (const Reflection& reflect : reflections(mirror_, next.size())) {
        const Start image{reflect(start.head), reflect(start.heading)};
        if (used.insert(image.head).second && !next.add_start(image)) {
            refused_a_start_ = true;
            return;
        }
    }
    history_.change(std::move(next));
}

void DrawingTools::place_warp(Cell entry, std::optional<Cell> exit) {
    EditableLevel next = level();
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
    history_.change(std::move(next));
}

}  // namespace snake::editor
