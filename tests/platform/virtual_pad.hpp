#pragma once

#include "platform/sdl.hpp"

namespace snake::platform {

/// A pad that SDL takes for a real one, plugged in for as long as this lives.
class VirtualPad {
public:
    VirtualPad()
        : joystick_(require(SDL_JoystickOpen(SDL_JoystickAttachVirtual(
                                SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                SDL_CONTROLLER_BUTTON_MAX, 0)),
                            "cannot attach a pad")) {}

    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    ~VirtualPad() {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) {
            if (SDL_JoystickGetDeviceInstanceID(device) ==
                SDL_JoystickInstanceID(joystick_.get())) {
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

private:
    Handle<SDL_Joystick, SDL_JoystickClose> joystick_;
};

}  // namespace snake::platform
