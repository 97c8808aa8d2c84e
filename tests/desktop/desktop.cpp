#include "desktop/desktop.hpp"

#include <chrono>
#include <stdexcept>
#include <thread>

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <fmt/format.h>

namespace snake::desktop {
namespace {

Command server_command() {
    const std::string screen = fmt::format("{}x{}x24", screen_size.width, screen_size.height);
    return {{"Xvfb", "-displayfd", "1", "-screen", "0", screen, "-noreset", "-nolisten", "tcp"}};
}

/// Xlib's own handler would end the program whenever a window closes while we ask about it.
int ignore_error(Display* /*display*/, XErrorEvent* /*error*/) {
    return 0;
}

}  // namespace

Desktop::Desktop()
    : server_(server_command()),
      name_(fmt::format(":{}", server_.first_line())),
      window_manager_(host({{"openbox", "--sm-disable", "--startup", "echo ready"}})),
      display_(connect()) {
    XSetErrorHandler(ignore_error);
    window_manager_.first_line();
    // The pointer starts in the middle, where it would be part of every picture.
    XTestFakeMotionEvent(display(), 0, screen_size.width - 1, screen_size.height - 1, CurrentTime);
    // The first press switches X to the simulated keyboard, which then keeps any layout it is
    // given.
    press(Key::shift);
}

void Desktop::Disconnect::operator()(Display* display) const {
    XCloseDisplay(display);
}

Desktop::Connection Desktop::connect() const {
    Connection connection(XOpenDisplay(name_.c_str()));
    if (!connection) {
        throw std::runtime_error("cannot open display " + name_ + ":\n" + server_.errors());
    }
    return connection;
}

Command Desktop::host(Command command) const {
    command.environment.insert({{"DISPLAY", name_},
                                {"HOME", home_.path()},
                                {"XDG_RUNTIME_DIR", home_.path()},
                                {"DBUS_SESSION_BUS_ADDRESS", "disabled:"},
                                {"LANG", "C.UTF-8"},
                                {"SDL_AUDIODRIVER", "dummy"}});
    for (const char* name :
         {"WAYLAND_DISPLAY", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XMODIFIERS",
          "SESSION_MANAGER", "SDL_VIDEODRIVER", "SDL_RENDER_DRIVER", "QT_QPA_PLATFORM", "LANGUAGE",
          "LC_ALL", "LC_MESSAGES"}) {
        command.environment.emplace(name, std::nullopt);
    }
    return command;
}

void Desktop::hold(Key key) const {
    XTestFakeKeyEvent(display(), static_cast<unsigned>(key), True, CurrentTime);
    XSync(display(), False);
}

void Desktop::release(Key key) const {
    XTestFakeKeyEvent(display(), static_cast<unsigned>(key), False, CurrentTime);
    XSync(display(), False);
}

void Desktop::press(Key key) const {
    XTestFakeKeyEvent(display(), static_cast<unsigned>(key), True, CurrentTime);
    release(key);
    // SDL takes a press within 2 ms of that key's release for an auto-repeat.
    std::this_thread::sleep_for(std::chrono::milliseconds(3));
}

void Desktop::click(Point at, Button button) const {
    XTestFakeMotionEvent(display(), 0, at.x, at.y, CurrentTime);
    XTestFakeButtonEvent(display(), static_cast<unsigned>(button), True, CurrentTime);
    XTestFakeButtonEvent(display(), static_cast<unsigned>(button), False, CurrentTime);
    XSync(display(), False);
}

void Desktop::set_layout(const std::string& layout) const {
    const Outcome outcome = run(host({{"setxkbmap", layout}}));
    if (outcome.exit_code != 0) {
        throw std::runtime_error("cannot set the layout " + layout + ":\n" + outcome.errors);
    }
}

std::string Desktop::symbol(Key key) const {
    // A connection remembers the first layout that it saw.
    const char* name =
        XKeysymToString(XkbKeycodeToKeysym(connect().get(), static_cast<KeyCode>(key), 0, 0));
    return name != nullptr ? name : "";
}

void Desktop::open_other_window() const {
    XMapWindow(display(),
               XCreateSimpleWindow(display(), DefaultRootWindow(display()), 0, 0, 40, 40, 0, 0, 0));
    XSync(display(), False);
}

}  // namespace snake::desktop
