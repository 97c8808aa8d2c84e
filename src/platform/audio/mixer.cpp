#include "platform/audio/mixer.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <mutex>
#include <span>
#include <utility>
#include <vector>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "synth/music_player.hpp"
#include "synth/scale.hpp"
#include "synth/sounds.hpp"
#include "synth/volume.hpp"

namespace snake::platform {
namespace {

constexpr int buffer_frames = 1024;
constexpr int effects_at_once = 16;
/// Everything is mixed this many times too quiet, since sdl2-compat clips a sum beyond full scale.
constexpr float headroom = 4;
constexpr int any_channel = -1;
constexpr int all_channels = -1;

void ignore_alsa_error(const char* /*file*/, int /*line*/, const char* /*function*/, int /*error*/,
                       const char* /*format*/, ...) {}

/// With no sound card, ALSA prints a page of errors. It stays quiet while the result is held.
SharedLibrary quieten_alsa() {
    return set_error_handler<int>("libasound.so.2", "snd_lib_error_set_handler",
                                  &ignore_alsa_error);
}

/// The buffer that the mixer hands to a callback.
std::span<synth::AudioFrame> as_frames(Uint8* bytes, int size) {
    return {reinterpret_cast<synth::AudioFrame*>(bytes), size / sizeof(synth::AudioFrame)};
}

void amplify(std::span<synth::AudioFrame> frames, float gain) {
    for (synth::AudioFrame& frame : frames) {
        frame = {frame.left * gain, frame.right * gain};
    }
}

void limit(void* limiter, Uint8* bytes, int size) {
    amplify(as_frames(bytes, size), headroom);
    static_cast<synth::Limiter*>(limiter)->apply(as_frames(bytes, size));
}

/// A gain as the mixer counts it; the faintest is still heard.
int mixer_volume(float gain) {
    return gain > 0 ? std::max(static_cast<int>(std::lround(gain * MIX_MAX_VOLUME)), 1) : 0;
}

}  // namespace

/// SDL2_mixer on the default device, mixing `synth::AudioFrame`s, for as long as this lives. SDL's
/// whole audio system goes with it, since some drivers poll even when no device is open.
class AudioDevice {
public:
    /// Throws `std::runtime_error` where there is no device.
    AudioDevice() : quiet_alsa_(quieten_alsa()) {
        if (Mix_OpenAudioDevice(synth::sample_rate, AUDIO_F32SYS, 2, buffer_frames, nullptr, 0) !=
            0) {
            fail("cannot open a sound device");
        }
        Mix_AllocateChannels(effects_at_once);
        Mix_SetPostMix(limit, &limiter_);
    }

    AudioDevice(const AudioDevice&) = delete;
    AudioDevice& operator=(const AudioDevice&) = delete;

    ~AudioDevice() {
        Mix_SetPostMix(nullptr, nullptr);
        Mix_CloseAudio();
        Mix_Quit();
    }

private:
    SharedLibrary quiet_alsa_;
    Subsystem subsystem_{SDL_INIT_AUDIO};
    synth::Limiter limiter_;
};

/// A loop on the open `AudioDevice`. It starts silent, `position` seconds in, and has left there
/// how far it got once it is destroyed.
class Music {
public:
    virtual ~Music() = default;

    /// At 0 it fades out and waits; above that it fades in and goes on.
    virtual void set_gain(float gain) = 0;

    /// A skin's music takes no notice.
    virtual void change_to(formats::Tune /*tune*/) {}
};

namespace {

synth::Track track_of(formats::Tune tune) {
    return synth::music(formats::tune_names[tune]);
}

class BuiltInMusic final : public Music {
public:
    BuiltInMusic(formats::Tune tune, double& position)
        : position_(position),
          player_(track_of(tune), std::llround(position * synth::sample_rate)) {
        Mix_HookMusic(fill, this);
    }

    BuiltInMusic(const BuiltInMusic&) = delete;
    BuiltInMusic& operator=(const BuiltInMusic&) = delete;

    ~BuiltInMusic() override {
        Mix_HookMusic(nullptr, nullptr);
        position_ = static_cast<double>(player_.position()) / synth::sample_rate;
    }

    void set_gain(float gain) override { gain_ = gain; }

    void change_to(formats::Tune tune) override {
        synth::Track track = track_of(tune);
        const std::scoped_lock lock(mutex_);
        player_.change_to(std::move(track));
    }

private:
    /// Runs on the device's thread, and is given silence.
    static void fill(void* self, Uint8* bytes, int size) {
        auto& music = *static_cast<BuiltInMusic*>(self);
        const std::scoped_lock lock(music.mutex_);
        music.player_.add_to(as_frames(bytes, size), music.gain_ / headroom);
    }

