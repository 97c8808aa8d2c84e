#pragma once

#include <string>
#include <vector>

#include "desktop/desktop.hpp"

namespace snake::desktop {

/// A program's window, handled as a player handles it: through the window manager.
class AppWindow {
public:
    /// Waits until `owner`, the only program on the desktop, has a window with the focus.
    AppWindow(const Desktop& desktop, Process& owner);

    unsigned long id() const { return id_; }
    _XDisplay* display() const { return display_; }

    /// Moves on to the focused window if this one is gone: SDL replaces a window to add OpenGL.
    void follow_replacement();

    std::string title() const;
    Size size() const;
    Point on_screen(Point inside) const;
    std::vector<long> icon() const;
    bool has_focus() const;

    void resize(Size size) const;
    void minimise() const;
    void maximise() const;

    /// Restores the window and waits until it has the focus.
    void activate() const;

    /// As the close button does.
    void close() const;

private:
    void ask_window_manager(const char* request, const std::vector<long>& data) const;

    _XDisplay* display_;
    unsigned long id_ = 0;
};

}  // namespace snake::desktop
