#include "storage/background_saver.hpp"

#include <utility>

namespace snake::storage {

BackgroundSaver::~BackgroundSaver() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void BackgroundSaver::submit(std::function<void()> job) {
    const std::scoped_lock lock(mutex_);
    job_ = std::move(job);
    if (!thread_.joinable()) {
        thread_ = std::thread([this] { work(); });
    }
    changed_.notify_one();
}

void BackgroundSaver::work() {
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [this] { return job_ || closing_; });
        if (!job_) {
            return;
        }
        changed_.wait_for(lock, delay_, [this] { return closing_; });
        const std::function<void()> job = std::exchange(job_, nullptr);
        lock.unlock();
        job();
        lock.lock();
    }
}

}  // namespace snake::storage
