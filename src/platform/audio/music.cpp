#include "platform/audio/music.hpp"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <vector>

#include <SDL_mixer.h>

#include "platform/audio/device.hpp"
#include "synth/sounds.hpp"

namespace snake::platform {
namespace {

class BuiltInMusic final : public Music {
public:
    explicit BuiltInMusic(double& position) : position_(position) { Mix_HookMusic(fill, this); }
    BuiltInMusic(const BuiltInMusic&) = delete;
    BuiltInMusic& operator=(const BuiltInMusic&) = delete;

    ~BuiltInMusic() override {
        Mix_HookMusic(nullptr, nullptr);
        position_ = static_cast<double>(next_frame_) / synth::sample_rate;
    }

    void set_gain(float gain) override { gain_ = gain; }

private:
    /// Runs on the device's thread, and is given silence.
    static void fill(void* self, Uint8* bytes, int size) {
        auto& music = *static_cast<BuiltInMusic*>(self);
        const float gain = music.gain_;
        if (gain == 0 && music.fader_.is_silent()) {
            return;
        }
        const std::span<synth::AudioFrame> frames = as_frames(bytes, size);
        music.play_into(frames);
        music.fader_.apply(gain, frames);
    }

    void play_into(std::span<synth::AudioFrame> frames) {
        while (!frames.empty()) {
            if (unplayed_.empty()) {
                synth::render(track_, next_frame_, block_);
                unplayed_ = block_;
            }
            const std::size_t count = std::min(frames.size(), unplayed_.size());
            std::ranges::copy(unplayed_.first(count), frames.begin());
            frames = frames.subspan(count);
            unplayed_ = unplayed_.subspan(count);
            next_frame_ += static_cast<synth::FrameCount>(count);
        }
    }

    /// Several of the device's buffers, since each rendering must find and start its notes anew.
    static constexpr std::size_t block_frames = 8192;

    double& position_;
    synth::Track track_ = synth::music();
    synth::FrameCount next_frame_ = std::llround(position_ * synth::sample_rate);
    std::vector<synth::AudioFrame> block_ = std::vector<synth::AudioFrame>(block_frames);
    std::span<const synth::AudioFrame> unplayed_;
    synth::Fader fader_;
    std::atomic<float> gain_ = 0;
};

class MusicFile final : public Music {
public:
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
            Mix_VolumeMusic(mixer_volume(gain));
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

std::unique_ptr<Music> open_built_in_music(double& position) {
    return std::make_unique<BuiltInMusic>(position);
}

std::unique_ptr<Music> open_music_file(std::string_view bytes, double& position) {
    return std::make_unique<MusicFile>(bytes, position);
}

int mixer_volume(float gain) {
    return static_cast<int>(std::ceil(gain * MIX_MAX_VOLUME));
}

}  // namespace snake::platform
