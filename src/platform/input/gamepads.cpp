#include "platform/input/gamepads.hpp"

#include <algorithm>
#include <utility>

#include "platform/input/device_bell.hpp"
#include "platform/input/pad_controls.hpp"

namespace snake::platform {
namespace {

using namespace std::chrono_literals;
using ui::PadButton;
using Controller = Handle<SDL_GameController, SDL_GameControllerClose>;

constexpr Duration search_interval = 1s;
constexpr Duration idle_after = 8s;
/// Shorter than a quick tap, since some drivers tell only what is down at the moment.
constexpr Duration idle_interval = 40ms;
/// Some pads report all the time, and would ring far more often than they are polled.
constexpr Duration least_between_rings = 1s;

std::optional<PadButton> button_of(int button) {
    switch (button) {
        case SDL_CONTROLLER_BUTTON_DPAD_UP: return PadButton::up;
        case SDL_CONTROLLER_BUTTON_DPAD_RIGHT: return PadButton::right;
        case SDL_CONTROLLER_BUTTON_DPAD_DOWN: return PadButton::down;
        case SDL_CONTROLLER_BUTTON_DPAD_LEFT: return PadButton::left;
        case SDL_CONTROLLER_BUTTON_A: return PadButton::a;
        case SDL_CONTROLLER_BUTTON_B: return PadButton::b;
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

struct Gamepads::Pad {
    Controller controller;
    PadControls controls;
    std::unique_ptr<DeviceBell> bell;
    Time armed_at;

    bool will_ring() const { return bell && bell->is_armed(); }

    void arm(Time now) {
        if (bell && !bell->is_armed() && now >= armed_at + least_between_rings) {
            bell->arm();
            armed_at = now;
        }
    }

    float axis(SDL_GameControllerAxis which) const {
        return static_cast<float>(SDL_GameControllerGetAxis(controller.get(), which)) /
               SDL_JOYSTICK_AXIS_MAX;
    }

    /// Not from events: they move one axis at a time, through places where the stick never was.
    void read_axes(Time now, std::vector<ui::Input>& inputs) {
        controls.set_stick({axis(SDL_CONTROLLER_AXIS_LEFTX), axis(SDL_CONTROLLER_AXIS_LEFTY)}, now,
                           inputs);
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
    SDL_SetHint(SDL_HINT_AUTO_UPDATE_JOYSTICKS, "0");
    try {
        subsystem_.emplace(SDL_INIT_GAMECONTROLLER);
        driver_ = Driver::running;
    } catch (const std::runtime_error&) {
        driver_ = Driver::failed;
    }
}

void Gamepads::overhear(const SDL_Event& event) {
    if (event.type >= SDL_CONTROLLERBUTTONDOWN && event.type <= SDL_CONTROLLERDEVICEREMOVED) {
        overheard_.push_back(event);
    }
}

std::vector<ui::Input> Gamepads::poll(Time now, bool focused) {
    std::vector<ui::Input> inputs;
    focused_ = focused;
    if (driver_ == Driver::unstarted) {
        start();
    } else if (pads_.empty() && overheard_.empty() && now < last_poll_ + search_interval) {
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
        overhear(event);
    }
    for (const SDL_Event& event : std::exchange(overheard_, {})) {
        handle(event, now, inputs);
    }
    for (const auto& [id, pad] : pads_) {
        pad->read_axes(now, inputs);
        if (!focused) {
            pad->controls.stop_repeating();
        }
        pad->controls.repeat(now, inputs);
    }
    if (!inputs.empty()) {
        last_used_ = now;
    }
    return inputs;
}

Time Gamepads::next_poll(Duration frame_interval) const {
    if (driver_ != Driver::running) {
        return driver_ == Driver::unstarted ? Time{} : Time::max();
    }
    if (pads_.empty() || !focused_) {
        return last_poll_ + search_interval;
    }
    if (!is_idle()) {
        return last_poll_ + frame_interval;
    }
    const bool all_will_ring =
        std::ranges::all_of(pads_, [](const auto& entry) { return entry.second->will_ring(); });
    return last_poll_ + (all_will_ring ? search_interval : idle_interval);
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
        auto bell = open_bell(path_of_(controller.get()), wake_);
        pads_.try_emplace(id, std::make_unique<Pad>(
                                  Pad{std::move(controller), PadControls(id), std::move(bell)}));
        last_used_ = now;
    }
}

}  // namespace snake::platform
