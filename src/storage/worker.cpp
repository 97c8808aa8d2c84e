#include "storage/worker.hpp"

#include <future>
#include <memory>

namespace snake::storage {

Worker::~Worker() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    if (thread_.joinable()) {
        thread_.join();
    }
}

void Worker::set_delay(std::chrono::milliseconds delay) {
    const std::scoped_lock lock(mutex_);
    delay_ = delay;
}

void Worker::post(Job<> job) {
    const std::scoped_lock lock(mutex_);
    append_coalescing(jobs_, std::move(job));
    if (!thread_.joinable()) {
        thread_ = std::thread([this] { work(); });
    }
    changed_.notify_one();
}

void Worker::flush() {
    const auto reached = std::make_shared<std::promise<void>>();
    const std::future<void> done = reached->get_future();
    post({[reached] { reached->set_value(); }});
    done.wait();
}

void Worker::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !jobs_.empty() || closing_; });
        if (jobs_.empty()) {
            return;
        }
        if (delay_.count() > 0) {
            changed_.wait_for(lock, delay_, [this] { return closing_; });
        }
        const Job<> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job.run();
    }
}

}  // namespace snake::storage
