#include "platform/audio/audio.hpp"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <optional>
#include <set>
#include <thread>
#include <utility>

#include "platform/audio/mixer.hpp"

namespace snake::platform {

using Clock = std::chrono::steady_clock;

/// An open device wakes the process some 50 times a second, even in silence.
constexpr std::chrono::seconds close_after{3};
/// How long a missing device is taken to stay missing.
constexpr std::chrono::seconds retry_after{30};

/// All that the game has asked for since the audio thread last looked.
struct AudioRequest {
    int effects_volume = 0;
    int music_volume = 0;  ///< 0 while the music is stopped.
    formats::Tune tune = formats::Tune::garden;
    std::set<PitchedSound> sounds;
    std::optional<SoundFiles> files;

    bool is_audible() const { return music_volume > 0 || !sounds.empty(); }
};

/// Carries out requests, and has the device open only while it is needed.
class OnDemandMixer {
public:
    explicit OnDemandMixer(std::function<void(std::string)> report) : report_(std::move(report)) {}

    void apply(AudioRequest request) {
        if (request.files && *request.files != bank_.files) {
            close();
            bank_ = {std::move(*request.files)};
        }
        if (!mixer_ && (!request.is_audible() || Clock::now() < retry_at_)) {
            return;
        }
        try {
            if (!mixer_) {
                mixer_.emplace(bank_, report_);
            }
            play(request);
        } catch (const std::runtime_error&) {
            close();
            retry_at_ = Clock::now() + retry_after;
        }
    }

    std::optional<Clock::time_point> closing_time() const {
        return mixer_ && !music_playing_ ? std::optional(silent_from_ + close_after) : std::nullopt;
    }

    void close() { mixer_.reset(); }

private:
    void play(const AudioRequest& request) {
        mixer_->set_tune(request.tune);
        mixer_->set_volumes(request.effects_volume, request.music_volume);
        const Clock::time_point now = Clock::now();
        if (std::exchange(music_playing_, request.music_volume > 0)) {
            silent_from_ = std::max(silent_from_, now);
        }
        for (const PitchedSound sound : request.sounds) {
            silent_from_ = std::max<Clock::time_point>(silent_from_, now + mixer_->play(sound));
        }
    }

    std::function<void(std::string)> report_;
    SoundBank bank_;
    std::optional<Mixer> mixer_;
    bool music_playing_ = false;
    Clock::time_point silent_from_;
    Clock::time_point retry_at_;
};

/// The thread that does all the waiting. Its lock is never held across a call to SDL.
class Audio::Thread {
public:
    explicit Thread(std::function<void(std::string)> report) : mixer_(std::move(report)) {}
    Thread(const Thread&) = delete;
    Thread& operator=(const Thread&) = delete;

    ~Thread() {
        update([this](AudioRequest&) { stopping_ = true; });
        thread_.join();
    }

    template <typename Change>
    void update(Change change) {
        {
            const std::scoped_lock lock(mutex_);
            change(request_);
            updated_ = true;
        }
        wake_.notify_one();
    }

private:
    void run() {
        while (std::optional<AudioRequest> request = next_request()) {
            mixer_.apply(std::move(*request));
        }
        mixer_.close();
        SDL_TLSCleanup();  // SDL frees its memory only for the threads that it starts itself.
    }

    /// Returns nothing when it is time to stop.
    std::optional<AudioRequest> next_request() {
        const auto is_updated = [this] { return updated_; };
        std::unique_lock lock(mutex_);
        if (const auto time = mixer_.closing_time();
            time && !wake_.wait_until(lock, *time, is_updated)) {
            lock.unlock();
            mixer_.close();
            lock.lock();
        }
        wake_.wait(lock, is_updated);
        updated_ = false;
        if (stopping_) {
            return std::nullopt;
        }
        return std::exchange(request_,
                             {request_.effects_volume, request_.music_volume, request_.tune});
    }

    OnDemandMixer mixer_;
    std::mutex mutex_;
    std::condition_variable wake_;
    AudioRequest request_;
    bool updated_ = false;
    bool stopping_ = false;
    std::thread thread_{&Thread::run, this};
};

Audio::Audio(std::function<void(std::string)> report)
    : thread_(std::make_unique<Thread>(std::move(report))) {}

Audio::~Audio() = default;

void Audio::play(ui::Sound sound, int steps_up) {
    if (effects_volume_ > 0) {
        const PitchedSound pitched{sound, std::clamp(steps_up, 0, ui::most_steps_up)};
        thread_->update([pitched](AudioRequest& request) { request.sounds.insert(pitched); });
    }
}

void Audio::set_music(bool playing) {
    if (std::exchange(music_playing_, playing) != playing) {
        send_volumes();
    }
}

void Audio::set_tune(formats::Tune tune) {
    if (std::exchange(tune_, tune) != tune) {
        thread_->update([tune](AudioRequest& request) { request.tune = tune; });
    }
}

void Audio::set_volumes(int effects, int music) {
    if (effects != effects_volume_ || music != music_volume_) {
        effects_volume_ = effects;
        music_volume_ = music;
        send_volumes();
    }
}

void Audio::use(SoundFiles files) {
    thread_->update([&files](AudioRequest& request) { request.files = std::move(files); });
}

void Audio::send_volumes() {
    thread_->update([this](AudioRequest& request) {
        request.effects_volume = effects_volume_;
        request.music_volume = music_playing_ ? music_volume_ : 0;
    });
}

}  // namespace snake::platform
