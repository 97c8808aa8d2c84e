#pragma once

#include <functional>
#include <mutex>
#include <string>
#include <utility>
#include <vector>

#include "app/log.hpp"
#include "formats/problem.hpp"

namespace snake::app {

/// Problems on their way to the player, from any thread. Each also goes to standard error.
class ProblemQueue {
public:
    void post(formats::Problem problem) {
        const std::scoped_lock lock(mutex_);
        report(problem.detail);
        waiting_.push_back(std::move(problem));
        wake_();
    }

    void post_each(formats::Trouble trouble, const std::vector<std::string>& details) {
        for (const std::string& detail : details) {
            post({trouble, detail});
        }
    }

    /// Wakes the loop for something other than a problem.
    void wake() {
        const std::scoped_lock lock(mutex_);
        wake_();
    }

    formats::ProblemReporter reporter() {
        return [this](formats::Problem problem) { post(std::move(problem)); };
    }

    /// For a part that has only one kind of problem.
    std::function<void(std::string)> reporter(formats::Trouble trouble) {
        return [this, trouble](std::string detail) { post({trouble, std::move(detail)}); };
    }

    /// `wake` is called after each post, from its thread.
    void set_wake(std::function<void()> wake) {
        const std::scoped_lock lock(mutex_);
        wake_ = std::move(wake);
    }

    std::vector<formats::Problem> take() {
        const std::scoped_lock lock(mutex_);
        return std::exchange(waiting_, {});
    }

private:
    std::mutex mutex_;
    std::vector<formats::Problem> waiting_;
    std::function<void()> wake_ = [] {};
};

}  // namespace snake::app
