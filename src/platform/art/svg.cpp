#include "platform/art/svg.hpp"

#include <SDL_image.h>

#include "platform/sdl.hpp"

namespace snake::platform {

gfx::Image rasterise_svg(std::string_view svg, gfx::Size room) {
    const Surface surface(IMG_LoadSizedSVG_RW(open_bytes(svg).get(), room.width, room.height));
    if (!surface || surface->w <= 0 || surface->h <= 0) {
        return {};
    }
    // At some sizes SDL rounds up to a blank column or row, a seam wherever the picture repeats.
    const gfx::Rect wanted = gfx::Rect::of(room).intersection({0, 0, surface->w, surface->h});
    gfx::Image image(wanted.size());
    image.blend(to_image(*surface), {}, wanted);
    return image;
}

}  // namespace snake::platform
