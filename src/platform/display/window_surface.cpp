#include "platform/display/window_surface.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <utility>
#include <vector>

#include <SDL_image.h>

#include "assets/assets.hpp"

namespace snake::platform {

/// Carries finished frames to the screen.
class Presenter {
public:
    virtual ~Presenter() = default;

    /// The window's size in pixels.
    virtual gfx::Size size() = 0;

    /// Shows `frame`, of which only `dirty` differs from the last one. False if it cannot.
    virtual bool present(const gfx::Image& frame, std::span<const gfx::Rect> dirty) = 0;

    /// Whether `present` waits for the screen's refresh.
    virtual bool has_vsync() const = 0;

    /// Drops what the graphics device may have lost.
    virtual void reset() {}
};

namespace {

using Renderer = Handle<SDL_Renderer, SDL_DestroyRenderer>;

/// Keeps the frame in a texture, uploads what changed, and shows it in step with the screen.
class GpuPresenter final : public Presenter {
public:
    GpuPresenter(Renderer renderer, bool has_vsync)
        : renderer_(std::move(renderer)), has_vsync_(has_vsync) {}

    gfx::Size size() override {
        gfx::Size size;
        SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
        return size;
    }

    bool present(const gfx::Image& frame, std::span<const gfx::Rect> dirty) override {
        const gfx::Rect whole = gfx::Rect::of(frame.size());
        if (!texture_ || texture_size_ != frame.size()) {
            texture_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_STREAMING, whole.width,
                                             whole.height));
            texture_size_ = frame.size();
            dirty = {&whole, 1};
        }
        if (!texture_) {
            return false;
        }
        for (const gfx::Rect& rect : dirty) {
            const SDL_Rect area = to_sdl(rect);
            SDL_UpdateTexture(texture_.get(), &area, &frame.pixels()[rect.y * whole.width + rect.x],
                              whole.width * static_cast<int>(sizeof(gfx::Pixel)));
        }
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), texture_.get(), nullptr, nullptr);
        SDL_RenderPresent(renderer_.get());
        return true;
    }

    bool has_vsync() const override { return has_vsync_; }
    void reset() override { texture_.reset(); }

private:
    Renderer renderer_;
    Handle<SDL_Texture, SDL_DestroyTexture> texture_;
    gfx::Size texture_size_;
    bool has_vsync_;
};

/// Copies what changed into the window's own pixels, and sends only that.
class SoftwarePresenter final : public Presenter {
public:
    explicit SoftwarePresenter(SDL_Window& window) : window_(window) {}

    gfx::Size size() override {
        const SDL_Surface& target = surface();
        return {target.w, target.h};
    }

    bool present(const gfx::Image& frame, std::span<const gfx::Rect> dirty) override {
        SDL_Surface& target = surface();
        const int width = frame.size().width;
        std::vector<SDL_Rect> rects;
        for (const gfx::Rect& changed : dirty) {
            const gfx::Rect rect = changed.intersection({0, 0, target.w, target.h});
            if (rect.empty()) {
                continue;
            }
            // Row by row: given equal pitches, sdl2-compat copies whole rows, past the buffers'
            // ends.
            const int depth = target.format->BytesPerPixel;
            for (int y = rect.y; y < rect.y + rect.height; ++y) {
                const std::ptrdiff_t offset =
                    std::ptrdiff_t{y} * target.pitch + std::ptrdiff_t{rect.x} * depth;
                SDL_ConvertPixels(
                    rect.width, 1, SDL_PIXELFORMAT_RGB888, &frame.pixels()[y * width + rect.x],
                    rect.width * static_cast<int>(sizeof(gfx::Pixel)), target.format->format,
                    static_cast<std::byte*>(target.pixels) + offset, rect.width * depth);
            }
            rects.push_back(to_sdl(rect));
        }
        SDL_UpdateWindowSurfaceRects(&window_, rects.data(), static_cast<int>(rects.size()));
        return true;  // It fails only in the middle of a resize, after which all is drawn again.
    }

    bool has_vsync() const override { return false; }

private:
    SDL_Surface& surface() {
        return *require(SDL_GetWindowSurface(&window_), "cannot draw in the window");
    }

    SDL_Window& window_;
};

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
    // Only X11 swaps in an emulator unasked and also has a plain way to show pixels.
    return std::string_view(SDL_GetCurrentVideoDriver()) != "x11" ||
           (has_gpu_device() && has_real_screen());
}

// Both makers return nothing if the presenter cannot work; `SDL_GetError` says why.

std::unique_ptr<Presenter> make_gpu_presenter(SDL_Window& window) {
    Renderer renderer(
        SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    SDL_RendererInfo info{};
    if (!renderer || SDL_GetRendererInfo(renderer.get(), &info) != 0) {
        return nullptr;
    }
    return std::make_unique<GpuPresenter>(std::move(renderer),
                                          (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0);
}

std::unique_ptr<Presenter> make_software_presenter(SDL_Window& window) {
    // Otherwise SDL would put the surface on OpenGL, emulated or not.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_GetWindowSurface(&window) == nullptr) {
        return nullptr;
    }
    return std::make_unique<SoftwarePresenter>(window);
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
    const bool gpu_first = should_use_gpu();
    attempt(gpu_first ? make_gpu_presenter : make_software_presenter);
    attempt(gpu_first ? make_software_presenter : make_gpu_presenter);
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

bool WindowSurface::present(const gfx::Image& frame, std::span<const gfx::Rect> dirty) {
    const gfx::Rect whole = gfx::Rect::of(frame.size());
    if (std::exchange(needs_whole_frame_, false)) {
        dirty = {&whole, 1};
    }
    if (!dirty.empty() && !presenter_->present(frame, dirty)) {
        presenter_.reset();
        presenter_ = make_software_presenter(*window_);
        require(presenter_.get(), "no renderer works")->present(frame, {&whole, 1});
    }
    return !dirty.empty() && presenter_->has_vsync();
}

void WindowSurface::recover_device() {
    presenter_->reset();
    invalidate();
}

}  // namespace snake::platform
