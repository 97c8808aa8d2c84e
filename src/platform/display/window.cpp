#include "platform/display/window.hpp"

#include <algorithm>
#include <utility>

#include "platform/display/window_surface.hpp"
#include "platform/input/events.hpp"
#include "platform/input/gamepads.hpp"
#include "platform/sdl.hpp"
#include "platform/system.hpp"

namespace snake::platform {
namespace {

using namespace std::chrono_literals;

/// As `SDL_WaitEventTimeout` takes it.
int milliseconds_until(Time time) {
    const Duration left = std::clamp<Duration>(std::max(time, Time{}) - clock_now(), 0s, 24h);
    return static_cast<int>(std::chrono::ceil<std::chrono::milliseconds>(left).count());
}

void allow_text_input(bool on) {
    if (on) {
        SDL_StartTextInput();
    } else {
        SDL_StopTextInput();
    }
}

/// With no display SDL quietly settles for a driver that shows nothing.
bool is_invisible_fallback() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy") &&
           SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr;
}

bool is_floating(SDL_Window& window) {
    return (SDL_GetWindowFlags(&window) & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED)) == 0;
}

/// SDL's flags miss a full screen that the window manager made, or is slow to end.
gfx::Size screen_size(SDL_Window& window) {
    SDL_Rect screen{};
    SDL_GetDisplayBounds(SDL_GetWindowDisplayIndex(&window), &screen);
    return {screen.w, screen.h};
}

/// Xlib ends the program at any refused request, before the last writes are done, and on a busy
/// desktop SDL's wake-up can reach the server after the window has gone. Hold the result until
/// `SDL_Quit`.
SharedLibrary survive_refused_x_requests() {
    using Handler = int (*)(void* display, void* error);
    const Handler ignore = [](void*, void*) { return 0; };
    return set_error_handler<Handler>("libX11.so.6", "XSetErrorHandler", ignore);
}

}  // namespace

/// SDL's video system, set up for a desktop game, for as long as this lives.
class VideoSystem {
public:
    /// Throws `std::runtime_error` where there is no display.
    VideoSystem() {
        SDL_SetHint(SDL_HINT_APP_NAME, "Snake");
        SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, "1");
        SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
        SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
        if (SDL_Init(SDL_INIT_VIDEO) != 0) {
            fail("cannot open a display");
        }
        if (is_invisible_fallback()) {
            SDL_Quit();
            throw std::runtime_error("cannot open a display: no X11 or Wayland server answers");
        }
    }

    VideoSystem(const VideoSystem&) = delete;
    VideoSystem& operator=(const VideoSystem&) = delete;
    ~VideoSystem() { SDL_Quit(); }

private:
    SharedLibrary xlib_ = survive_refused_x_requests();
};

/// Debounces resizing, to tell a size that the player chose from those that a window only passes
/// through: in a drag, or on its way to and from full screen, where the size and the state change
/// at different times.
class ResizeDebouncer {
public:
    explicit ResizeDebouncer(gfx::Size opened_at) : settled_(opened_at) {}

    void note_resize(Time now) { settles_at_ = now + 300ms; }

    /// When to call `settle`; `Time::max()` if there is no need.
    Time settles_at() const { return settles_at_; }

    void settle(SDL_Window& window) {
        const bool resized = std::exchange(settles_at_, Time::max()) != Time::max();
        gfx::Size size;
        SDL_GetWindowSize(&window, &size.width, &size.height);
        if (resized && is_floating(window) && size != settled_ && size != screen_size(window)) {
            settled_ = size;
            changed_ = true;
        }
    }

    std::optional<gfx::Size> chosen(SDL_Window& window) const {
        return changed_ && is_floating(window) ? std::optional(settled_) : std::nullopt;
    }

private:
    gfx::Size settled_;
    bool changed_ = false;
    Time settles_at_ = Time::max();
};

struct Window::Impl {
    explicit Impl(gfx::Size points) : surface(points) {}

