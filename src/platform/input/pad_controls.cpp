#include "platform/input/pad_controls.hpp"

#include <utility>

namespace snake::platform {
namespace {

using namespace std::chrono_literals;
using ui::PadButton;

// Each change takes more than it does to undo it, so a trembling thumb presses nothing twice.
constexpr float press_travel = 0.5F;
constexpr float release_travel = 0.35F;
constexpr float lead_to_turn = 1.3F;  ///< About 7 degrees past the diagonal.

constexpr Duration repeat_delay = 400ms;
constexpr Duration repeat_interval = 100ms;

float travel_towards(PadButton direction, gfx::Vec tilt) {
    return std::array{-tilt.y, tilt.x, tilt.y, -tilt.x}.at(static_cast<std::size_t>(direction));
}

std::optional<PadButton> stick_direction(gfx::Vec tilt, std::optional<PadButton> before) {
    const PadButton across = tilt.x > 0 ? PadButton::right : PadButton::left;
    const PadButton along = tilt.y > 0 ? PadButton::down : PadButton::up;
    const PadButton dominant = std::abs(tilt.x) > std::abs(tilt.y) ? across : along;
    if (before && tilt.length() >= release_travel &&
        travel_towards(*before, tilt) * lead_to_turn >= travel_towards(dominant, tilt)) {
        return before;
    }
    return tilt.length() >= press_travel ? std::optional(dominant) : std::nullopt;
}

}  // namespace

void PadControls::set_button(PadButton button, bool down, Time now, Inputs& inputs) {
    set(button, &Held::digital, down, now, inputs);
}

void PadControls::set_stick(gfx::Vec tilt, Time now, Inputs& inputs) {
    const auto direction = stick_direction(tilt, stick_);
    if (const auto before = std::exchange(stick_, direction); before && before != direction) {
        set(*before, &Held::analogue, false, now, inputs);
    }
    if (direction) {
        set(*direction, &Held::analogue, true, now, inputs);
    }
}

void PadControls::set_trigger(PadButton shoulder, float pull, Time now, Inputs& inputs) {
    const float needed = held(shoulder).analogue ? release_travel : press_travel;
    set(shoulder, &Held::analogue, pull >= needed, now, inputs);
}

void PadControls::set(PadButton button, bool Held::*source, bool down, Time now, Inputs& inputs) {
    Held& state = held(button);
    if (std::exchange(state.*source, down) == down) {
        return;
    }
    if (down) {
        inputs.emplace_back(ui::PadPress{id_, button});
        repeating_ = button <= PadButton::left ? std::optional(button) : std::nullopt;
        next_repeat_ = now + repeat_delay;
    } else if (!state.digital && !state.analogue) {
        inputs.emplace_back(ui::PadRelease{id_, button});
        if (repeating_ == button) {
            repeating_.reset();
        }
    }
}

void PadControls::repeat(Time now, Inputs& inputs) {
    if (repeating_ && now >= next_repeat_) {
        inputs.emplace_back(ui::PadPress{id_, *repeating_, true});
        next_repeat_ = now + repeat_interval;
    }
}

void PadControls::release_all(Inputs& inputs) {
    for (std::size_t index = 0; index < held_.size(); ++index) {
        for (const auto source : {&Held::digital, &Held::analogue}) {
            set(static_cast<PadButton>(index), source, false, {}, inputs);
        }
    }
    stick_.reset();
}

}  // namespace snake::platform
