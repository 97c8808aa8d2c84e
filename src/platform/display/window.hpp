#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "formats/settings/settings.hpp"
#include "gfx/painter.hpp"
#include "match/time.hpp"
#include "ui/canvas.hpp"
#include "ui/input.hpp"
#include "ui/rumble.hpp"

namespace snake::platform {

/// The game's one window, and the input that comes through it.
class Window {
public:
    using Placement = formats::Settings::Window;

    /// The size shrinks to fit the screen. Throws `std::runtime_error`.
    explicit Window(const Placement& placement);
    ~Window();

    ui::Viewport viewport();

    /// When an animation should next be drawn, after the frame that has just been presented.
    Time next_frame();

    /// Sleeps until there is input, the window needs drawing, or `until` has come. Input that
    /// streams in, such as pointer motion and repeats, is held back for the next frame.
    std::vector<ui::Input> wait(std::optional<Time> until);

    /// Makes `wait` return. Any thread may call it.
    void wake() const;

    /// Does nothing if the screen shows that scene already. A GPU draws from the painter's cached
    /// pictures, so it must be the same painter each time, and outlive the window.
    void present(const gfx::Scene& scene, gfx::Painter& painter);

    void set_full_screen(bool on);

    /// As the player has left the window.
    const Placement& placement() const;

    /// Where text is being typed, in pixels, for an input method's candidates. Elsewhere text input
    /// is off: a Chinese or Japanese input method swallows the letter keys.
    void set_text_field(std::optional<gfx::Rect> field);

    /// Holds off the screen saver, to which a gamepad is no sign of life.
    void keep_display_awake(bool on);

    void set_stick_dead_zone(int percent);
    void rumble(ui::PadId pad, ui::Rumble rumble);

    /// A change in this makes `wait` return.
    bool has_pad() const;

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace snake::platform
