#pragma once

#include <memory>

#include "gfx/gpu/device.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {

/// The GPU behind an SDL renderer, which must outlive it and its textures.
class SdlDevice final : public gfx::Device {
public:
    explicit SdlDevice(SDL_Renderer& renderer) : renderer_(renderer) {}

    int largest_texture_side() const override;
    std::unique_ptr<gfx::Texture> make_texture(int side) override;
    void begin_frame() override;

private:
    SDL_Renderer& renderer_;
};

}  // namespace snake::platform
