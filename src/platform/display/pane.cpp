#include "platform/display/pane.hpp"

#include <algorithm>
#include <utility>

#include <SDL_image.h>

#include "assets/assets.hpp"

namespace snake::platform {
namespace {

gfx::Size fit_to_screen(gfx::Size size) {
    constexpr int title_bar = 40;
    SDL_Rect screen{};
    if (SDL_GetDisplayUsableBounds(0, &screen) == 0) {
        size = {std::min(size.width, screen.w), std::min(size.height, screen.h - title_bar)};
    }
    return {std::max(size.width, ui::smallest_window.width),
            std::max(size.height, ui::smallest_window.height)};
}

SDL_Window* create_hidden_window(gfx::Size size) {
    return require(
        SDL_CreateWindow("Snake", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                         size.height,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI),
        "cannot open a window");
}

void set_icon(SDL_Window& window) {
    constexpr int side = 128;
    const Stream file = open_bytes(assets::get("icon.svg"));
    const Surface icon(
        require(IMG_LoadSizedSVG_RW(file.get(), side, side), "cannot draw the icon"));
    SDL_SetWindowIcon(&window, icon.get());
}

}  // namespace

Pane::Pane(gfx::Size points) {
    // A failed attempt can leave a window unfit for the next, so each gets its own.
    const auto attempt = [this, size = fit_to_screen(points)](auto make_presenter) {
        if (!presenter_) {
            window_.reset(create_hidden_window(size));
            presenter_ = make_presenter(*window_);
        }
    };
    const bool gpu_first = should_use_gpu();
    attempt(gpu_first ? make_gpu_presenter : make_software_presenter);
    attempt(gpu_first ? make_software_presenter : make_gpu_presenter);
    require(presenter_.get(), "no renderer works");

    SDL_SetWindowMinimumSize(window_.get(), ui::smallest_window.width, ui::smallest_window.height);
    set_icon(*window_);
}

gfx::Size Pane::points() const {
    gfx::Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

ui::Viewport Pane::viewport() {
    const auto [width, height] = presenter_->size();
    const gfx::Size pixels{std::max(width, 1), std::max(height, 1)};
    return {pixels,
            static_cast<float>(pixels.width) / static_cast<float>(std::max(points().width, 1))};
}

Duration Pane::frame_interval() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    const int hertz = mode.refresh_rate > 0 ? mode.refresh_rate : 60;
    // 59.94 Hz is reported as 59. Running any further ahead would let the driver queue frames.
    return Duration(std::chrono::seconds(1)) /
           (presenter_->synchronised() ? hertz + hertz % 2 : hertz);
}

void Pane::present(const gfx::Image& frame, std::span<const gfx::Rect> dirty) {
    const gfx::Rect whole = gfx::Rect::of(frame.size());
    if (std::exchange(needs_whole_frame_, false)) {
        dirty = {&whole, 1};
    }
    if (!dirty.empty() && !presenter_->present(frame, dirty)) {
        presenter_.reset();
        presenter_ = make_software_presenter(*window_);
        require(presenter_.get(), "no renderer works")->present(frame, {&whole, 1});
    }
}

void Pane::recover_device() {
    presenter_->reset();
    invalidate();
}

}  // namespace snake::platform
