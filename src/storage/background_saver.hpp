#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace snake::storage {

/// Does slow writes away from the frame. Its thread starts with the first job and sleeps, with no
/// timer, whenever there is none.
class BackgroundSaver {
public:
    /// A job waits for `delay`, so that a burst of changes costs one write.
    explicit BackgroundSaver(std::chrono::milliseconds delay) : delay_(delay) {}

    /// Does the waiting job at once.
    ~BackgroundSaver();

    /// Takes the place of any job that has not begun. It must not throw.
    void submit(std::function<void()> job);

private:
    void work();

    std::chrono::milliseconds delay_;
    std::mutex mutex_;
    std::condition_variable changed_;
    std::function<void()> job_;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace snake::storage
