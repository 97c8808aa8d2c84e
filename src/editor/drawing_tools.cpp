#include "editor/drawing_tools.hpp"

#include <algorithm>
#include <cstdlib>
#include <set>
#include <utility>

#include "editor/consequences.hpp"
#include "editor/level_check.hpp"

namespace snake::editor {
namespace {

/// The direction that is closest to the way from one cell to another.
Direction direction_towards(Cell from, Cell to) {
    if (std::abs(to.x - from.x) >= std::abs(to.y - from.y)) {
        return to.x < from.x ? Direction::left : Direction::right;
    }
    return to.y < from.y ? Direction::up : Direction::down;
}

/// The walls that join the one on `seed`, or else the ground round it as far as walls and doors.
std::vector<Cell> enclosure_of(const EditableLevel& level, Cell seed) {
    const BoardSize size = level.size();
    const auto belongs = [&](Cell cell) {
        return level.is_wall(cell) == level.is_wall(seed) &&
               std::ranges::count(level.placed_at(cell), Placed::Kind::door, &Placed::kind) == 0;
    };
    std::vector<bool> seen(size.area());
    std::vector<Cell> found;
    for (std::vector<Cell> frontier{seed}; !frontier.empty();) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        const int index = cell.y * size.width + cell.x;
        if (!size.contains(cell) || seen[index] || !belongs(cell)) {
            continue;
        }
        seen[index] = true;
        found.push_back(cell);
        for (const Direction way : directions) {
            frontier.push_back(shifted(cell, way));
        }
    }
    return found;
}

/// Whether it would take the place of a start or a warp.
bool meets_a_fixture(const EditableLevel& level, const Placed& thing) {
    return level.is_warp(thing.cell) || (!thing.is_mark() && level.start_at(thing.cell));
}

bool meets_its_like(const EditableLevel& level, const Placed& thing) {
    return level.is_wall(thing.cell) ||
           std::ranges::count(level.placed_at(thing.cell), thing.is_mark(), &Placed::is_mark) > 0;
}

/// The cells of the snakes as a round would begin.
std::set<Cell> bodies_in(const EditableLevel& level) {
    const LevelCheck check(level);
    std::set<Cell> cells;
    for (const Snake& snake : check.lineup.snakes) {
        for (const Segment& segment : snake.body) {
            cells.insert(segment.cell);
        }
    }
    return cells;
}

}  // namespace

DrawingTools::DrawingTools(EditableLevel level)
    : history_(std::move(level)),
      cursor_{history_.level().size().width / 2, history_.level().size().height / 2} {}

Cell DrawingTools::on_board(Cell cell) const {
    const auto [width, height] = level().size();
    return {std::clamp(cell.x, 0, width - 1), std::clamp(cell.y, 0, height - 1)};
}

std::vector<Cell> DrawingTools::shape() const {
    const Cell from = anchor_.value_or(cursor());
    switch (tool_) {
        case Tool::line: return line_between(from, cursor());
        case Tool::rectangle: return Region::between(from, cursor()).outline();
        case Tool::block: return Region::between(from, cursor()).cells();
        default: return {};
    }
}

void DrawingTools::choose(Tool tool) {
    cancel();
    tool_ = tool;
    if (tool == Tool::line || is_paint(tool)) {
        paint_ = tool == Tool::line ? Tool::wall : tool;
    }
}

void DrawingTools::next_mirror() {
    mirror_ =
        mirror_ == Mirror::both ? Mirror::off : static_cast<Mirror>(static_cast<int>(mirror_) + 1);
}

void DrawingTools::move_to(Cell cell) {
    const Cell from = cursor();
    cursor_ = on_board(cell);
    if (cursor_ == from) {
        return;
    }
    if (carried_) {
        carry(*carried_);
    } else if (held_ && is_paint(*held_)) {
        cover(line_between(from, cursor_), *held_, Touch::replacing);
    } else if ((held_ == Tool::start || held_ == Tool::arrow) && cursor_ != pressed_at_) {
        aim(direction_towards(pressed_at_, cursor_));
    }
}

void DrawingTools::press() {
    history_.end_step();
    if (std::exchange(carried_, std::nullopt)) {
        return;
    }
    const Cell cell = cursor();
    held_ = tool_;
    pressed_at_ = cell;
    if (tool_ == Tool::eraser) {
        erase_topmost();
    } else if (is_paint(tool_)) {
        cover({&cell, 1}, tool_, Touch::replacing);
    } else if (tool_ == Tool::start || tool_ == Tool::arrow) {
        aim(next_aim());
    } else if (const auto thing = thing_of(tool_, cell)) {
        place_one(*thing);
    } else if (tool_ == Tool::random) {
        place_warp(cell, std::nullopt);
    } else if (tool_ == Tool::fill) {
        cover(enclosure_of(level(), cell), paint_,
              level().is_wall(cell) ? Touch::replacing : Touch::sparing);
    } else if (selection_ && selection_->contains(cell)) {
        carried_ = {level(), *selection_};
    } else if (anchor_) {
        join(*anchor_);
    } else {
        selection_.reset();
        anchor_ = cell;
    }
}

