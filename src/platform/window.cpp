#include "platform/window.hpp"

#include <utility>

#include <SDL_image.h>

#include "assets/assets.hpp"
#include "platform/events.hpp"
#include "platform/presenter.hpp"
#include "platform/sdl.hpp"
#include "platform/video.hpp"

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

}  // namespace

struct Window::Parts {
    Video video;
    WindowHandle window;
    std::unique_ptr<Presenter> presenter;
    bool needs_whole_frame = true;

    /// Deals with an event that concerns the window itself, and returns whether to draw again.
    bool maintain(const SDL_Event& event) {
        if (event.type == SDL_RENDER_TARGETS_RESET || event.type == SDL_RENDER_DEVICE_RESET) {
            presenter->reset();
        } else if (event.type != SDL_WINDOWEVENT) {
            return event.type == SDL_KEYMAPCHANGED;
        } else if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) {
            SDL_StopTextInput();
        }
        needs_whole_frame = true;
        return true;
    }
};

Window::Window(gfx::Size size) : parts_(std::make_unique<Parts>()) {
    // A failed attempt can leave a window unfit for the next, so each gets its own.
    const auto attempt = [this, size](auto make_presenter) {
        if (!parts_->presenter) {
            parts_->window = create_hidden_window(fit_to_screen(size));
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
    // While text input is on, a Chinese or Japanese input method swallows the letter keys.
    SDL_StopTextInput();
    SDL_ShowWindow(window);
}

Window::~Window() = default;

ui::Viewport Window::viewport() {
    const gfx::Size pixels = parts_->presenter->size();
    int points = 0;
    SDL_GetWindowSize(parts_->window.get(), &points, nullptr);
    return {
        {std::max(pixels.width, 1), std::max(pixels.height, 1)},
        static_cast<float>(std::max(pixels.width, 1)) / static_cast<float>(std::max(points, 1))};
}

Duration Window::frame_interval() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(parts_->window.get()), &mode);
    const int hertz = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
    // 59.94 Hz is reported as 59. Running any further ahead would let the driver queue frames.
    return Duration(1s) / (parts_->presenter->synchronised() ? hertz + hertz % 2 : hertz);
}

std::vector<ui::Input> Window::wait(std::optional<Duration> timeout) {
    const auto deadline = std::chrono::steady_clock::now() + timeout.value_or(0ms);
    std::vector<ui::Input> inputs;
    bool awake = false;
    const auto patience_ms = [&] {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(
            deadline - std::chrono::steady_clock::now());
        const int limit = timeout ? static_cast<int>(std::max(left, 0ms).count()) : -1;
        return awake ? 0 : limit;
    };
    for (SDL_Event event; SDL_WaitEventTimeout(&event, patience_ms()) != 0;) {
        awake = parts_->maintain(event) || awake;
        if (auto input = translate(event)) {
            inputs.push_back(*input);
            awake = true;
        }
    }
    return inputs;
}

void Window::present(const gfx::Image& frame, std::span<const gfx::Rect> damage) {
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

void Window::toggle_full_screen() {
    SDL_Window* window = parts_->window.get();
    const bool full = (SDL_GetWindowFlags(window) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void show_error(const std::string& message) {
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, "Snake cannot run", message.c_str(), nullptr);
}

}  // namespace snake::platform
