#include "platform/display/window.hpp"

#include <algorithm>
#include <utility>

#include <SDL_image.h>

#include "assets/assets.hpp"
#include "platform/clock.hpp"
#include "platform/display/presenter.hpp"
#include "platform/display/video.hpp"
#include "platform/display/window_size.hpp"
#include "platform/input/events.hpp"
#include "platform/input/gamepads.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

using namespace std::chrono_literals;
using WindowHandle = Handle<SDL_Window, SDL_DestroyWindow>;

gfx::Size fit_to_screen(gfx::Size size) {
    constexpr int title_bar = 40;
    SDL_Rect screen{};
    if (SDL_GetDisplayUsableBounds(0, &screen) == 0) {
        size = {std::min(size.width, screen.w), std::min(size.height, screen.h - title_bar)};
    }
    return {std::max(size.width, ui::smallest_window.width),
            std::max(size.height, ui::smallest_window.height)};
}

WindowHandle create_hidden_window(gfx::Size size) {
    return WindowHandle(require(
        SDL_CreateWindow("Snake", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
        "cannot open a window"));
}

void set_icon(SDL_Window& window) {
    constexpr int side = 128;
    const Stream file = open_bytes(assets::get("icon.svg"));
    const Surface icon(
        require(IMG_LoadSizedSVG_RW(file.get(), side, side), "cannot draw the icon"));
    SDL_SetWindowIcon(&window, icon.get());
}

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
    Video video;
    WindowHandle window;
    std::unique_ptr<Presenter> presenter;
    SizeWatch size_watch;
    Gamepads gamepads;
    Uint32 wake_event = SDL_RegisterEvents(1);
    Time last_frame;
    float density = 1;  ///< Of the frame that the player is pointing at.
    bool needs_whole_frame = true;
    bool has_presented = false;
    bool wants_text = false;

    /// Deals with an event that concerns the window itself, and returns whether to draw again.
    bool maintain(const SDL_Event& event) {
        if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
            presenter->reset();
        } else if (event.type == SDL_QUIT) {
            size_watch.settle(*window);
        } else if (event.type != SDL_WINDOWEVENT) {
            return event.type == SDL_KEYMAPCHANGED || event.type == wake_event;
        } else if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            allow_text_input(wants_text);
        } else if (event.window.event == SDL_WINDOWEVENT_RESIZED) {
            size_watch.note_resize(clock_now());
        }
        needs_whole_frame = true;
        return true;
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
            const bool focused = (SDL_GetWindowFlags(window.get()) & SDL_WINDOW_INPUT_FOCUS) != 0;
            for (ui::Input& input : gamepads.poll(now, focused)) {
                batch.add(std::move(input));
            }
        }
    }
};

Window::Window(gfx::Size points, bool full_screen) : parts_(std::make_unique<Parts>()) {
    const gfx::Size size = fit_to_screen(points);
    // A failed attempt can leave a window unfit for the next, so each gets its own.
    const auto attempt = [this, size](auto make_presenter) {
        if (!parts_->presenter) {
            parts_->window = create_hidden_window(size);
            parts_->presenter = make_presenter(*parts_->window);
        }
    };
    const bool gpu_first = should_use_gpu();
    attempt(gpu_first ? make_gpu_presenter : make_software_presenter);
    attempt(gpu_first ? make_software_presenter : make_gpu_presenter);
    require(parts_->presenter.get(), "no renderer works");

    SDL_Window* window = parts_->window.get();
    SDL_SetWindowMinimumSize(window, ui::smallest_window.width, ui::smallest_window.height);
    set_icon(*window);
    parts_->size_watch = SizeWatch(size);
    allow_text_input(false);
    if (full_screen) {
        set_full_screen(true);
    }
    SDL_ShowWindow(window);
}

Window::~Window() = default;

ui::Viewport Window::viewport() {
    const gfx::Size pixels = parts_->presenter->size();
    int points = 0;
    SDL_GetWindowSize(parts_->window.get(), &points, nullptr);
    parts_->density =
        static_cast<float>(std::max(pixels.width, 1)) / static_cast<float>(std::max(points, 1));
    return {{std::max(pixels.width, 1), std::max(pixels.height, 1)}, parts_->density};
}

Duration Window::frame_interval() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode);
    const int hertz = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
    // 59.94 Hz is reported as 59. Running any further ahead would let the driver queue frames.
    return Duration(1s) / (parts_->presenter->synchronised() ? hertz + hertz % 2 : hertz);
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
            parts.size_watch.settle(*parts.window);
            batch.hurry();
        }
    } while (now < batch.due());
    parts.last_frame = now;
    return batch.take();
}

void Window::wake() const {
    SDL_Event event{};
    event.type = parts_->wake_event;
    SDL_PushEvent(&event);
}

void Window::present(const gfx::Image& frame, std::span<const gfx::Rect> damage) {
    parts_->has_presented = true;
    const gfx::Rect whole = gfx::Rect::of(frame.size());
    if (std::exchange(parts_->needs_whole_frame, false)) {
        damage = {&whole, 1};
    }
    if (!damage.empty() && !parts_->presenter->present(frame, damage)) {
        parts_->presenter.reset();
        parts_->presenter = make_software_presenter(*parts_->window);
        require(parts_->presenter.get(), "no renderer works")->present(frame, {&whole, 1});
    }
}

void Window::set_full_screen(bool on) {
    parts_->size_watch.settle(*parts_->window);
    SDL_SetWindowFullscreen(parts_->window.get(), on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
}

std::optional<gfx::Size> Window::resized_to() const {
    return parts_->size_watch.chosen(*parts_->window);
}

void Window::set_text_input(bool on) {
    if (std::exchange(parts_->wants_text, on) != on) {
        allow_text_input(on);
    }
}

void copy_to_clipboard(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string clipboard_text() {
    const Handle<char, SDL_free> text(SDL_GetClipboardText());
    return text ? text.get() : "";
}

void show_error(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Snake cannot run", message.c_str(), nullptr);
}

}  // namespace snake::platform
