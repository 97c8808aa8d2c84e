#include "app/line_writer.hpp"

#include <condition_variable>
#include <cstdint>
#include <deque>
#include <mutex>
#include <string_view>
#include <thread>
#include <utility>

namespace snake::app {

struct LineWriter::Queue {
    std::shared_ptr<OutputFile> file;
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<std::string> lines;  ///< The first stays here until all of it is written.
    std::size_t waiting_bytes = 0;
    std::uint64_t written_bytes = 0;
    std::error_code error;
    bool started = false;
    bool closed = false;

    void write_until_closed() {
        std::unique_lock lock(mutex);
        started = true;
        changed.notify_all();
        unlocked(lock, [this] { return file->wait_until_open(); });
        while (!error) {
            changed.wait(lock, [this] { return !lines.empty() || closed; });
            if (lines.empty()) {
                return;
            }
            write_first_line(lock);
        }
    }

    /// In pieces, so that a slow reader is seen to move within a long line.
    void write_first_line(std::unique_lock<std::mutex>& lock) {
        constexpr std::size_t piece_bytes = 4096;
        const std::string_view line = lines.front();
        for (std::size_t at = 0; at < line.size() && !error; at += piece_bytes) {
            const std::string_view piece = line.substr(at, piece_bytes);
            unlocked(lock, [&] { return file->write(piece); });
            written_bytes += piece.size();
        }
        waiting_bytes -= line.size();
        lines.pop_front();
    }

    template <typename Call>
    void unlocked(std::unique_lock<std::mutex>& lock, Call blocking_call) {
        lock.unlock();
        const std::error_code result = blocking_call();
        lock.lock();
        error = result;
        changed.notify_all();  // Whoever waits looks only once the lock is next given up.
    }

    bool is_done() const { return lines.empty() || error; }
};

LineWriter::LineWriter(std::shared_ptr<OutputFile> file) : queue_(std::make_shared<Queue>()) {
    queue_->file = std::move(file);
    std::thread([queue = queue_] { queue->write_until_closed(); }).detach();
}

LineWriter::~LineWriter() {
    const std::scoped_lock lock(queue_->mutex);
    queue_->closed = true;
    queue_->changed.notify_all();
}

void LineWriter::post(std::string line) {
    line.shrink_to_fit();
    const std::scoped_lock lock(queue_->mutex);
    queue_->waiting_bytes += line.size();
    queue_->lines.push_back(std::move(line));
    queue_->changed.notify_all();
}

std::size_t LineWriter::waiting_bytes() const {
    const std::scoped_lock lock(queue_->mutex);
    return queue_->waiting_bytes;
}

std::error_code LineWriter::error() const {
    const std::scoped_lock lock(queue_->mutex);
    return queue_->error;
}

bool LineWriter::drain(std::chrono::milliseconds patience) {
    constexpr int looks = 4;
    Queue& queue = *queue_;
    // A pipe makes room only a page at a time, so a reader can move while no write does.
    const auto progress = [&] {
        return std::pair(queue.written_bytes, queue.file->unread_bytes());
    };
    std::unique_lock lock(queue.mutex);
    queue.changed.wait(lock, [&] { return queue.started; });
    for (int in_vain = 0; in_vain < looks;) {
        const auto before = progress();
        if (queue.changed.wait_for(lock, patience / looks, [&] { return queue.is_done(); })) {
            return true;
        }
        in_vain = progress() == before ? in_vain + 1 : 0;
    }
    return false;
}

std::size_t LineWriter::abandon() {
    constexpr std::chrono::milliseconds time_for_a_line{250};
    Queue& queue = *queue_;
    std::unique_lock lock(queue.mutex);
    std::size_t dropped = 0;
    for (; queue.lines.size() > 1; ++dropped) {
        queue.waiting_bytes -= queue.lines.back().size();
        queue.lines.pop_back();
    }
    queue.file->enlarge_pipe();
    queue.changed.wait_for(lock, time_for_a_line, [&] { return queue.is_done(); });
    return dropped + queue.lines.size();
}

}  // namespace snake::app
