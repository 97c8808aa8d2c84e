#pragma once

#include "screens/editor/camera.hpp"
#include "screens/editor/toolbar.hpp"
#include "ui/bindings.hpp"

namespace snake::screens {

/// What the mouse, the keyboard and a pad do to the drawing tools and the toolbar.
class EditorControls {
public:
    EditorControls(editor::DrawingTools& tools, Camera& camera, const ui::KeyMap& keys)
        : tools_(tools), camera_(camera), keys_(keys) {}

    /// The button that the input presses, if any.
    std::optional<EditorCommand> take(const ui::Input& input);

    /// As last drawn, which is what the player points at.
    void set_toolbar(const ToolbarLayout& toolbar) { toolbar_ = toolbar; }

    std::optional<EditorCommand> pointed() const { return pointed_; }
    bool in_toolbar() const { return in_toolbar_; }

private:
    std::optional<EditorCommand> take_key(const ui::KeyPress& press);
    std::optional<EditorCommand> take_pad(const ui::PadPress& press);
    std::optional<EditorCommand> take_in_toolbar(const ui::Input& input);
    std::optional<EditorCommand> take_pointer(const ui::Input& input);
    void take_release(const ui::Input& input);

    /// Returns whether the point is on a cell in view.
    bool point_at(gfx::Point at, bool dragging);
    void move_cursor(Direction direction, int distance);
    void focus_toolbar(bool focused);

    editor::DrawingTools& tools_;
    Camera& camera_;
    const ui::KeyMap& keys_;
    ToolbarLayout toolbar_{};
    std::optional<EditorCommand> pointed_;
    bool in_toolbar_ = false;
    bool dragging_ = false;  ///< The mouse holds the tool, and no key or pad.
};

}  // namespace snake::screens
