#include "platform/display/presenter.hpp"

#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "gfx/gpu/gpu_painter.hpp"
#include "platform/display/sdl_device.hpp"

namespace snake::platform {
namespace {

using Renderer = Handle<SDL_Renderer, SDL_DestroyRenderer>;

constexpr int pixel_bytes = sizeof(gfx::Pixel);

/// Paints on the CPU, and returns what the screen needs of the frame.
std::vector<gfx::Rect> paint_changes(const gfx::Scene& scene, gfx::Painter& painter, bool whole) {
    std::vector<gfx::Rect> dirty = painter.paint(scene);
    return whole ? std::vector{gfx::Rect::of(scene.size)} : std::move(dirty);
}

class RendererPresenter final : public Presenter {
public:
    RendererPresenter(Renderer renderer, bool has_vsync, Drawing drawing)
        : renderer_(std::move(renderer)), has_vsync_(has_vsync), wanted_(drawing) {}

    gfx::Size size() override {
        gfx::Size size;
        SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
        return size;
    }

    Presented present(const gfx::Scene& scene, gfx::Painter& painter, bool whole) override {
        if (drawing_ == Drawing::on_gpu) {
            try {
                return draw_on_gpu(scene, painter, whole);
            } catch (const gfx::DeviceError&) {
                gpu_painter_.reset();
                drawing_ = Drawing::on_cpu;
            }
        }
        return paint_on_cpu(scene, painter, whole);
    }

    /// A device that failed while it was lost gets another chance.
    void reset() override {
        gpu_painter_.reset();
        frame_.reset();
        drawing_ = wanted_;
    }

private:
    Presented draw_on_gpu(const gfx::Scene& scene, gfx::Painter& painter, bool whole) {
        if (!gpu_painter_) {
            painter.free_frame();
            gpu_painter_.emplace(painter.compositor(), device_);
        }
        if (whole) {
            gpu_painter_->invalidate();
        }
        return gpu_painter_->paint(scene) ? show() : Presented::unchanged;
    }

    /// Keeps the frame in a texture, and uploads what changed.
    Presented paint_on_cpu(const gfx::Scene& scene, gfx::Painter& painter, bool whole) {
        if (!frame_ || frame_size_ != scene.size) {
            frame_.reset(SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_ARGB8888,
                                           SDL_TEXTUREACCESS_STREAMING, scene.size.width,
                                           scene.size.height));
            frame_size_ = scene.size;
            whole = true;
        }
        if (!frame_) {
            return Presented::failed;
        }
        const std::vector<gfx::Rect> dirty = paint_changes(scene, painter, whole);
        if (dirty.empty()) {
            return Presented::unchanged;
        }
        for (const gfx::Rect& rect : dirty) {
            const SDL_Rect area = to_sdl(rect);
            SDL_UpdateTexture(frame_.get(), &area,
                              painter.frame().run(rect.x, rect.y, rect.width).data(),
                              scene.size.width * pixel_bytes);
        }
        SDL_RenderClear(renderer_.get());
        SDL_RenderCopy(renderer_.get(), frame_.get(), nullptr, nullptr);
        return show();
    }

    Presented show() {
        SDL_RenderPresent(renderer_.get());
        return has_vsync_ ? Presented::after_vsync : Presented::at_once;
    }

    Renderer renderer_;
    bool has_vsync_;
    Drawing wanted_;
    Drawing drawing_ = wanted_;
    SdlDevice device_{*renderer_};
    std::optional<gfx::GpuPainter> gpu_painter_;
    Handle<SDL_Texture, SDL_DestroyTexture> frame_;
    gfx::Size frame_size_;
};

class SoftwarePresenter final : public Presenter {
public:
    explicit SoftwarePresenter(SDL_Window& window) : window_(window) {}

    gfx::Size size() override {
        const SDL_Surface& target = surface();
        return {target.w, target.h};
    }

    Presented present(const gfx::Scene& scene, gfx::Painter& painter, bool whole) override {
        const std::vector<gfx::Rect> dirty = paint_changes(scene, painter, whole);
        if (dirty.empty()) {
            return Presented::unchanged;
        }
        SDL_Surface& target = surface();
        std::vector<SDL_Rect> rects;
        for (const gfx::Rect& changed : dirty) {
            const gfx::Rect rect = changed.intersection({0, 0, target.w, target.h});
            if (!rect.empty()) {
                copy(painter.frame(), rect, target);
                rects.push_back(to_sdl(rect));
            }
        }
        // It fails only in the middle of a resize, after which all is drawn again.
        SDL_UpdateWindowSurfaceRects(&window_, rects.data(), static_cast<int>(rects.size()));
        return Presented::at_once;
    }

private:
    /// Row by row: given equal pitches, sdl2-compat copies whole rows, past the buffers' ends.
    static void copy(const gfx::Image& frame, gfx::Rect rect, SDL_Surface& target) {
        const int depth = target.format->BytesPerPixel;
        for (int y = rect.y; y < rect.bottom(); ++y) {
            const std::ptrdiff_t offset =
                std::ptrdiff_t{y} * target.pitch + std::ptrdiff_t{rect.x} * depth;
            SDL_ConvertPixels(rect.width, 1, SDL_PIXELFORMAT_RGB888,
                              frame.run(rect.x, y, rect.width).data(), rect.width * pixel_bytes,
                              target.format->format,
                              static_cast<std::byte*>(target.pixels) + offset, rect.width * depth);
        }
    }

    SDL_Surface& surface() {
        return *require(SDL_GetWindowSurface(&window_), "cannot draw in the window");
    }

    SDL_Window& window_;
};

}  // namespace

std::unique_ptr<Presenter> make_renderer_presenter(SDL_Window& window, Drawing drawing) {
    // Naming a driver would otherwise turn it off.
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    Renderer renderer(
        SDL_CreateRenderer(&window, -1, SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC));
    SDL_RendererInfo info{};
    if (!renderer || SDL_GetRendererInfo(renderer.get(), &info) != 0) {
        return nullptr;
    }
    return std::make_unique<RendererPresenter>(
        std::move(renderer), (info.flags & SDL_RENDERER_PRESENTVSYNC) != 0, drawing);
}

std::unique_ptr<Presenter> make_software_presenter(SDL_Window& window) {
    // Otherwise SDL would put the surface on OpenGL, emulated or not.
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    if (SDL_GetWindowSurface(&window) == nullptr) {
        return nullptr;
    }
    return std::make_unique<SoftwarePresenter>(window);
}

}  // namespace snake::platform