    VideoSystem video;
    WindowSurface surface;
    ResizeDebouncer resizes{surface.points()};
    Uint32 wake_event = SDL_RegisterEvents(1);
    Gamepads gamepads{[this] { wake(); }};
    Time last_frame;
    float density = 1;  ///< Of the frame that the player is pointing at.
    bool has_presented = false;
    bool wants_text = false;

    void wake() const {
        SDL_Event event{};
        event.type = wake_event;
        SDL_PushEvent(&event);
    }

    /// Deals with an event that concerns the window itself, and returns whether to draw again.
    bool handle_own_event(const SDL_Event& event) {
        switch (event.type) {
            case SDL_RENDER_TARGETS_RESET:
            case SDL_RENDER_DEVICE_RESET: surface.recover_device(); return true;
            case SDL_QUIT: resizes.settle(surface.window()); return true;
            case SDL_WINDOWEVENT: handle_window_event(event.window); return true;
            default: return event.type == SDL_KEYMAPCHANGED || event.type == wake_event;
        }
    }

    void handle_window_event(const SDL_WindowEvent& change) {
        surface.invalidate();
        if (change.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            allow_text_input(wants_text);
        } else if (change.event == SDL_WINDOWEVENT_RESIZED) {
            resizes.note_resize(clock_now());
        }
    }

    /// Sleeps until the first event or `until`, and then takes all the events that there are.
    void collect_events(InputBatch& batch, Time until) {
        SDL_Event event;
        for (int timeout = milliseconds_until(until); SDL_WaitEventTimeout(&event, timeout) != 0;
             timeout = 0) {
            gamepads.queue_event(event);
            if (handle_own_event(event)) {
                batch.make_due();
            }
            if (auto input = translate(event, density)) {
                batch.add(std::move(*input));
            }
        }
    }

    /// Looking for pads can take a moment, so it waits until there is a picture to look at.
    Time next_pad_poll(Duration frame_interval) const {
        return has_presented ? gamepads.next_poll(frame_interval) : Time::max();
    }

    void collect_pads(InputBatch& batch, Time now) {
        if (has_presented) {
            const bool focused =
                (SDL_GetWindowFlags(&surface.window()) & SDL_WINDOW_INPUT_FOCUS) != 0;
            for (ui::Input& input : gamepads.poll(now, focused)) {
                batch.add(std::move(input));
            }
        }
    }
};

Window::Window(gfx::Size points, bool full_screen) : impl_(std::make_unique<Impl>(points)) {
    allow_text_input(false);
    if (full_screen) {
        set_full_screen(true);
    }
    SDL_ShowWindow(&impl_->surface.window());
}

Window::~Window() = default;

ui::Viewport Window::viewport() {
    const ui::Viewport viewport = impl_->surface.viewport();
    impl_->density = viewport.density;
    return viewport;
}

Duration Window::frame_interval() const {
    return impl_->surface.frame_interval();
}

std::vector<ui::Input> Window::wait(std::optional<Time> until) {
    Impl& impl = *impl_;
    const Duration interval = frame_interval();
    InputBatch batch(until.value_or(Time::max()), impl.last_frame + interval);
    Time now;
    do {
        impl.collect_events(batch, std::min({batch.due(), impl.resizes.settles_at(),
                                             impl.next_pad_poll(interval)}));
        now = clock_now();
        impl.collect_pads(batch, now);
        if (now >= impl.resizes.settles_at()) {
            impl.resizes.settle(impl.surface.window());
            batch.make_due();
        }
    } while (now < batch.due());
    impl.last_frame = now;
    return batch.take();
}

void Window::wake() const {
    impl_->wake();
}

void Window::present(const gfx::Image& frame, std::span<const gfx::Rect> dirty) {
    impl_->has_presented = true;
    impl_->surface.present(frame, dirty);
}

void Window::set_full_screen(bool on) {
    impl_->resizes.settle(impl_->surface.window());
    SDL_SetWindowFullscreen(&impl_->surface.window(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::optional<gfx::Size> Window::resized_to() const {
    return impl_->resizes.chosen(impl_->surface.window());
}

void Window::set_text_input(bool on) {
    if (std::exchange(impl_->wants_text, on) != on) {
        allow_text_input(on);
    }
}

}  // namespace snake::platform
