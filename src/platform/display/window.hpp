#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "gfx/image.hpp"
#include "match/time.hpp"
#include "ui/canvas.hpp"
#include "ui/input.hpp"

namespace snake::platform {

/// The game's one window, and the input that comes through it.
class Window {
public:
    /// The size shrinks to fit the screen. Throws `std::runtime_error`.
    Window(gfx::Size points, bool full_screen);
    ~Window();

    ui::Viewport viewport();

    /// How long to leave between frames.
    Duration frame_interval() const;

    /// Sleeps until there is input, the window needs drawing, or `until` has come. Input that
    /// streams in, such as pointer motion and repeats, is held back for the next frame.
    std::vector<ui::Input> wait(std::optional<Time> until);

    /// Makes `wait` return. Any thread may call it.
    void wake() const;

    void present(const gfx::Image& frame, std::span<const gfx::Rect> dirty);
    void set_full_screen(bool on);

    /// The size in points at which the player has left the window after resizing it. Nothing
    /// while it is full screen or maximised.
    std::optional<gfx::Size> resized_to() const;

    /// Off but for text fields: a Chinese or Japanese input method swallows the letter keys.
    void set_text_input(bool on);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace snake::platform
