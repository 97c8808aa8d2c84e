#include "platform/input/gamepads.hpp"

#include <algorithm>
#include <array>
#include <optional>
#include <utility>
#include <vector>

#include "gfx/geometry.hpp"
#include "platform/input/pad_motors.hpp"
#include "platform/input/pad_wakeup.hpp"

namespace snake::platform {
namespace {

using namespace std::chrono_literals;
using ui::PadButton;
using Controller = Handle<SDL_GameController, SDL_GameControllerClose>;

constexpr Duration search_interval = 1s;
constexpr Duration idle_after = 8s;
/// Shorter than a quick tap, since some drivers tell only what is down at the moment.
constexpr Duration idle_interval = 40ms;
/// Some pads report all the time, and would wake the loop more often than polling does.
constexpr Duration least_between_wakeups = 1s;

// Hysteresis, so that a trembling thumb presses nothing twice.
constexpr float release_share = 0.7F;  ///< Of the travel that presses.
constexpr float lead_to_turn = 1.3F;   ///< About 7 degrees past the diagonal.

constexpr float trigger_travel = 0.5F;

constexpr Duration repeat_delay = 400ms;
constexpr Duration repeat_interval = 100ms;

float travel_towards(PadButton direction, gfx::Vec tilt) {
    return std::array{-tilt.y, tilt.x, tilt.y, -tilt.x}.at(static_cast<std::size_t>(direction));
}

std::optional<PadButton> stick_direction(gfx::Vec tilt, float dead_zone,
                                         std::optional<PadButton> before) {
    const PadButton across = tilt.x > 0 ? PadButton::right : PadButton::left;
    const PadButton along = tilt.y > 0 ? PadButton::down : PadButton::up;
    const PadButton dominant = std::abs(tilt.x) > std::abs(tilt.y) ? across : along;
    if (before && tilt.length() >= dead_zone * release_share &&
        travel_towards(*before, tilt) * lead_to_turn >= travel_towards(dominant, tilt)) {
        return before;
    }
    return tilt.length() >= dead_zone ? std::optional(dominant) : std::nullopt;
}

std::optional<PadButton> button_of(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::up;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::right;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::left;
        case SDL_CONTROLLER_BUTTON_A: return PadButton::a;
        case SDL_CONTROLLER_BUTTON_B: return PadButton::b;
        case SDL_CONTROLLER_BUTTON_X: return PadButton::x;
        case SDL_CONTROLLER_BUTTON_Y: return PadButton::y;
        case SDL_CONTROLLER_BUTTON_BACK: return PadButton::back;
        case SDL_CONTROLLER_BUTTON_LEFTSTICK: return PadButton::left_stick;
        case SDL_CONTROLLER_BUTTON_RIGHTSTICK: return PadButton::right_stick;
        case SDL_CONTROLLER_BUTTON_START: return PadButton::start;
        case SDL_CONTROLLER_BUTTON_LEFTSHOULDER: return PadButton::left_shoulder;
        case SDL_CONTROLLER_BUTTON_RIGHTSHOULDER: return PadButton::right_shoulder;
        default: return std::nullopt;
    }
}

bool take_pad_event(SDL_Event& event) {
    constexpr Uint32 last_pad_event = SDL_FINGERDOWN - 1;
    return SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_JOYAXISMOTION, last_pad_event) == 1;
}

}  // namespace

/// Makes presses, releases and repeats of what one pad's buttons, stick and triggers do.
class PadControls {
public:
    using Inputs = std::vector<ui::Input>;

    explicit PadControls(ui::PadId id) : id_(id) {}

    void set_button(PadButton button, bool down, Time now, Inputs& inputs) {
        set(button, &Held::digital, down, now, inputs);
    }

    /// Each axis runs from -1 to 1, rightwards and downwards.
    void set_stick(gfx::Vec tilt, float dead_zone, Time now, Inputs& inputs) {
        const auto direction = stick_direction(tilt, dead_zone, stick_);
        if (const auto before = std::exchange(stick_, direction); before && before != direction) {
            set(*before, &Held::analogue, false, now, inputs);
        }
        if (direction) {
            set(*direction, &Held::analogue, true, now, inputs);
        }
    }

    /// `pull` runs from 0 to 1.
    void set_trigger(PadButton shoulder, float pull, Time now, Inputs& inputs) {
        const float needed = trigger_travel * (held(shoulder).analogue ? release_share : 1);
        set(shoulder, &Held::analogue, pull >= needed, now, inputs);
    }

    /// Repeats the direction that was pressed last, if it is still held and its time has come.
    void repeat(Time now, Inputs& inputs) {
        if (repeating_ && now >= next_repeat_) {
            inputs.emplace_back(ui::PadPress{id_, *repeating_, true});
            next_repeat_ = now + repeat_interval;
        }
    }

    void stop_repeating() { repeating_.reset(); }

    void release_all(Inputs& inputs) {
        for (std::size_t index = 0; index < held_.size(); ++index) {
            for (const auto source : {&Held::digital, &Held::analogue}) {
                set(static_cast<PadButton>(index), source, false, {}, inputs);
            }
        }
        stick_.reset();
    }

private:
    /// A direction is both on the d-pad and on the stick, and a shoulder has its trigger.
    struct Held {
        bool digital = false;
        bool analogue = false;
    };

    Held& held(PadButton button) { return held_.at(static_cast<std::size_t>(button)); }

    void set(PadButton button, bool Held::*source, bool down, Time now, Inputs& inputs) {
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

    ui::PadId id_;
    std::array<Held, formats::pad_button_names.words.size()> held_{};
    std::optional<PadButton> stick_;
    std::optional<PadButton> repeating_;
    Time next_repeat_;
};

struct Gamepads::Pad {
    Controller controller;
    PadControls controls;
    PadMotors motors;
    std::unique_ptr<PadWakeup> wakeup;
    Time armed_at;

