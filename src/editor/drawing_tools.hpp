#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "editor/tool.hpp"
#include "editor/undo_history.hpp"

namespace snake::editor {

/// What a level can have only so many of.
enum class Limit : std::uint8_t { starts, things, numbers };

/// The editor's tools, at work on a level. Every device uses them in the same way: it moves the
/// cursor, presses and releases. What has two ends takes either a drag or two presses.
class DrawingTools {
public:
    explicit DrawingTools(EditableLevel level);

    UndoHistory& history() { return history_; }
    const UndoHistory& history() const { return history_; }
    const EditableLevel& level() const { return history_.level(); }

    Tool tool() const { return tool_; }
    /// What a rectangle or a fill paints with: the last tool that was chosen of those that can.
    Tool paint() const { return paint_; }
    Mirror mirror() const { return mirror_; }
    Cell cursor() const { return on_board(cursor_); }

    /// The first end of a line, a warp, a rectangle or a selection, while the second is awaited.
    std::optional<Cell> anchor() const { return anchor_; }
    /// The cells of the line or the rectangle from there to the cursor.
    std::vector<Cell> shape() const;

    /// What the move tool has selected, where it now lies.
    std::optional<Region> selection() const { return selection_; }
    /// Whether the selection follows the cursor.
    bool carrying() const { return carried_.has_value(); }

    /// Whether moving the cursor would draw.
    bool held() const { return held_.has_value(); }

    void choose(Tool tool);
    void next_mirror();

    /// A cell off the board counts as the nearest on it.
    void move_to(Cell cell);
    void press();
    /// Erases until the release, whatever the tool, unless there is something to `back_out` of.
    void press_eraser();
    void release();

    /// Ends the stroke, and drops the anchor and the selection.
    void cancel();
    /// The same, but what is carried goes back. Returns whether there was an anchor or a selection.
    bool back_out();

    /// The limit that has kept something off the board since the last call.
    std::optional<Limit> take_refusal();

private:
    /// A selection on its way. Each move is made afresh, so that what it passes over is unharmed.
    struct Carried {
        EditableLevel level;
        Region region;
    };

    enum class Touch : std::uint8_t { replacing, sparing };

    Cell on_board(Cell cell) const;
    void commit(EditableLevel next);
    void cover(std::span<const Cell> cells, Tool paint, Touch touch);
    void erase_topmost();
    void place_start(Start start);
    void place_one(Placed thing);
    void place_warp(Cell entry, std::optional<Cell> exit);
    void aim(Direction direction);
    Direction next_aim() const;
    void join(Cell anchor);
    void carry(const Carried& carried);

    UndoHistory history_;
    Tool tool_ = Tool::wall;
    Tool paint_ = Tool::wall;
    Mirror mirror_ = Mirror::off;
    Cell cursor_;
    Cell pressed_at_;
    std::optional<Cell> anchor_;
    std::optional<Tool> held_;
    std::optional<Region> selection_;
    std::optional<Carried> carried_;
    std::optional<Limit> refusal_;
};

}  // namespace snake::editor
