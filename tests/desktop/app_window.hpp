#pragma once

#include <string>
#include <vector>

#include "desktop/desktop.hpp"

namespace snake::desktop {

/// A program's window, handled as a player handles it: through the window manager.
/// On Wayland the X window is Weston's, so `title`, `icon`, `resize` and `minimise` are of no use.
class AppWindow {
public:
    /// Waits until `owner`, the only program on the desktop, has a window with the focus.
    AppWindow(const Desktop& desktop, Process& owner);

    unsigned long id() const { return id_; }
    _XDisplay* display() const { return display_; }

    /// Moves on to the focused window if this one is gone: SDL replaces a window to add OpenGL.
    void follow_replacement();

    std::string title() const;

    /// The pixels of the X window that show this one, and how many of them make a point.
    Area area() const;
    int scale() const;

    /// In points.
    Size size() const;
    Point on_screen(Point inside) const;

    std::vector<long> icon() const;
    bool has_focus() const;

    void resize(Size size) const;
    void minimise() const;
    void maximise() const;

    /// Restores the window and waits until it has the focus.
    void activate() const;

    /// As the close button does. On Wayland it is SIGTERM, of which SDL makes the same event.
    void close() const;

private:
    void ask_window_manager(const char* request, const std::vector<long>& data) const;

    const Desktop& desktop_;
    const Process& owner_;
    _XDisplay* display_;
    unsigned long id_ = 0;
};

}  // namespace snake::desktop
