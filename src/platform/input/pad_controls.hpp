#pragma once

#include <array>
#include <optional>
#include <vector>

#include "gfx/geometry.hpp"
#include "match/time.hpp"
#include "ui/input.hpp"

namespace snake::platform {

/// Makes presses, releases and repeats of what one pad's buttons, stick and triggers do.
class PadControls {
public:
    using Inputs = std::vector<ui::Input>;

    explicit PadControls(ui::PadId id) : id_(id) {}

    void set_button(ui::PadButton button, bool down, Time now, Inputs& inputs);

    /// Each axis runs from -1 to 1, rightwards and downwards.
    void set_stick(gfx::Vec tilt, Time now, Inputs& inputs);

    /// `pull` runs from 0 to 1.
    void set_trigger(ui::PadButton shoulder, float pull, Time now, Inputs& inputs);

    /// Repeats the direction that was pressed last, if it is still held and its time has come.
    void repeat(Time now, Inputs& inputs);
    void stop_repeating() { repeating_.reset(); }

    void release_all(Inputs& inputs);

private:
    /// A direction is both on the d-pad and on the stick, and a shoulder has its trigger.
    struct Held {
        bool digital = false;
        bool analogue = false;
    };

    Held& held(ui::PadButton button) { return held_.at(static_cast<std::size_t>(button)); }
    void set(ui::PadButton button, bool Held::*source, bool down, Time now, Inputs& inputs);

    ui::PadId id_;
    std::array<Held, static_cast<std::size_t>(ui::PadButton::right_shoulder) + 1> held_{};
    std::optional<ui::PadButton> stick_;
    std::optional<ui::PadButton> repeating_;
    Time next_repeat_;
};

}  // namespace snake::platform
