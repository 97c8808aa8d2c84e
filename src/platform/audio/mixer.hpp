#pragma once

#include <chrono>
#include <compare>
#include <vector>

#include <SDL_mixer.h>

#include "platform/audio/audio.hpp"
#include "platform/sdl.hpp"
#include "synth/track.hpp"

namespace snake::platform {

class AudioDevice;
class Music;

/// What there is to play, which outlasts each opening of the device.
struct SoundBank {
    SoundFiles files;
    formats::Tune tune = formats::Tune::garden;  ///< Unless the files have music.
    double music_position = 0;
};

struct PitchedSound {
    ui::Sound sound = ui::Sound::turn;
    int steps_up = 0;

    auto operator<=>(const PitchedSound&) const = default;
};

/// The open device and the sounds on it, each made when first wanted. Its calls may block.
class Mixer {
public:
    /// Throws `std::runtime_error` where there is no device. A file that turns out not to play is
    /// reported and dropped from the bank, and the built-in sound takes its place.
    Mixer(SoundBank& bank, std::function<void(std::string)> report);
    ~Mixer();

    /// Returns how long the sound lasts.
    std::chrono::milliseconds play(PitchedSound sound);
    void set_tune(formats::Tune tune);
    void set_volumes(int effects, int music);

private:
    struct Effect {
        std::vector<synth::AudioFrame> frames;
        Handle<Mix_Chunk, Mix_FreeChunk> chunk;  ///< Points into `frames`.
    };

    std::vector<synth::AudioFrame> frames_of(PitchedSound pitched);
    void load_music();
    void try_file(std::string_view name, SoundUse use,
                  const std::function<void(std::string_view)>& decode);

    SoundBank& bank_;
    std::function<void(std::string)> report_;
    std::unique_ptr<AudioDevice> device_;
    std::map<PitchedSound, Effect> effects_;
    std::unique_ptr<Music> music_;
};

}  // namespace snake::platform
