#include "platform/display/window_surface.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>

#include <SDL_image.h>

#include "assets/assets.hpp"
#include "platform/display/presenter.hpp"

namespace snake::platform {
namespace {

bool has_gpu_device() {
    std::error_code ignored;
    // Mesa, NVIDIA's own driver, and WSL.
    return std::ranges::any_of(
        std::array{"/dev/dri/renderD128", "/dev/nvidiactl", "/dev/dxg"},
        [&ignored](const char* device) { return std::filesystem::exists(device, ignored); });
}

/// A virtual X server has no refresh rate, and no way to the machine's GPU either.
bool has_real_screen() {
    SDL_DisplayMode mode{};
    return SDL_GetDesktopDisplayMode(0, &mode) == 0 && mode.refresh_rate > 0;
}

/// Whether the machine has a real GPU. An emulated one is slower and far larger than none.
bool should_use_gpu() {
    if (const char* chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
        return SDL_strcasecmp(chosen, "software") != 0;
    }
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if (driver == "x11") {
        return has_gpu_device() && has_real_screen();
    }
    return driver != "wayland" || has_gpu_device();
}

/// SDL follows the desktop's scale everywhere but on X11, where desktops publish it as `Xft.dpi`.
/// SDL's own figure there falls back on the screen's physical size, which is often made up.
float unapplied_desktop_scale() {
    if (std::string_view(SDL_GetCurrentVideoDriver()) != "x11") {
        return 1;
    }
    const SharedLibrary xlib(SDL_LoadObject(xlib_file));
    const auto open = function_in<void*(const char*)>(xlib, "XOpenDisplay");
    const auto look_up = function_in<char*(void*, const char*, const char*)>(xlib, "XGetDefault");
    const auto close = function_in<int(void*)>(xlib, "XCloseDisplay");
    void* const display = open != nullptr ? open(nullptr) : nullptr;
    if (display == nullptr) {
        return 1;
    }
    const char* const dpi = look_up(display, "Xft", "dpi");
    const double scale = dpi != nullptr ? SDL_atof(dpi) / 96 : 1;
    close(display);
    return static_cast<float>(std::clamp(scale, 1.0, 4.0));
}

gfx::Size scaled(gfx::Size size, float scale) {
    const gfx::Point corner = (gfx::Vec::of(size.width, size.height) * scale).rounded();
    return {corner.x, corner.y};
}

gfx::Size fit_to_screen(gfx::Size points, float scale) {
    const int title_bar = static_cast<int>(40 * scale);
    gfx::Size size = scaled(points, scale);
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
    const SdlStream file = open_bytes(assets::get("icon.svg"));
    const Surface icon(
        require(IMG_LoadSizedSVG_RW(file.get(), side, side), "cannot draw the icon"));
    SDL_SetWindowIcon(&window, icon.get());
}

}  // namespace

WindowSurface::WindowSurface(gfx::Size points) : units_in_a_point_(unapplied_desktop_scale()) {
    // A failed attempt can leave a window unfit for the next, so each gets its own.
    const auto attempt = [this,
                          size = fit_to_screen(points, units_in_a_point_)](auto make_presenter) {
        if (!presenter_) {
            window_.reset(create_hidden_window(size));
            presenter_ = make_presenter(*window_);
        }
    };
    const Drawing drawing = should_use_gpu() ? Drawing::on_gpu : Drawing::on_cpu;
    const auto through_renderer = [drawing](SDL_Window& window) {
        return make_renderer_presenter(window, drawing);
    };
    // SDL has no plain way to show pixels on Wayland.
    if (drawing == Drawing::on_gpu || std::string_view(SDL_GetCurrentVideoDriver()) == "wayland") {
        attempt(through_renderer);
        attempt(make_software_presenter);
    } else {
        attempt(make_software_presenter);
        attempt(through_renderer);
    }
    require(presenter_.get(), "no renderer works");

    const gfx::Size least = fit_to_screen(ui::smallest_window, units_in_a_point_);
    SDL_SetWindowMinimumSize(window_.get(), least.width, least.height);
    set_icon(*window_);
}

WindowSurface::~WindowSurface() = default;

gfx::Size WindowSurface::size() const {
    gfx::Size size;
    SDL_GetWindowSize(window_.get(), &size.width, &size.height);
    return size;
}

gfx::Size WindowSurface::points() const {
    return scaled(size(), 1 / units_in_a_point_);
}

ui::Viewport WindowSurface::viewport() {
    const auto [width, height] = presenter_->size();
    const gfx::Size pixels{std::max(width, 1), std::max(height, 1)};
    return {pixels,
            static_cast<float>(pixels.width) / static_cast<float>(std::max(points().width, 1))};
}

Duration WindowSurface::refresh_interval() const {
    SDL_DisplayMode mode{};
    SDL_GetDesktopDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    return Duration(std::chrono::seconds(1)) / (mode.refresh_rate > 0 ? mode.refresh_rate : 60);
}

bool WindowSurface::present(const gfx::Scene& scene, gfx::Painter& painter) {
    const Presented presented =
        presenter_->present(scene, painter, std::exchange(needs_whole_frame_, false));
    if (presented == Presented::failed) {
        presenter_.reset();
        presenter_ = make_software_presenter(*window_);
        require(presenter_.get(), "no renderer works")->present(scene, painter, true);
    }
    return presented == Presented::after_vsync;
}

void WindowSurface::recover_device() {
    presenter_->reset();
    invalidate();
}

}  // namespace snake::platform
