#pragma once

#include <chrono>
#include <vector>

#include <SDL_mixer.h>

#include "platform/audio/audio.hpp"
#include "platform/audio/device.hpp"
#include "platform/audio/music.hpp"

namespace snake::platform {

/// What there is to play, which outlasts each opening of the device.
struct Repertoire {
    SoundFiles files;
    double music_position = 0;
};

/// The open device and the sounds on it, each made when first wanted. Its calls may block.
class Mixer {
public:
    /// Throws `std::runtime_error` where there is no device. A file that turns out not to play is
    /// reported and dropped from the repertoire, and the built-in sound takes its place.
    Mixer(Repertoire& repertoire, std::function<void(std::string)> report);

    /// Returns how long the sound lasts.
    std::chrono::milliseconds play(ui::Sound sound);
    void set_volumes(int effects, int music);

private:
    struct Effect {
        std::vector<synth::AudioFrame> built_in;
        Handle<Mix_Chunk, Mix_FreeChunk> chunk;
    };

    void load(ui::Sound sound, Effect& effect);
    void load_music();
    void try_file(std::string_view name, SoundUse use,
                  const std::function<void(std::string_view)>& decode);

    Repertoire& repertoire_;
    std::function<void(std::string)> report_;
    AudioDevice device_;
    std::map<ui::Sound, Effect> effects_;
    std::unique_ptr<Music> music_;
};

}  // namespace snake::platform
