#pragma once

#include <memory>
#include <string>

#include "desktop/process.hpp"
#include "desktop/temp_folder.hpp"

// Xlib's header stays out of ours, because its macros (None, Bool) break GoogleTest's.
struct _XDisplay;  // NOLINT(bugprone-reserved-identifier)

namespace snake::desktop {

/// A place on the keyboard, as an X key code, named after what a US layout prints there.
enum class Key : unsigned {
    escape = 9,
    backspace = 22,
    tab = 23,
    w = 25,
    r = 27,
    p = 33,
    enter = 36,
    a = 38,
    s = 39,
    d = 40,
    shift = 50,
    m = 58,
    space = 65,
    keypad_8 = 80,
    f11 = 95,
    up = 111,
    left = 113,
    right = 114,
    down = 116,
    super = 133,
};

enum class Button : unsigned { left = 1, right = 3 };

struct Point {
    int x = 0;
    int y = 0;
};

struct Size {
    int width = 0;
    int height = 0;

    bool operator==(const Size&) const = default;
};

struct Area {
    Point corner;
    Size size;
};

/// Of the desktop without Wayland.
inline constexpr Size screen_size{1920, 1200};

/// Whether the environment has `SNAKE_DESKTOP=wayland`.
bool is_wayland();

class Compositor;

/// A private X server with a window manager, a keyboard, a mouse and an empty home folder.
/// If `is_wayland`, programs run in a Wayland compositor on top of it.
class Desktop {
public:
    Desktop();
    ~Desktop();
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;

    /// The screen's size in points.
    static Size screen();

    /// Adds what makes `command` run here, and keeps it from the user's own session and files.
    Command host(Command command) const;

    void hold(Key key) const;
    void release(Key key) const;
    void press(Key key) const;

    void move_pointer(Point to) const;

    /// Moves the pointer to a place on the screen, and clicks there.
    void click(Point at, Button button = Button::left) const;

    /// Takes a name that `setxkbmap` knows.
    void set_layout(const std::string& layout) const;

    /// X's name for what a key prints in the present layout.
    std::string symbol(Key key) const;

    /// Opens a small empty window, which takes the focus.
    void open_other_window() const;

    _XDisplay* display() const { return display_.get(); }
    const Process& server() const { return server_; }

    /// Null unless `is_wayland`.
    const Compositor* compositor() const { return compositor_.get(); }

private:
    struct Disconnect {
        void operator()(_XDisplay* display) const;
    };
    using Connection = std::unique_ptr<_XDisplay, Disconnect>;

    Connection connect() const;
    Command host_on_x11(Command command) const;

    TempFolder home_;
    Process server_;
    std::string name_;
    Process window_manager_;
    Connection display_;
    std::unique_ptr<Compositor> compositor_;
};

}  // namespace snake::desktop