    double& position_;
    std::mutex mutex_;
    synth::MusicPlayer player_;
    std::atomic<float> gain_ = 0;
};

class MusicFile final : public Music {
public:
    /// `bytes` must outlive it. Throws `std::runtime_error` if they cannot be decoded.
    MusicFile(std::string_view bytes, double& position)
        : music_(
              require(Mix_LoadMUS_RW(open_bytes(bytes).release(), SDL_TRUE), "cannot decode it")),
          position_(position) {}
    MusicFile(const MusicFile&) = delete;
    MusicFile& operator=(const MusicFile&) = delete;
    ~MusicFile() override { Mix_HaltMusic(); }

    void set_gain(float gain) override {
        constexpr int fade_ms = static_cast<int>(synth::fade_seconds * 1000);
        constexpr int forever = -1;
        const bool wanted = gain > 0;
        if (wanted) {
            Mix_VolumeMusic(mixer_volume(gain / headroom));
        }
        if (wanted && !playing_) {
            // Not every file can be sought in.
            if (Mix_FadeInMusicPos(music_.get(), forever, fade_ms, position_) != 0) {
                Mix_FadeInMusic(music_.get(), forever, fade_ms);
            }
        } else if (!wanted && playing_) {
            position_ = std::max(Mix_GetMusicPosition(music_.get()), 0.0);
            Mix_FadeOutMusic(fade_ms);
        }
        playing_ = wanted;
    }

private:
    Handle<Mix_Music, Mix_FreeMusic> music_;
    double& position_;
    bool playing_ = false;
};

}  // namespace

Mixer::Mixer(SoundBank& bank, std::function<void(std::string)> report)
    : bank_(bank), report_(std::move(report)), device_(std::make_unique<AudioDevice>()) {}

Mixer::~Mixer() = default;

std::chrono::milliseconds Mixer::play(PitchedSound sound) {
    Effect& effect = effects_[sound];
    if (!effect.chunk) {
        effect.frames = frames_of(sound);
        amplify(effect.frames, 1 / headroom);
        const auto size = static_cast<Uint32>(std::span(effect.frames).size_bytes());
        effect.chunk.reset(
            require(Mix_QuickLoad_RAW(reinterpret_cast<Uint8*>(effect.frames.data()), size),
                    "cannot make a sound"));
    }
    Mix_PlayChannel(any_channel, effect.chunk.get(), 0);
    return std::chrono::milliseconds(effect.frames.size() * 1000 / synth::sample_rate);
}

void Mixer::set_tune(formats::Tune tune) {
    if (std::exchange(bank_.tune, tune) == tune) {
        return;
    }
    if (music_) {
        music_->change_to(tune);
    } else if (!bank_.files.contains(std::string(music_name))) {
        bank_.music_position = 0;
    }
}

void Mixer::set_volumes(int effects, int music) {
    Mix_Volume(all_channels, mixer_volume(synth::gain_of(effects)));
    if (!music_ && music > 0) {
        load_music();
    }
    if (music_) {
        music_->set_gain(synth::gain_of(music));
    }
}

std::vector<synth::AudioFrame> Mixer::frames_of(PitchedSound pitched) {
    const std::string_view name = ui::sound_names[pitched.sound];
    std::vector<synth::AudioFrame> frames;
    try_file(name, SoundUse::effect, [&](std::string_view bytes) {
        const Handle<Mix_Chunk, Mix_FreeChunk> file(
            require(Mix_LoadWAV_RW(open_bytes(bytes).release(), SDL_TRUE), "cannot decode it"));
        frames =
            synth::raised(as_frames(file->abuf, static_cast<int>(file->alen)), pitched.steps_up);
    });
    if (frames.empty()) {
        frames = synth::render(synth::raised(synth::effect(name), pitched.steps_up));
    }
    return frames;
}

void Mixer::load_music() {
    try_file(music_name, SoundUse::music, [&](std::string_view bytes) {
        music_ = std::make_unique<MusicFile>(bytes, bank_.music_position);
    });
    if (!music_) {
        music_ = std::make_unique<BuiltInMusic>(bank_.tune, bank_.music_position);
    }
}

void Mixer::try_file(std::string_view name, SoundUse use,
                     const std::function<void(std::string_view)>& decode) {
    const auto file = bank_.files.find(std::string(name));
    if (file == bank_.files.end()) {
        return;
    }
    const std::string title = fmt::format("the skin's sound '{}'", name);
    try {
        check_sound(title, file->second, use);
        decode(file->second);
        return;
    } catch (const formats::InputError& error) {
        report_(error.what());
    } catch (const std::runtime_error& error) {
        report_(fmt::format("{}: {}", title, error.what()));
    }
    bank_.files.erase(file);
}

}  // namespace snake::platform
