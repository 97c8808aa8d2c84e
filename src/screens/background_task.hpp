#pragma once

#include <atomic>
#include <exception>
#include <functional>
#include <future>
#include <memory>
#include <optional>
#include <utility>

#include "screens/async_value.hpp"
#include "screens/context.hpp"

namespace snake::screens {

/// Work that may be too slow for a frame. Destroying the task cancels it without waiting, so the
/// work must own what it uses.
template <typename Result>
class BackgroundTask {
public:
    using Work = std::function<Result(const Progress&)>;

    BackgroundTask(Host& host, Work work, Duration patience = std::chrono::milliseconds(100)) {
        const auto job = std::make_shared<std::packaged_task<Result()>>(
            [status = status_, work = std::move(work)] {
                return work([&status](double share) { status->report(share); });
            });
        result_ = job->get_future();
        host.run_in_background([job] { (*job)(); }, patience);
    }

    BackgroundTask(const BackgroundTask&) = delete;
    BackgroundTask& operator=(const BackgroundTask&) = delete;
    ~BackgroundTask() { status_->cancelled = true; }

    float share_done() const { return status_->share_done; }

    /// The result, once, if it has come. Throws what the work threw.
    std::optional<Result> take() { return take_if_ready(result_); }

private:
    struct Cancelled : std::exception {};

    struct Status {
        std::atomic<float> share_done = 0;
        std::atomic<bool> cancelled = false;

        void report(double share) {
            if (cancelled) {
                throw Cancelled();
            }
            share_done.store(static_cast<float>(share), std::memory_order_relaxed);
        }
    };

    std::shared_ptr<Status> status_ = std::make_shared<Status>();
    std::future<Result> result_;
};

}  // namespace snake::screens
