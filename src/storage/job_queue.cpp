#include "storage/job_queue.hpp"

#include <future>

namespace snake::storage {

JobQueue::~JobQueue() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_one();
    thread_.join();
}

void JobQueue::post(Job<> job) {
    {
        const std::scoped_lock lock(mutex_);
        append_collapsing(jobs_, std::move(job));
    }
    changed_.notify_one();
}

void JobQueue::flush() {
    const auto reached = std::make_shared<std::promise<void>>();
    const std::future<void> done = reached->get_future();
    post({[reached] { reached->set_value(); }});
    done.wait();
}

void JobQueue::work() {
    while (true) {
        std::unique_lock lock(mutex_);
        changed_.wait(lock, [this] { return !jobs_.empty() || closing_; });
        if (jobs_.empty()) {
            return;
        }
        const Job<> job = std::move(jobs_.front());
        jobs_.pop_front();
        lock.unlock();
        job.run();
    }
}

}  // namespace snake::storage
