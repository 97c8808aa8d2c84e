#include "desktop/app_window.hpp"

#include <algorithm>
#include <csignal>

#include <X11/Xlib.h>

#include "desktop/compositor.hpp"
#include "desktop/wait.hpp"

namespace snake::desktop {
namespace {

constexpr long from_the_user = 2;

/// Xlib hands 32-bit items over as longs, and text as chars.
template <typename Item>
std::vector<Item> property(Display* display, Window window, const char* name) {
    constexpr long most_words = 1 << 20;
    Atom type = None;
    int format = 0;
    unsigned long count = 0;
    unsigned long unread = 0;
    unsigned char* data = nullptr;
    XGetWindowProperty(display, window, XInternAtom(display, name, False), 0, most_words, False,
                       AnyPropertyType, &type, &format, &count, &unread, &data);
    const std::unique_ptr<Item, int (*)(void*)> items(reinterpret_cast<Item*>(data), XFree);
    return {items.get(), items.get() + count};
}

Window active_window(Display* display) {
    const auto ids = property<Window>(display, DefaultRootWindow(display), "_NET_ACTIVE_WINDOW");
    // The property outlives the last window, and the next program may reuse the id for a hidden
    // one.
    XWindowAttributes attributes{};
    const bool shown = !ids.empty() &&
                       XGetWindowAttributes(display, ids.front(), &attributes) != 0 &&
                       attributes.map_state == IsViewable;
    return shown ? ids.front() : None;
}

}  // namespace

AppWindow::AppWindow(const Desktop& desktop, Process& owner)
    : desktop_(desktop), owner_(owner), display_(desktop.display()) {
    wait_for("a window", [&] {
        owner.require_running();
        id_ = active_window(display_);
        return id_ != None && size() != Size{};
    });
}

void AppWindow::follow_replacement() {
    if (size() == Size{}) {
        id_ = active_window(display_);
    }
}

std::string AppWindow::title() const {
    const auto text = property<char>(display_, id_, "_NET_WM_NAME");
    return {text.begin(), text.end()};
}

Area AppWindow::area() const {
    if (const Compositor* compositor = desktop_.compositor()) {
        return compositor->find_window().value_or(Area{});
    }
    XWindowAttributes attributes{};
    XGetWindowAttributes(display_, id_, &attributes);
    return {{}, {attributes.width, attributes.height}};
}

int AppWindow::scale() const {
    return desktop_.compositor() != nullptr ? Compositor::scale : 1;
}

Size AppWindow::size() const {
    const Size pixels = area().size;
    return {pixels.width / scale(), pixels.height / scale()};
}

Point AppWindow::on_screen(Point inside) const {
    const Point corner = area().corner;
    Point point;
    Window child = None;
    XTranslateCoordinates(display_, id_, DefaultRootWindow(display_), corner.x + inside.x * scale(),
                          corner.y + inside.y * scale(), &point.x, &point.y, &child);
    return point;
}

std::vector<long> AppWindow::icon() const {
    return property<long>(display_, id_, "_NET_WM_ICON");
}

bool AppWindow::has_focus() const {
    return active_window(display_) == id_;
}

void AppWindow::resize(Size size) const {
    XMoveResizeWindow(display_, id_, 0, 0, size.width, size.height);
    XSync(display_, False);
}

void AppWindow::minimise() const {
    XIconifyWindow(display_, id_, DefaultScreen(display_));
    XSync(display_, False);
}

void AppWindow::maximise() const {
    if (desktop_.compositor() != nullptr) {
        desktop_.hold(Key::super);
        desktop_.hold(Key::shift);
        desktop_.press(Key::m);
        desktop_.release(Key::shift);
        desktop_.release(Key::super);
        return;
    }
    constexpr long add = 1;
    const auto atom = [this](const char* name) {
        return static_cast<long>(XInternAtom(display_, name, False));
    };
    ask_window_manager("_NET_WM_STATE", {add, atom("_NET_WM_STATE_MAXIMIZED_HORZ"),
                                         atom("_NET_WM_STATE_MAXIMIZED_VERT"), from_the_user});
}

void AppWindow::activate() const {
    ask_window_manager("_NET_ACTIVE_WINDOW", {from_the_user});
    wait_for("the focus", [this] { return has_focus(); });
    if (desktop_.compositor() != nullptr) {
        // Weston, back from losing X's focus, often gives its own to no window. Its switcher does.
        desktop_.hold(Key::super);
        desktop_.press(Key::tab);
        desktop_.release(Key::super);
    }
}

void AppWindow::close() const {
    if (desktop_.compositor() != nullptr) {
        owner_.signal(SIGTERM);
    } else {
        ask_window_manager("_NET_CLOSE_WINDOW", {from_the_user});
    }
}

void AppWindow::ask_window_manager(const char* request, const std::vector<long>& data) const {
    XEvent event{};
    event.xclient.type = ClientMessage;
    event.xclient.window = id_;
    event.xclient.message_type = XInternAtom(display_, request, False);
    event.xclient.format = 32;
    std::ranges::copy(data, event.xclient.data.l);
    XSendEvent(display_, DefaultRootWindow(display_), False,
               SubstructureRedirectMask | SubstructureNotifyMask, &event);
    XSync(display_, False);
}

}  // namespace snake::desktop
