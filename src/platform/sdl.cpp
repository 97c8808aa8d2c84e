#include "platform/sdl.hpp"

#include <mutex>

namespace snake::platform {
namespace {

/// SDL counts each subsystem's users without a lock of its own.
std::mutex& subsystems_mutex() {
    static std::mutex mutex;
    return mutex;
}

}  // namespace

void fail(std::string_view what) {
    throw std::runtime_error(std::string(what) + ": " + SDL_GetError());
}

SdlStream open_bytes(std::string_view bytes) {
    return SdlStream(require(SDL_RWFromConstMem(bytes.data(), static_cast<int>(bytes.size())),
                             "cannot read from memory"));
}

gfx::Image to_image(SDL_Surface& surface) {
    const Surface argb(require(SDL_ConvertSurfaceFormat(&surface, SDL_PIXELFORMAT_ARGB8888, 0),
                               "cannot convert a picture"));
    gfx::Image image({argb->w, argb->h});
    const auto* pixels = static_cast<const std::uint32_t*>(argb->pixels);
    const int stride = argb->pitch / static_cast<int>(sizeof *pixels);
    for (int y = 0; y < argb->h; ++y) {
        for (int x = 0; x < argb->w; ++x) {
            const std::uint32_t straight = pixels[y * stride + x];
            image.at(x, y) = gfx::Color{straight, gfx::alpha_of(straight)}.pixel();
        }
    }
    return image;
}

Subsystem::Subsystem(Uint32 flag) : flag_(flag) {
    const std::scoped_lock lock(subsystems_mutex());
    if (SDL_InitSubSystem(flag_) != 0) {
        fail("cannot start a part of SDL");
    }
}

Subsystem::~Subsystem() {
    const std::scoped_lock lock(subsystems_mutex());
    SDL_QuitSubSystem(flag_);
}

}  // namespace snake::platform
