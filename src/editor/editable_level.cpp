#include "editor/editable_level.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "snake/queries.hpp"

namespace snake::editor {

EditableLevel::EditableLevel(formats::Level level)
    : level_(std::move(level)), walls_(size().area()) {
    for (const Cell wall : std::exchange(level_.setup.walls, {})) {
        walls_[index(wall)] = true;
    }
    sort_by_cell();
}

EditableLevel EditableLevel::blank(std::string name) {
    return EditableLevel(
        {{.rules = {.board = {24, 16}, .edges = Edges::walls, .step_ms = speed_level_ms[2]},
          .starts = {{{5, 8}, Direction::right}},
          .level_name = std::move(name)}});
}

formats::Level EditableLevel::to_level() const {
    formats::Level whole = level_;
    for (int y = 0; y < size().height; ++y) {
        for (int x = 0; x < size().width; ++x) {
            if (is_wall({x, y})) {
                whole.setup.walls.push_back({x, y});
            }
        }
    }
    return whole;
}

std::optional<Direction> EditableLevel::start_at(Cell cell) const {
    const auto start = std::ranges::find(starts(), cell, &Start::head);
    return start == starts().end() ? std::nullopt : std::optional(start->heading);
}

void EditableLevel::set_rules(const Rules& rules) {
    formats::Level next = to_level();
    Setup& setup = next.setup;
    const auto outside = [&rules](Cell cell) { return !rules.board.contains(cell); };
    setup.rules = rules;
    std::erase_if(setup.walls, outside);
    std::erase_if(setup.starts, [&](const Start& start) { return outside(start.head); });
    std::erase_if(setup.warps, [&](const Warp& warp) {
        return outside(warp.entry) || outside(warp.exit.value_or(warp.entry));
    });
    *this = EditableLevel(std::move(next));
}

void EditableLevel::add_wall(Cell cell) {
    const auto uses_cell = [cell](const Warp& warp) {
        return warp.entry == cell || warp.exit == cell;
    };
    if (!start_at(cell) && std::ranges::none_of(warps(), uses_cell)) {
        walls_[index(cell)] = true;
    }
}

bool EditableLevel::add_start(Start start) {
    if (std::ssize(starts()) >= max_seats && !start_at(start.head)) {
        return false;
    }
    erase(start.head);
    level_.setup.starts.push_back(start);
    sort_by_cell();
    return true;
}

void EditableLevel::add_pair(Cell first, Cell second) {
    erase(first);
    erase(second);
    level_.setup.warps.push_back({first, second});
    level_.setup.warps.push_back({second, first});
    sort_by_cell();
}

void EditableLevel::add_warp(Warp warp) {
    erase(warp.entry);
    if (const auto exit = warp.exit) {
        const bool is_entry = std::ranges::count(warps(), *exit, &Warp::entry) > 0;
        if (is_entry || is_wall(*exit) || start_at(*exit)) {
            erase(*exit);
        }
    }
    level_.setup.warps.push_back(warp);
    sort_by_cell();
}

void EditableLevel::erase(Cell cell) {
    walls_[index(cell)] = false;
    std::erase_if(level_.setup.starts, [cell](const Start& start) { return start.head == cell; });
    std::erase_if(level_.setup.warps,
                  [cell](const Warp& warp) { return warp.entry == cell || warp.exit == cell; });
}

std::size_t EditableLevel::bytes() const {
    return sizeof(EditableLevel) + walls_.size() / CHAR_BIT + warps().size() * sizeof(Warp) +
           starts().size() * sizeof(Start);
}

void EditableLevel::sort_by_cell() {
    std::ranges::sort(level_.setup.starts, {},
                      [this](const Start& start) { return index(start.head); });
    std::ranges::sort(level_.setup.warps, {},
                      [this](const Warp& warp) { return index(warp.entry); });
}

}  // namespace snake::editor
