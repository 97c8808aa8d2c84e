#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "formats/level/level.hpp"

namespace snake::editor {

/// A level while it is being drawn: a plain value, which need not be playable.
/// A cell holds at most one thing, and no warp is ever left without its exit.
class EditableLevel {
public:
    explicit EditableLevel(formats::Level level);

    /// An empty board with one start.
    static EditableLevel blank(std::string name);

    formats::Level to_level() const;

    const std::string& name() const { return level_.setup.level_name; }
    const Rules& rules() const { return level_.setup.rules; }
    BoardSize size() const { return rules().board; }

    /// In reading order, which is the order of the seats.
    const std::vector<Start>& starts() const { return level_.setup.starts; }
    const std::vector<Warp>& warps() const { return level_.setup.warps; }

    bool is_wall(Cell cell) const { return walls_[index(cell)]; }
    std::optional<Direction> start_at(Cell cell) const;

    void rename(std::string name) { level_.setup.level_name = std::move(name); }

    /// A new size keeps the top left corner, and drops what no longer fits.
    void set_rules(const Rules& rules);

    /// Passes over starts and warps.
    void add_wall(Cell cell);

    // These take the place of whatever is there.

    /// Returns false, and changes nothing, if every seat has a start already.
    bool add_start(Start start);
    void add_pair(Cell first, Cell second);
    /// Several entries may share an exit.
    void add_warp(Warp warp);

    /// The warps that lead to the cell go too.
    void erase(Cell cell);

    /// About how much memory it takes.
    std::size_t bytes() const;

    bool operator==(const EditableLevel&) const = default;

private:
    int index(Cell cell) const { return cell.y * size().width + cell.x; }
    void sort_by_cell();

    formats::Level level_;  ///< Without its walls.
    std::vector<bool> walls_;
};

}  // namespace snake::editor
