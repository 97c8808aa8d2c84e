#pragma once

#include <chrono>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

namespace snake::programs {

/// A command of the system's shell, with pipes for its input and output, and our standard error.
/// It ends with this object, together with all that it has started, even if we crash.
class ChildProcess {
public:
    /// Throws `std::system_error`.
    explicit ChildProcess(const std::string& command);
    ~ChildProcess();
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;

    /// Returns how much it has taken, without waiting. What can never be read counts as taken.
    std::size_t write_some(std::string_view bytes);

    /// Some of what has come, without waiting. Nothing once its output has ended.
    std::optional<std::string> read_some();

    /// Returns by the time that there is something to read or, if asked for, room to write.
    void wait(std::chrono::milliseconds at_most, bool for_room);

    void close_input();

private:
    static constexpr std::size_t most_read_at_once = 4096;

    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace snake::programs
