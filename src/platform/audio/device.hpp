#pragma once

#include <span>

#include "platform/sdl.hpp"
#include "platform/subsystem.hpp"
#include "synth/volume.hpp"

namespace snake::platform {

/// SDL2_mixer on the default device, mixing `synth::AudioFrame`s, for as long as this lives. SDL's
/// whole audio system goes with it, since some drivers poll even when no device is open.
class AudioDevice {
public:
    /// Throws `std::runtime_error` where there is no device.
    AudioDevice();
    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;
    ~AudioDevice();

private:
    Handle<void, SDL_UnloadObject> quiet_alsa_;
    Subsystem subsystem_{SDL_INIT_AUDIO};
    synth::Limiter limiter_;
};

/// The buffer that the mixer hands to a callback.
inline std::span<synth::AudioFrame> as_frames(Uint8* bytes, int size) {
    return {reinterpret_cast<synth::AudioFrame*>(bytes), size / sizeof(synth::AudioFrame)};
}

}  // namespace snake::platform
