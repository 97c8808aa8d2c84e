#include "platform/art/pictures.hpp"

#include "assets/assets.hpp"
#include "platform/art/svg.hpp"
#include "platform/sdl.hpp"

namespace snake::platform {

gfx::Image Pictures::render(std::string_view name, gfx::Size size) {
    const bool is_icon = name.starts_with("icon");
    if (const auto own = skin_.find(name); own != skin_.end() && !is_icon) {
        return own->second.render(size);
    }
    const std::string path = std::string(is_icon ? "" : "skins/meadow/").append(name) + ".svg";
    gfx::Image image =
        rasterise_svg(assets::get(path), {size.width, std::max(size.width, size.height)});
    if (image.pixels().empty()) {
        fail(path);
    }
    return gfx::resized(std::move(image), size);
}

}  // namespace snake::platform
