#pragma once

#include "platform/sdl.hpp"

namespace snake::platform {

/// A pad that SDL takes for a real one, plugged in for as long as this lives.
class VirtualPad {
public:
    struct Motors {
        int heavy = 0;
        int light = 0;

        bool run() const { return heavy > 0 || light > 0; }
    };

    VirtualPad() : joystick_(require(SDL_JoystickOpen(attach()), "cannot attach a pad")) {}

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) == id()) {
                SDL_JoystickDetachVirtual(device);
            }
        }
    }

    void set(SDL_GameControllerButton button, bool down) const {
        SDL_JoystickSetVirtualButton(joystick_.get(), button, down ? SDL_PRESSED : SDL_RELEASED);
    }

    /// From -1 to 1, a trigger too.
    void set(SDL_GameControllerAxis axis, float position) const {
        SDL_JoystickSetVirtualAxis(joystick_.get(), axis,
                                   static_cast<Sint16>(position * SDL_JOYSTICK_AXIS_MAX));
    }

    SDL_JoystickID id() const { return SDL_JoystickInstanceID(joystick_.get()); }
    Motors motors() const { return motors_; }

private:
    int attach() {
        SDL_VirtualJoystickDesc pad{};
        pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
        pad.naxes = SDL_CONTROLLER_AXIS_MAX;
        pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
        pad.userdata = &motors_;
        pad.Rumble = [](void* motors, Uint16 heavy, Uint16 light) {
            *static_cast<Motors*>(motors) = {heavy, light};
            return 0;
        };
        return SDL_JoystickAttachVirtualEx(&pad);
    }

    Motors motors_;
    Handle<SDL_Joystick, SDL_JoystickClose> joystick_;
};

}  // namespace snake::platform
