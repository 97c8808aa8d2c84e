#include "desktop/desktop.hpp"

#include <chrono>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string_view>
#include <thread>
#include <utility>

#include <X11/XKBlib.h>
#include <X11/Xlib.h>
#include <X11/extensions/XTest.h>
#include <fmt/format.h>

#include "desktop/compositor.hpp"

namespace snake::desktop {
namespace {

Size server_size() {
    // Leaves room round Weston, for its frame and for the pointer.
    constexpr int margin = 100;
    return is_wayland() ? Size{Compositor::screen.width * Compositor::scale + margin,
                               Compositor::screen.height * Compositor::scale + margin}
                        : screen_size;
}

Command server_command() {
    const std::string screen = fmt::format("{}x{}x24", server_size().width, server_size().height);
    return {{"Xvfb", "-displayfd", "1", "-screen", "0", screen, "-noreset", "-nolisten", "tcp"}};
}

/// With mouse bindings, Openbox grabs each click and replays it. SDL3 then counts it twice, if it
/// is as short as ours.
Command window_manager_command(const std::filesystem::path& settings) {
    std::ofstream(settings)
        << R"(<openbox_config xmlns="http://openbox.org/3.4/rc"><mouse/></openbox_config>)";
    return {{"openbox", "--sm-disable", "--config-file", settings, "--startup", "echo ready"}};
}

/// Xlib's own handler would end the program whenever a window closes while we ask about it.
int ignore_error(Display* /*display*/, XErrorEvent* /*error*/) {
    return 0;
}

}  // namespace

bool is_wayland() {
    const char* chosen = std::getenv("SNAKE_DESKTOP");
    return chosen != nullptr && std::string_view(chosen) == "wayland";
}

Desktop::Desktop()
    : server_(server_command()),
      name_(fmt::format(":{}", server_.first_line())),
      window_manager_(host_on_x11(window_manager_command(home_.path() / "openbox.xml"))),
      display_(connect()) {
    XSetErrorHandler(ignore_error);
    window_manager_.first_line();
    // The pointer starts in the middle, where it would be part of every picture.
    move_pointer({server_size().width - 1, server_size().height - 1});
    // The first press switches X to the simulated keyboard, which then keeps any layout it is
    // given.
    press(Key::shift);
    if (is_wayland()) {
        compositor_ = std::make_unique<Compositor>(*this);
    }
}

Desktop::~Desktop() = default;

Size Desktop::screen() {
    return is_wayland() ? Compositor::screen : screen_size;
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
    if (compositor_) {
        // Without a frame, all that shows of a window is what the program draws.
        command.environment.insert({{"WAYLAND_DISPLAY", Compositor::socket},
                                    {"DISPLAY", std::nullopt},
                                    {"SDL_VIDEO_WAYLAND_ALLOW_LIBDECOR", "0"}});
    }
    return host_on_x11(std::move(command));
}

Command Desktop::host_on_x11(Command command) const {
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

void Desktop::move_pointer(Point to) const {
    XTestFakeMotionEvent(display(), 0, to.x, to.y, CurrentTime);
    XSync(display(), False);
}

void Desktop::click(Point at, Button button) const {
    move_pointer(at);
    XTestFakeButtonEvent(display(), static_cast<unsigned>(button), True, CurrentTime);
    XTestFakeButtonEvent(display(), static_cast<unsigned>(button), False, CurrentTime);
    XSync(display(), False);
}

void Desktop::set_layout(const std::string& layout) const {
    const Outcome outcome = run(host_on_x11({{"setxkbmap", layout}}));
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