void DrawingTools::press_eraser() {
    if (!back_out()) {
        held_ = Tool::eraser;
        erase_topmost();
    }
}

void DrawingTools::release() {
    if (held_ && anchor_ && anchor_ != cursor()) {
        join(*anchor_);
    }
    if (held_ && pressed_at_ != cursor()) {
        carried_.reset();
    }
    held_.reset();
    if (!carried_) {
        history_.end_step();
    }
}

void DrawingTools::cancel() {
    anchor_.reset();
    selection_.reset();
    carried_.reset();
    release();
}

bool DrawingTools::back_out() {
    const bool was_busy = anchor_ || selection_;
    if (carried_) {
        history_.change(carried_->level);
    }
    cancel();
    return was_busy;
}

std::optional<Limit> DrawingTools::take_refusal() {
    return std::exchange(refusal_, std::nullopt);
}

void DrawingTools::commit(EditableLevel next) {
    history_.change(with_consequences(level(), std::move(next)));
}

void DrawingTools::join(Cell anchor) {
    if (tool_ == Tool::move) {
        selection_ = Region::between(anchor, cursor());
    } else if (tool_ != Tool::pair && tool_ != Tool::one_way) {
        cover(shape(), paint_, Touch::sparing);
    } else if (anchor != cursor()) {
        place_warp(anchor, cursor());
    }
    anchor_.reset();
}

void DrawingTools::carry(const Carried& carried) {
    const auto [first, last] = carried.region;
    const auto [width, height] = level().size();
    const Offset offset{std::clamp(cursor_.x - pressed_at_.x, -first.x, width - 1 - last.x),
                        std::clamp(cursor_.y - pressed_at_.y, -first.y, height - 1 - last.y)};
    EditableLevel next = carried.level;
    next.move(carried.region, offset);
    history_.change(with_consequences(carried.level, std::move(next)));
    selection_ = {offset(first), offset(last)};
}

void DrawingTools::cover(std::span<const Cell> cells, Tool paint, Touch touch) {
    EditableLevel next = level();
    const bool spares_things = touch == Touch::sparing && thing_of(paint).has_value();
    const std::set<Cell> bodies = spares_things ? bodies_in(next) : std::set<Cell>();
    const auto is_in_the_way = [&](const Placed& thing) {
        return spares_things &&
               (meets_its_like(next, thing) || (!thing.is_mark() && bodies.contains(thing.cell)));
    };
    for (const Reflection& reflect : reflections(mirror_, next.size())) {
        for (const Cell cell : cells) {
            const auto thing = thing_of(paint, reflect(cell));
            if (!thing) {
                paint == Tool::wall ? next.add_wall(reflect(cell)) : next.erase(reflect(cell));
                continue;
            }
            if (!meets_a_fixture(next, *thing) && !is_in_the_way(*thing) && !next.place(*thing)) {
                refusal_ = Limit::things;
                return;
            }
        }
    }
    commit(std::move(next));
}

void DrawingTools::erase_topmost() {
    EditableLevel next = level();
    std::set<Cell> used;
    for (const Reflection& reflect : reflections(mirror_, next.size())) {
        if (used.insert(reflect(cursor())).second) {
            next.erase_topmost(reflect(cursor()));
        }
    }
    commit(std::move(next));
}

Direction DrawingTools::next_aim() const {
    if (tool_ == Tool::start) {
        return clockwise(level().start_at(cursor()).value_or(Direction::up));
    }
    const auto here = level().placed_at(cursor());
    const auto arrow = std::ranges::find(here, Placed::Kind::arrow, &Placed::kind);
    return arrow == here.end() ? Direction::right : clockwise(arrow->direction);
}

void DrawingTools::aim(Direction direction) {
    if (tool_ == Tool::start) {
        place_start({pressed_at_, direction});
    } else {
        place_one({Placed::Kind::arrow, pressed_at_, 0, direction});
    }
}

void DrawingTools::place_one(Placed thing) {
    EditableLevel next = level();
    std::set<Cell> used;
    for (const Reflection& reflect : reflections(mirror_, next.size())) {
        Placed image = thing;
        image.cell = reflect(thing.cell);
        if (tool_ == Tool::arrow) {
            image.direction = reflect(thing.direction);
        } else if (tool_ == Tool::number) {
            image.number = next.highest_number() + 1;
        }
        if (!used.insert(image.cell).second || meets_a_fixture(next, image)) {
            continue;
        }
        if (image.number > max_food_number || !next.place(image)) {
            refusal_ = image.number > max_food_number ? Limit::numbers : Limit::things;
            return;
        }
    }
    commit(std::move(next));
}

void DrawingTools::place_start(Start start) {
    EditableLevel next = level();
    std::set<Cell> used;
    for (const Reflection& reflect : reflections(mirror_, next.size())) {
        const Start image{reflect(start.head), reflect(start.heading)};
        if (used.insert(image.head).second && !next.add_start(image)) {
            refusal_ = Limit::starts;
            return;
        }
    }
    commit(std::move(next));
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
    commit(std::move(next));
}

}  // namespace snake::editor
