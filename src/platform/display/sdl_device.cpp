#include "platform/display/sdl_device.hpp"

#include <algorithm>
#include <limits>

namespace snake::platform {
namespace {

void check_device(bool worked) {
    if (!worked) {
        throw gfx::DeviceError(SDL_GetError());
    }
}

class SdlTexture final : public gfx::Texture {
public:
    SdlTexture(SDL_Renderer& renderer, int side)
        : renderer_(renderer),
          texture_(SDL_CreateTexture(&renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                     side, side)) {
        // SDL's own blend modes would multiply by alpha a second time.
        const SDL_BlendMode premultiplied = SDL_ComposeCustomBlendMode(
            SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD,
            SDL_BLENDFACTOR_ONE, SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA, SDL_BLENDOPERATION_ADD);
        check_device(texture_ && SDL_SetTextureBlendMode(texture_.get(), premultiplied) == 0 &&
                     SDL_SetTextureScaleMode(texture_.get(), SDL_ScaleModeLinear) == 0);
    }

    void upload(gfx::Point corner, const gfx::Image& image) override {
        const SDL_Rect area = to_sdl(gfx::Rect::of(image.size()).moved(corner.x, corner.y));
        check_device(SDL_UpdateTexture(texture_.get(), &area, image.pixels().data(),
                                       area.w * static_cast<int>(sizeof(gfx::Pixel))) == 0);
    }

    void draw(std::span<const gfx::Vertex> triangles) override {
        constexpr int stride = sizeof(gfx::Vertex);
        const gfx::Vertex& first = triangles.front();
        check_device(SDL_RenderGeometryRaw(&renderer_, texture_.get(), &first.place.x, stride,
                                           reinterpret_cast<const SDL_Color*>(first.rgba.data()),
                                           stride, &first.source.x, stride,
                                           static_cast<int>(triangles.size()), nullptr, 0, 0) == 0);
    }

private:
    SDL_Renderer& renderer_;
    Handle<SDL_Texture, SDL_DestroyTexture> texture_;
};

}  // namespace

int SdlDevice::largest_texture_side() const {
    SDL_RendererInfo info{};
    SDL_GetRendererInfo(&renderer_, &info);
    const int side = std::min(info.max_texture_width, info.max_texture_height);
    return side > 0 ? side : std::numeric_limits<int>::max();  // SDL's 0 is "no limit".
}

std::unique_ptr<gfx::Texture> SdlDevice::make_texture(int side) {
    return std::make_unique<SdlTexture>(renderer_, side);
}

void SdlDevice::begin_frame() {
    check_device(SDL_RenderClear(&renderer_) == 0);
}

}  // namespace snake::platform
