#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "gfx/image.hpp"
#include "match/time.hpp"
#include "ui/canvas.hpp"
#include "ui/input.hpp"

namespace snake::platform {

/// The game's one window, and the input that comes through it.
class Window {
public:
    /// `size` is in desktop points, and shrinks to fit the screen. Throws `std::runtime_error`.
    explicit Window(gfx::Size size);
    ~Window();

    ui::Viewport viewport();

    /// How long to leave between frames.
    Duration frame_interval() const;

    /// Sleeps until there is input, the window needs drawing, or `timeout` has passed.
    std::vector<ui::Input> wait(std::optional<Duration> timeout);

    void present(const gfx::Image& frame, std::span<const gfx::Rect> damage);
    void toggle_full_screen();

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

/// Shows a message box and waits until it is dismissed. It needs no `Window`, and does nothing
/// where there is no display either.
void show_error(const std::string& message);

}  // namespace snake::platform
