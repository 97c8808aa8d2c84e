#include "platform/audio/device.hpp"

#include <SDL_mixer.h>

namespace snake::platform {
namespace {

constexpr int buffer_frames = 1024;
constexpr int effects_at_once = 16;

#ifdef __linux__
void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}
#endif

/// With no sound card, ALSA prints a page of errors. It stays quiet while the result is held.
Handle<void, SDL_UnloadObject> quieten_alsa() {
    Handle<void, SDL_UnloadObject> alsa;
#ifdef __linux__
    alsa.reset(SDL_LoadObject("libasound.so.2"));
    if (void* set_handler =
            alsa ? SDL_LoadFunction(alsa.get(), "snd_lib_error_set_handler") : nullptr) {
        reinterpret_cast<int (*)(decltype(&ignore_alsa_error))>(set_handler)(ignore_alsa_error);
    }
#endif
    return alsa;
}

void limit(void* limiter, Uint8* bytes, int size) {
    static_cast<synth::Limiter*>(limiter)->apply(as_frames(bytes, size));
}

}  // namespace

AudioDevice::AudioDevice() : quiet_alsa_(quieten_alsa()) {
    // Floats, so that a sum beyond full scale reaches the limiter whole.
    if (Mix_OpenAudioDevice(synth::sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) != 0) {
        fail("cannot open a sound device");
    }
    Mix_AllocateChannels(effects_at_once);
    Mix_SetPostMix(limit, &limiter_);
}

AudioDevice::~AudioDevice() {
    Mix_SetPostMix(nullptr, nullptr);
    Mix_CloseAudio();
    Mix_Quit();
}

}  // namespace snake::platform
