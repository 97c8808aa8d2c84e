#include "desktop/compositor.hpp"

#include <algorithm>
#include <cstdint>
#include <fstream>
#include <span>

#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <fmt/format.h>

#include "desktop/app_window.hpp"
#include "desktop/wait.hpp"

namespace snake::desktop {
namespace {

constexpr std::uint32_t background = 0xff00fe;

Command weston_command(const std::filesystem::path& settings) {
    std::ofstream(settings) << fmt::format(R"([core]
idle-time=0
[input-method]
path=
[shell]
background-color=0xff{:06x}
panel-position=none
startup-animation=none
close-animation=none
)",
                                           background);
    return {{"weston", "--backend=x11-backend.so", "--use-pixman", "--config=" + settings.string(),
             fmt::format("--socket={}", Compositor::socket),
             fmt::format("--scale={}", Compositor::scale),
             fmt::format("--width={}", Compositor::screen.width),
             fmt::format("--height={}", Compositor::screen.height)}};
}

bool is_background(std::uint32_t pixel) {
    return (pixel & 0xffffffU) == background;
}

}  // namespace

Compositor::Compositor(const Desktop& desktop)
    : display_(desktop.display()),
      weston_(desktop.host(weston_command(folder_.path() / "weston.ini"))) {
    const AppWindow output(desktop, weston_);
    output_ = output.id();
    wait_until_empty();
    // Weston draws a pointer of its own, which would be part of every picture. It learns where the
    // pointer is only as that enters, and can miss it while starting.
    const Size size = output.size();
    desktop.move_pointer(output.on_screen({size.width - 1, size.height - 1}));
}

std::optional<Area> Compositor::covered_part(Area strip) const {
    const std::unique_ptr<XImage, void (*)(XImage*)> image(
        XGetImage(display_, output_, strip.corner.x, strip.corner.y, strip.size.width,
                  strip.size.height, AllPlanes, ZPixmap),
        [](XImage* taken) { XDestroyImage(taken); });
    if (!image) {
        return std::nullopt;
    }
    const std::span pixels(reinterpret_cast<const std::uint32_t*>(image->data),
                           std::max(strip.size.width, strip.size.height));
    const auto first = std::ranges::find_if_not(pixels, is_background);
    if (first == pixels.end()) {
        return std::nullopt;
    }
    const bool across = strip.size.height == 1;
    (across ? strip.corner.x : strip.corner.y) += static_cast<int>(first - pixels.begin());
    (across ? strip.size.width : strip.size.height) =
        static_cast<int>(std::find_if(first, pixels.end(), is_background) - first);
    return strip;
}

std::optional<Area> Compositor::find_window() const {
    constexpr Size pixels{screen.width * scale, screen.height * scale};
    constexpr int rows_apart = 200;
    constexpr int wider_than_a_pointer = 100;
    for (int y = 0; y < pixels.height; y += rows_apart) {
        const auto row = covered_part({{0, y}, {pixels.width, 1}});
        if (!row || row->size.width < wider_than_a_pointer) {
            continue;
        }
        if (const auto column = covered_part({{row->corner.x, 0}, {1, pixels.height}})) {
            return Area{column->corner, {row->size.width, column->size.height}};
        }
    }
    return std::nullopt;
}

void Compositor::wait_until_empty() const {
    wait_for("Weston's empty desktop", [this] { return !find_window(); });
}

}  // namespace snake::desktop
