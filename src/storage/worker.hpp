#pragma once

#include <algorithm>
#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <iterator>
#include <mutex>
#include <string>
#include <thread>
#include <utility>

namespace snake::storage {

template <typename... Arguments>
struct Job {
    std::function<void(Arguments...)> run;
    /// If not empty, the job does all that an earlier one with this key would have done.
    std::string key;
};

/// Appends `job` and drops the one that it supersedes. A job without a key may depend on those
/// before it, so they all stay.
template <typename... Arguments>
void append_coalescing(std::deque<Job<Arguments...>>& jobs, Job<Arguments...> job) {
    const auto earlier = std::find_if(jobs.rbegin(), jobs.rend(), [&](const auto& other) {
        return other.key.empty() || other.key == job.key;
    });
    if (earlier != jobs.rend() && !earlier->key.empty()) {
        jobs.erase(std::next(earlier).base());
    }
    jobs.push_back(std::move(job));
}

/// Runs jobs in order, off the frame thread. Its thread starts with the first job, and sleeps with
/// no timer whenever there is none. Jobs must not throw.
class Worker {
public:
    /// Each job waits for `delay`, so that a burst of changes costs one write.
    explicit Worker(std::chrono::milliseconds delay = {}) : delay_(delay) {}

    /// Runs the remaining jobs at once.
    ~Worker();

    void set_delay(std::chrono::milliseconds delay);
    void post(Job<> job);

    /// Posts a job in place of any earlier one from this call that has not begun.
    void post_latest(std::function<void()> run) { post({std::move(run), "latest"}); }

    /// Waits for the jobs posted so far.
    void flush();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::chrono::milliseconds delay_;
    std::deque<Job<>> jobs_;
    bool closing_ = false;
    std::thread thread_;
};

}  // namespace snake::storage
