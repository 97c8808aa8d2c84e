#include "platform/art/pictures.hpp"

#include <SDL_image.h>

#include "assets/assets.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {

gfx::Image Pictures::render(std::string_view name, gfx::Size size) {
    const bool is_icon = name.starts_with("icon");
    if (const auto own = skin_.find(name); own != skin_.end() && !is_icon) {
        return own->second.render(size);
    }
    const std::string path = std::string(is_icon ? "" : "skins/meadow/").append(name) + ".svg";
    const Stream file = open_bytes(assets::get(path));
    const Surface surface(require(IMG_LoadSizedSVG_RW(file.get(), size.width, 0), path));
    return gfx::resized(to_image(*surface), size);
}

}  // namespace snake::platform
