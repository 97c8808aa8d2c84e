#include <vector>

#include "platform/display/presenter.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {
namespace {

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
            const std::ptrdiff_t offset = std::ptrdiff_t{rect.y} * target.pitch +
                                          std::ptrdiff_t{rect.x} * target.format->BytesPerPixel;
            SDL_ConvertPixels(rect.width, rect.height, SDL_PIXELFORMAT_RGB888,
                              &frame.pixels()[rect.y * width + rect.x],
                              width * static_cast<int>(sizeof(gfx::Pixel)), target.format->format,
                              static_cast<std::byte*>(target.pixels) + offset, target.pitch);
            rects.push_back(to_sdl(rect));
        }
        SDL_UpdateWindowSurfaceRects(&window_, rects.data(), static_cast<int>(rects.size()));
        return true;  // It fails only in the middle of a resize, after which all is drawn again.
    }

    bool synchronised() const override { return false; }

private:
    SDL_Surface& surface() {
        return *require(SDL_GetWindowSurface(&window_), "cannot draw in the window");
    }

    SDL_Window& window_;
};

}  // namespace

std::unique_ptr<Presenter> make_software_presenter(SDL_Window& window) {
    // Otherwise SDL would put the surface on OpenGL, emulated or not.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_GetWindowSurface(&window) == nullptr) {
        return nullptr;
    }
    return std::make_unique<SoftwarePresenter>(window);
}

}  // namespace snake::platform
