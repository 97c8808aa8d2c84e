#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <string>
#include <system_error>

#include "app/output_file.hpp"

namespace snake::app {

/// Writes lines on a thread of its own, which sleeps with no timer. A blocked write cannot be
/// interrupted on every system, so the thread owns all that it uses and is left to end.
class LineWriter {
public:
    explicit LineWriter(std::shared_ptr<OutputFile> file);
    ~LineWriter();
    LineWriter(const LineWriter&) = delete;
    LineWriter& operator=(const LineWriter&) = delete;

    /// Never blocks.
    void post(std::string line);

    std::size_t waiting_bytes() const;

    /// Once it is set, nothing more is written.
    std::error_code error() const;

    /// Waits until every line is written or has failed, and then returns true. Returns false as
    /// soon as the reader has taken nothing for `patience`.
    bool drain(std::chrono::milliseconds patience);

    /// Drops the lines that are not begun, and tries to complete the one that is, so that the
    /// reader finds no half. Returns how many were not written.
    std::size_t abandon();

private:
    struct Queue;
    std::shared_ptr<Queue> queue_;
};

}  // namespace snake::app
