#include "platform/display/window.hpp"

#include <algorithm>
#include <utility>

#include "platform/clock.hpp"
#include "platform/display/pane.hpp"
#include "platform/display/video.hpp"
#include "platform/display/window_size.hpp"
#include "platform/input/events.hpp"
#include "platform/input/gamepads.hpp"
#include "platform/sdl.hpp"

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

}  // namespace

struct Window::Parts {
    explicit Parts(gfx::Size points) : pane(points) {}

    Video video;
    Pane pane;
    SizeWatch size_watch{pane.points()};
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
    bool maintain(const SDL_Event& event) {
        switch (event.type) {
            case SDL_RENDER_TARGETS_RESET:
            case SDL_RENDER_DEVICE_RESET: pane.recover_device(); return true;
            case SDL_QUIT: size_watch.settle(pane.window()); return true;
            case SDL_WINDOWEVENT: follow(event.window); return true;
            default: return event.type == SDL_KEYMAPCHANGED || event.type == wake_event;
        }
    }

    void follow(const SDL_WindowEvent& change) {
        pane.invalidate();
        if (change.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            allow_text_input(wants_text);
        } else if (change.event == SDL_WINDOWEVENT_RESIZED) {
            size_watch.note_resize(clock_now());
        }
    }

    /// Sleeps until the first event or `until`, and then takes all the events that there are.
    void collect_events(InputBatch& batch, Time until) {
        SDL_Event event;
        for (int patience = milliseconds_until(until); SDL_WaitEventTimeout(&event, patience) != 0;
             patience = 0) {
            gamepads.overhear(event);
            if (maintain(event)) {
                batch.hurry();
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
            const bool focused = (SDL_GetWindowFlags(&pane.window()) & SDL_WINDOW_INPUT_FOCUS) != 0;
            for (ui::Input& input : gamepads.poll(now, focused)) {
                batch.add(std::move(input));
            }
        }
    }
};

Window::Window(gfx::Size points, bool full_screen) : parts_(std::make_unique<Parts>(points)) {
    allow_text_input(false);
    if (full_screen) {
        set_full_screen(true);
    }
    SDL_ShowWindow(&parts_->pane.window());
}

Window::~Window() = default;

ui::Viewport Window::viewport() {
    const ui::Viewport viewport = parts_->pane.viewport();
    parts_->density = viewport.density;
    return viewport;
}

Duration Window::frame_interval() const {
    return parts_->pane.frame_interval();
}

std::vector<ui::Input> Window::wait(std::optional<Time> until) {
    Parts& parts = *parts_;
    const Duration interval = frame_interval();
    InputBatch batch(until.value_or(Time::max()), parts.last_frame + interval);
    Time now;
    do {
        parts.collect_events(batch, std::min({batch.due(), parts.size_watch.settles_at(),
                                              parts.next_pad_poll(interval)}));
        now = clock_now();
        parts.collect_pads(batch, now);
        if (now >= parts.size_watch.settles_at()) {
            parts.size_watch.settle(parts.pane.window());
            batch.hurry();
        }
    } while (now < batch.due());
    parts.last_frame = now;
    return batch.take();
}

void Window::wake() const {
    parts_->wake();
}

void Window::present(const gfx::Image& frame, std::span<const gfx::Rect> dirty) {
    parts_->has_presented = true;
    parts_->pane.present(frame, dirty);
}

void Window::set_full_screen(bool on) {
    parts_->size_watch.settle(parts_->pane.window());
    SDL_SetWindowFullscreen(&parts_->pane.window(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::optional<gfx::Size> Window::resized_to() const {
    return parts_->size_watch.chosen(parts_->pane.window());
}

void Window::set_text_input(bool on) {
    if (std::exchange(parts_->wants_text, on) != on) {
        allow_text_input(on);
    }
}

}  // namespace snake::platform
