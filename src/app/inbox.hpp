#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "app/report.hpp"

namespace snake::app {

/// Problems on their way to the player, from any thread. Each also goes to standard error.
class Inbox {
public:
    void post(std::string problem) {
        const std::scoped_lock lock(mutex_);
        report(problem);
        problems_.push_back(std::move(problem));
        wake_();
    }

    /// Rouses the reader for something other than a problem.
    void knock() {
        const std::scoped_lock lock(mutex_);
        wake_();
    }

    std::function<void(std::string)> poster() {
        return [this](std::string problem) { post(std::move(problem)); };
    }

    /// Called after each post, to rouse a sleeping reader.
    void on_post(std::function<void()> wake) {
        const std::scoped_lock lock(mutex_);
        wake_ = std::move(wake);
    }

    std::vector<std::string> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(problems_, {});
    }

private:
    std::mutex mutex_;
    std::vector<std::string> problems_;
    std::function<void()> wake_ = [] {};
};

}  // namespace snake::app
