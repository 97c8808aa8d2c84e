#include <array>
#include <filesystem>
#include <utility>

#include "platform/display/presenter.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

using Renderer = Handle<SDL_Renderer, SDL_DestroyRenderer>;

/// Keeps the frame in a texture, uploads what changed, and shows it in step with the screen.
class GpuPresenter final : public Presenter {
public:
    GpuPresenter(Renderer renderer, bool synchronised)
        : renderer_(std::move(renderer)), synchronised_(synchronised) {}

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

    bool synchronised() const override { return synchronised_; }
    void reset() override { texture_.reset(); }

private:
    Renderer renderer_;
    Handle<SDL_Texture, SDL_DestroyTexture> texture_;
    gfx::Size texture_size_;
    bool synchronised_;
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

}  // namespace

bool should_use_gpu() {
    if (const char* chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER)) {
        return SDL_strcasecmp(chosen, "software") != 0;
    }
    // Only X11 swaps in an emulator unasked and also has a plain way to show pixels.
    return std::string_view(SDL_GetCurrentVideoDriver()) != "x11" ||
           (has_gpu_device() && has_real_screen());
}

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

}  // namespace snake::platform
