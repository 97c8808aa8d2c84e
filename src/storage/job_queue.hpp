#pragma once

#include <algorithm>
#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <string>
#include <thread>

namespace snake::storage {

template <typename... Arguments>
struct Job {
    std::function<void(Arguments...)> run;
    /// If not empty, the job does all that an earlier one with this topic would have done.
    std::string topic{};
};

/// Appends `job` and drops the one that it makes needless. A job without a topic may depend on
/// those before it, so they all stay.
template <typename... Arguments>
void append_collapsing(std::deque<Job<Arguments...>>& jobs, Job<Arguments...> job) {
    const auto earlier = std::find_if(jobs.rbegin(), jobs.rend(), [&](const auto& other) {
        return other.topic.empty() || other.topic == job.topic;
    });
    if (earlier != jobs.rend() && !earlier->topic.empty()) {
        jobs.erase(std::next(earlier).base());
    }
    jobs.push_back(std::move(job));
}

/// A thread that does jobs in order and sleeps, with no timer, whenever there is none.
class JobQueue {
public:
    /// Does the remaining jobs.
    ~JobQueue();

    /// The job must not throw.
    void post(Job<> job);

    /// Waits for the jobs posted so far.
    void flush();

private:
    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    std::deque<Job<>> jobs_;
    bool closing_ = false;
    std::thread thread_{[this] { work(); }};
};

}  // namespace snake::storage
