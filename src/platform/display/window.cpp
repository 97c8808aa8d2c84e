#include "platform/display/window.hpp"

#include <algorithm>
#include <utility>

#include "match/time.hpp"
#include "platform/display/frame_pacer.hpp"
#include "platform/display/placement_tracker.hpp"
#include "platform/display/window_surface.hpp"
#include "platform/input/events.hpp"
#include "platform/input/gamepads.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

using namespace std::chrono_literals;

/// As `SDL_WaitEventTimeout` takes it.
int milliseconds_until(Time time) {
    const Duration left = std::clamp<Duration>(std::max(time, Time{}) - read_clock(), 0s, 24h);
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

/// Xlib ends the program at any refused request, before the last writes are done, and on a busy
/// desktop SDL's wake-up can reach the server after the window has gone. Hold the result until
/// `SDL_Quit`.
SharedLibrary survive_refused_x_requests() {
    using Handler = int (*)(void* display, void* error);
    const Handler ignore = [](void*, void*) { return 0; };
    return set_error_handler<Handler>(xlib_file, "XSetErrorHandler", ignore);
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
        SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
        SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
        // Otherwise sdl2-compat counts a Wayland window in pixels, and opens it too small.
        SDL_SetHintWithPriority("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0", SDL_HINT_OVERRIDE);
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

struct Window::Impl {
    explicit Impl(const Placement& wanted)
        : surface({wanted.width, wanted.height}), placement(surface, wanted) {}

    VideoSystem video;
    WindowSurface surface;
    PlacementTracker placement;
    FramePacer pacer;
    Uint32 wake_event = SDL_RegisterEvents(1);
    Gamepads gamepads{[this] { wake(); }};
    Time last_frame;
    float pixels_in_a_unit = 1;  ///< Of the frame that the player is pointing at.
    bool has_presented = false;
    bool had_vsync = false;
    std::optional<gfx::Rect> text_field;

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
            case SDL_QUIT: placement.settle(); return true;
            case SDL_WINDOWEVENT: handle_window_event(event.window); return true;
            default: return event.type == SDL_KEYMAPCHANGED || event.type == wake_event;
        }
    }

    void handle_window_event(const SDL_WindowEvent& change) {
        surface.invalidate();
        if (change.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            allow_text_input(text_field.has_value());
        }
        placement.note(change);
    }

    /// A window that moves under a still pointer is told that the pointer has moved.
    bool is_false_motion(const SDL_Event& event) const {
        return event.type == SDL_MOUSEMOTION && event.motion.state == 0 && placement.is_changing();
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
            if (auto input = translate(event, pixels_in_a_unit); input && !is_false_motion(event)) {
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
            const bool had_pad = gamepads.is_any_connected();
            for (ui::Input& input : gamepads.poll(now, focused)) {
                batch.add(std::move(input));
            }
            if (gamepads.is_any_connected() != had_pad) {
                batch.make_due();
            }
        }
    }
};

Window::Window(const Placement& placement) : impl_(std::make_unique<Impl>(placement)) {
    allow_text_input(false);
    impl_->placement.show_window();
}

Window::~Window() = default;

ui::Viewport Window::viewport() {
    const ui::Viewport viewport = impl_->surface.viewport();
    impl_->pixels_in_a_unit = static_cast<float>(viewport.pixels.width) /
                              static_cast<float>(std::max(impl_->surface.size().width, 1));
    return viewport;
}

Time Window::next_frame() {
    return impl_->pacer.next_frame(impl_->last_frame, impl_->surface.refresh_interval(),
                                   impl_->had_vsync);
}

std::vector<ui::Input> Window::wait(std::optional<Time> until) {
    Impl& impl = *impl_;
    const Duration interval = impl.surface.refresh_interval();
    InputBatch batch(until.value_or(Time::max()), impl.last_frame + interval);
    Time now;
    do {
        impl.collect_events(batch, std::min({batch.due(), impl.placement.settles_at(),
                                             impl.next_pad_poll(interval)}));
        now = read_clock();
        impl.collect_pads(batch, now);
        if (now >= impl.placement.settles_at()) {
            impl.placement.settle();
            batch.make_due();
        }
    } while (now < batch.due());
    impl.last_frame = now;
    return batch.take();
}

void Window::wake() const {
    impl_->wake();
}

void Window::present(const gfx::Scene& scene, gfx::Painter& painter) {
    impl_->had_vsync = impl_->surface.present(scene, painter);
    if (!std::exchange(impl_->has_presented, true)) {
        impl_->placement.note_first_frame();
    }
}

void Window::set_full_screen(bool on) {
    impl_->placement.set_full_screen(on);
}

const Window::Placement& Window::placement() const {
    return impl_->placement.chosen();
}

void Window::set_text_field(std::optional<gfx::Rect> field) {
    const auto before = std::exchange(impl_->text_field, field);
    if (field.has_value() != before.has_value()) {
        allow_text_input(field.has_value());
    }
    if (field && field != before) {
        const auto in_units = [this](int pixels) {
            return static_cast<int>(static_cast<float>(pixels) / impl_->pixels_in_a_unit);
        };
        SDL_Rect place{in_units(field->x), in_units(field->y), in_units(field->width),
                       in_units(field->height)};
        SDL_SetTextInputRect(&place);
    }
}

void Window::keep_display_awake(bool on) {
    if (on) {
        SDL_DisableScreenSaver();
    } else {
        SDL_EnableScreenSaver();
    }
}

void Window::set_stick_dead_zone(int percent) {
    impl_->gamepads.set_dead_zone(percent);
}

void Window::rumble(ui::PadId pad, ui::Rumble rumble) {
    impl_->gamepads.rumble(pad, rumble, read_clock());
}

bool Window::has_pad() const {
    return impl_->gamepads.is_any_connected();
}

}  // namespace snake::platform
