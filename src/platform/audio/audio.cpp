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

struct Orders {
    int effects_volume = 0;
    int music_volume = 0;  ///< 0 while the music is stopped.
    std::set<ui::Sound> sounds;
    std::optional<SoundFiles> files;

    bool make_sound() const { return music_volume > 0 || !sounds.empty(); }
};

/// Carries out orders, and has the device open only while it is needed.
class Performer {
public:
    explicit Performer(std::function<void(std::string)> report) : report_(std::move(report)) {}

    void perform(Orders orders) {
        if (orders.files && *orders.files != repertoire_.files) {
            close();
            repertoire_ = {std::move(*orders.files)};
        }
        if (!mixer_ && (!orders.make_sound() || Clock::now() < retry_at_)) {
            return;
        }
        try {
            if (!mixer_) {
                mixer_.emplace(repertoire_, report_);
            }
            play(orders);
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
    void play(const Orders& orders) {
        mixer_->set_volumes(orders.effects_volume, orders.music_volume);
        const Clock::time_point now = Clock::now();
        if (std::exchange(music_playing_, orders.music_volume > 0)) {
            silent_from_ = std::max(silent_from_, now);
        }
        for (const ui::Sound sound : orders.sounds) {
            silent_from_ = std::max<Clock::time_point>(silent_from_, now + mixer_->play(sound));
        }
    }

    std::function<void(std::string)> report_;
    Repertoire repertoire_;
    std::optional<Mixer> mixer_;
    bool music_playing_ = false;
    Clock::time_point silent_from_;
    Clock::time_point retry_at_;
};

/// The thread that does all the waiting. Its lock is never held across a call to SDL.
class Audio::Worker {
public:
    explicit Worker(std::function<void(std::string)> report) : performer_(std::move(report)) {}
    Worker(const Worker&) = delete;
    Worker& operator=(const Worker&) = delete;

    ~Worker() {
        amend([this](Orders&) { stopping_ = true; });
        thread_.join();
    }

    template <typename Change>
    void amend(Change change) {
        {
            const std::scoped_lock lock(mutex_);
            change(orders_);
            amended_ = true;
        }
        wake_.notify_one();
    }

private:
    void run() {
        while (std::optional<Orders> orders = next_orders()) {
            performer_.perform(std::move(*orders));
        }
        performer_.close();
        SDL_TLSCleanup();  // SDL frees its memory only for the threads that it starts itself.
    }

    /// Returns nothing when it is time to stop.
    std::optional<Orders> next_orders() {
        const auto is_amended = [this] { return amended_; };
        std::unique_lock lock(mutex_);
        if (const auto time = performer_.closing_time();
            time && !wake_.wait_until(lock, *time, is_amended)) {
            lock.unlock();
            performer_.close();
            lock.lock();
        }
        wake_.wait(lock, is_amended);
        amended_ = false;
        if (stopping_) {
            return std::nullopt;
        }
        return std::exchange(orders_, {orders_.effects_volume, orders_.music_volume});
    }

    Performer performer_;
    std::mutex mutex_;
    std::condition_variable wake_;
    Orders orders_;
    bool amended_ = false;
    bool stopping_ = false;
    std::thread thread_{&Worker::run, this};
};

Audio::Audio(std::function<void(std::string)> report)
    : worker_(std::make_unique<Worker>(std::move(report))) {}

Audio::~Audio() = default;

void Audio::play(ui::Sound sound) {
    if (effects_volume_ > 0) {
        worker_->amend([sound](Orders& orders) { orders.sounds.insert(sound); });
    }
}

void Audio::set_music(bool playing) {
    if (std::exchange(music_playing_, playing) != playing) {
        send_volumes();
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
    worker_->amend([&files](Orders& orders) { orders.files = std::move(files); });
}

void Audio::send_volumes() {
    worker_->amend([this](Orders& orders) {
        orders.effects_volume = effects_volume_;
        orders.music_volume = music_playing_ ? music_volume_ : 0;
    });
}

}  // namespace snake::platform