    bool will_wake() const { return wakeup && wakeup->is_armed(); }

    void arm(Time now) {
        if (wakeup && !wakeup->is_armed() && now >= armed_at + least_between_wakeups) {
            wakeup->arm();
            armed_at = now;
        }
    }

    float axis(SDL_GameControllerAxis which) const {
        return static_cast<float>(SDL_GameControllerGetAxis(controller.get(), which)) /
               SDL_JOYSTICK_AXIS_MAX;
    }

    /// Not from events: they move one axis at a time, through places where the stick never was.
    void read_axes(float dead_zone, Time now, std::vector<ui::Input>& inputs) {
        controls.set_stick({axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)},
                           dead_zone, now, inputs);
        controls.set_trigger(PadButton::left_shoulder, axis(SDL_CONTROLLER_AXIS_TRIGGERLEFT), now,
                             inputs);
        controls.set_trigger(PadButton::right_shoulder, axis(SDL_CONTROLLER_AXIS_TRIGGERRIGHT), now,
                             inputs);
    }
};

Gamepads::Gamepads(std::function<void()> wake, PathOf path_of)
    : wake_(std::move(wake)), path_of_(std::move(path_of)) {}

Gamepads::~Gamepads() = default;

void Gamepads::start() {
#ifdef _WIN32
    // Never unloaded: Wine's has a thread that would go on running in it after SDL has let it go.
    SDL_LoadObject("XInput1_4.dll");
#endif
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    try {
        subsystem_.emplace(SDL_INIT_GAMECONTROLLER);
        driver_ = Driver::running;
    } catch (const std::runtime_error&) {
        driver_ = Driver::failed;
    }
}

void Gamepads::set_dead_zone(int percent) {
    dead_zone_ = static_cast<float>(percent) / 100;
}

void Gamepads::queue_event(const SDL_Event& event) {
    if (event.type >= SDL_CONTROLLERBUTTONDOWN && event.type <= SDL_CONTROLLERDEVICEREMOVED) {
        queued_.push_back(event);
    }
}

std::vector<ui::Input> Gamepads::poll(Time now, bool focused) {
    std::vector<ui::Input> inputs;
    focused_ = focused;
    if (driver_ == Driver::unstarted) {
        start();
    } else if (pads_.empty() && queued_.empty() && now < last_poll_ + search_interval) {
        return inputs;
    }
    last_poll_ = now;
    if (driver_ == Driver::failed) {
        return inputs;
    }

    // Before the pads are read, so that no report can fall between the two.
    if (focused && is_idle()) {
        for (const auto& [id, pad] : pads_) {
            pad->arm(now);
        }
    }
    SDL_GameControllerUpdate();
    for (SDL_Event event; take_pad_event(event);) {
        queue_event(event);
    }
    for (const SDL_Event& event : std::exchange(queued_, {})) {
        handle(event, now, inputs);
    }
    for (const auto& [id, pad] : pads_) {
        pad->read_axes(dead_zone_, now, inputs);
        if (!focused) {
            pad->controls.stop_repeating();
        }
        pad->controls.repeat(now, inputs);
        pad->motors.update(now);
    }
    if (!inputs.empty()) {
        last_used_ = now;
    }
    return inputs;
}

Time Gamepads::next_poll(Duration frame_interval) const {
    Time next = next_reading(frame_interval);
    for (const auto& [id, pad] : pads_) {
        next = std::min(next, pad->motors.next_change());
    }
    return next;
}

void Gamepads::rumble(ui::PadId pad, ui::Rumble rumble, Time now) {
    if (const auto found = pads_.find(pad); found != pads_.end() && focused_) {
        found->second->motors.start(rumble, now);
    }
}

Time Gamepads::next_reading(Duration frame_interval) const {
    if (driver_ != Driver::running) {
        return driver_ == Driver::unstarted ? Time{} : Time::max();
    }
    if (pads_.empty() || !focused_) {
        return last_poll_ + search_interval;
    }
    if (!is_idle()) {
        return last_poll_ + frame_interval;
    }
    const bool all_will_wake =
        std::ranges::all_of(pads_, [](const auto& entry) { return entry.second->will_wake(); });
    return last_poll_ + (all_will_wake ? search_interval : idle_interval);
}

bool Gamepads::is_idle() const {
    return last_poll_ - last_used_ >= idle_after;
}

void Gamepads::handle(const SDL_Event& event, Time now, std::vector<ui::Input>& inputs) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        open(event.cdevice.which, now);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        if (const auto gone = pads_.extract(ui::PadId{event.cdevice.which})) {
            gone.mapped()->controls.release_all(inputs);
            inputs.emplace_back(ui::PadRemoved{gone.key()});
        }
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        const auto pad = pads_.find(ui::PadId{event.cbutton.which});
        const auto button = button_of(event.cbutton.button);
        if (pad != pads_.end() && button) {
            pad->second->controls.set_button(*button, event.cbutton.state == SDL_PRESSED, now,
                                             inputs);
        }
    }
}

void Gamepads::open(int device, Time now) {
    if (Controller controller{SDL_GameControllerOpen(device)}) {
        const ui::PadId id{SDL_JoystickInstanceID(SDL_GameControllerGetJoystick(controller.get()))};
        auto wakeup = open_wakeup(path_of_(controller.get()), wake_);
        const PadMotors motors(*controller);
        pads_.try_emplace(id, std::make_unique<Pad>(Pad{std::move(controller), PadControls(id),
                                                        motors, std::move(wakeup)}));
        last_used_ = now;
    }
}

}  // namespace snake::platform
