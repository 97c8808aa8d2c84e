#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "editor/undo_history.hpp"

namespace snake::editor {

/// From one cell to the other, both included. Each shares a side with the next, so a wall along
/// them has no gap.
std::vector<Cell> line_between(Cell from, Cell to);

enum class Mirror : std::uint8_t { off, left_right, top_bottom, both };

struct Reflection {
    BoardSize board;
    bool swaps_sides = false;
    bool swaps_ends = false;  ///< The top and the bottom.

    Cell operator()(Cell cell) const;
    Direction operator()(Direction direction) const;
};

/// The first changes nothing.
std::vector<Reflection> reflections(Mirror mirror, BoardSize board);

enum class Tool : std::uint8_t { wall, line, eraser, start, pair, one_way, random };

inline constexpr int tool_count = 7;

/// The editor's tools, at work on a level. Every device uses them in the same way: it moves the
/// cursor, presses and releases. What has two ends takes either a drag or two presses.
class DrawingTools {
public:
    explicit DrawingTools(EditableLevel level);

    UndoHistory& history() { return history_; }
    const UndoHistory& history() const { return history_; }
    const EditableLevel& level() const { return history_.level(); }

    Tool tool() const { return tool_; }
    Mirror mirror() const { return mirror_; }
    Cell cursor() const { return on_board(cursor_); }

    /// The first end of a line or a warp, while the second is awaited.
    std::optional<Cell> anchor() const { return anchor_; }

    /// Whether moving the cursor would draw.
    bool held() const { return held_.has_value(); }

    void choose(Tool tool);
    void next_mirror();

    /// A cell off the board counts as the nearest on it.
    void move_to(Cell cell);
    void press();
    /// Erases until the release, whatever the tool. While there is an anchor it only drops that.
    void press_eraser();
    void release();

    /// Ends the stroke, and drops the anchor.
    void cancel();

    /// Whether a start was one too many, since the last call.
    bool refused_a_start();

private:
    Cell on_board(Cell cell) const;
    void stroke(Cell from, Cell to, Tool tool);
    void place_start(Start start);
    void place_warp(Cell entry, std::optional<Cell> exit);
    void join(Cell anchor);

    UndoHistory history_;
    Tool tool_ = Tool::wall;
    Mirror mirror_ = Mirror::off;
    Cell cursor_;
    Cell pressed_at_;
    std::optional<Cell> anchor_;
    std::optional<Tool> held_;
    bool refused_a_start_ = false;
};

}  // namespace snake::editor
