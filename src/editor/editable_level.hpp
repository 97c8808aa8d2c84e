#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "editor/level_settings.hpp"
#include "editor/shapes.hpp"

namespace snake::editor {

/// A level while it is being drawn: a plain value, which need not be playable.
/// A cell holds at most one thing, which may lie on a mark unless it is a wall or a warp. No warp
/// is ever left without its exit.
class EditableLevel {
public:
    explicit EditableLevel(formats::Level level);

    /// An empty board with one start.
    static EditableLevel blank(std::string name);

    formats::Level to_level() const;

    const std::string& name() const { return level_.setup.level_name; }
    const Rules& rules() const { return level_.setup.rules; }
    BoardSize size() const { return rules().board; }
    std::optional<Scenery> scenery() const { return level_.setup.scenery; }
    LevelSettings settings() const;

    /// In reading order, which is the order of the seats.
    const std::vector<Start>& starts() const { return level_.setup.starts; }
    const std::vector<Warp>& warps() const { return level_.setup.warps; }
    /// By cell, and a thing before the mark under it.
    const std::vector<Placed>& placed() const { return level_.setup.placed; }

    bool is_wall(Cell cell) const { return walls_[index(cell)]; }
    bool is_warp(Cell cell) const;
    std::optional<Direction> start_at(Cell cell) const;
    std::span<const Placed> placed_at(Cell cell) const;

    /// Of a food, or 0 if none is numbered.
    int highest_number() const;
    /// Those that act on what is placed, and can clash with another.
    Modes modes_of_placed() const { return highest_number() > 0 ? Modes{Mode::tally} : Modes{}; }

    void rename(std::string name) { level_.setup.level_name = std::move(name); }

    /// They are first `suited_to_goal`. A new size keeps the top left corner, and drops what no
    /// longer fits.
    void apply(LevelSettings settings);

    /// Passes over all else.
    void add_wall(Cell cell);

    // These take the place of whatever cannot share the cell with them.

    /// Returns false, and changes nothing, if every seat has a start already.
    bool add_start(Start start);
    void add_pair(Cell first, Cell second);
    /// Several entries may share an exit.
    void add_warp(Warp warp);
    /// Returns false, and changes nothing, if the level has no room for one more.
    bool place(Placed thing);

    /// The warps that lead to the cell go too.
    void erase(Cell cell);
    /// The same, but a mark stays if something lay on it.
    void erase_topmost(Cell cell);

    /// Moves all that is in the region, each end of a warp by itself. It must stay on the board.
    void move(Region region, Offset offset);

    /// Numbers the numbered food from 1, in the order that it has.
    void renumber();

    /// Whether the two differ only in their labels and their par, and in whether the seed is kept.
    bool plays_like(const EditableLevel& other) const;

    /// About how much memory it takes.
    std::size_t bytes() const;

    bool operator==(const EditableLevel&) const = default;

private:
    int index(Cell cell) const { return cell.y * size().width + cell.x; }
    void sort_by_cell();
    void erase_all_but_a_mark(Cell cell);
    void erase_warps_at(Cell cell);
    void erase_placed_at(Cell cell);
    void resize(BoardSize board);
    void land_warps(std::span<const Warp> lifted, Region region, Offset offset);

    formats::Level level_;  ///< Without its walls.
    std::vector<bool> walls_;
};

}  // namespace snake::editor
