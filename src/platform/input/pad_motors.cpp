#include "platform/input/pad_motors.hpp"

#include <array>
#include <span>

namespace snake::platform {
namespace {

using namespace std::chrono_literals;

/// A pad has a heavy motor that thuds and a light one that buzzes. Each runs from 0 to 1.
struct Pulse {
    float heavy = 0;
    float light = 0;
    std::chrono::milliseconds length{};
};

std::span<const Pulse> pulses_of(ui::Rumble rumble) {
    static constexpr std::array tap{Pulse{0, 0.3F, 50ms}};
    static constexpr std::array knock{Pulse{0.4F, 0.2F, 90ms}};
    static constexpr std::array crash{Pulse{1, 0.8F, 150ms}, Pulse{0.45F, 0.1F, 100ms}};
    static constexpr std::array victory{Pulse{0.1F, 0.5F, 90ms}, Pulse{0, 0, 90ms},
                                        Pulse{0.2F, 0.6F, 90ms}, Pulse{0, 0, 90ms},
                                        Pulse{0.45F, 0.8F, 280ms}};
    switch (rumble) {
        case ui::Rumble::tap: return tap;
        case ui::Rumble::knock: return knock;
        case ui::Rumble::crash: return crash;
        case ui::Rumble::victory: return victory;
    }
    return {};
}

Uint16 motor_speed(float share) {
    return static_cast<Uint16>(share * SDL_MAX_UINT16);
}

}  // namespace

void PadMotors::start(ui::Rumble rumble, Time now) {
    if (!rumble_ || rumble >= *rumble_) {
        rumble_ = rumble;
        begin_pulse(0, now);
    }
}

void PadMotors::update(Time now) {
    if (now >= next_change()) {
        begin_pulse(pulse_ + 1, now);
    }
}

void PadMotors::begin_pulse(std::size_t index, Time now) {
    const std::span<const Pulse> pulses = pulses_of(rumble_.value());
    const Pulse pulse = index < pulses.size() ? pulses[index] : Pulse{};
    SDL_GameControllerRumble(pad_, motor_speed(pulse.heavy), motor_speed(pulse.light),
                             static_cast<Uint32>(pulse.length.count()));
    pulse_ = index;
    pulse_end_ = now + pulse.length;
    if (index == pulses.size()) {
        rumble_.reset();
    }
}

}  // namespace snake::platform
