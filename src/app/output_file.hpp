#pragma once

#include <atomic>
#include <filesystem>
#include <string_view>
#include <system_error>

namespace snake::app {

enum class StandardStream { output, error };

/// A file, pipe or terminal, written with no buffer. Unlike a stream it holds no lock that the
/// program's exit needs, so a thread may be left blocked in it.
class OutputFile {
public:
    /// Appends. It does not wait for the reader of a named pipe. Throws `std::system_error`.
    explicit OutputFile(const std::filesystem::path& path);
    explicit OutputFile(StandardStream stream);
    ~OutputFile();
    OutputFile(const OutputFile&) = delete;
    OutputFile& operator=(const OutputFile&) = delete;

    /// Whether a write may have to wait for a reader.
    bool can_stall() const;

    /// Waits for the reader of a named pipe, and must come before a write to one.
    std::error_code wait_until_open();

    /// Waits until all of it is written.
    std::error_code write(std::string_view bytes) const;

    // These two do something only for a pipe on Linux, and may be called during a write.
    int unread_bytes() const;
    void enlarge_pipe() const;

private:
    std::filesystem::path named_pipe_;
    std::atomic<int> descriptor_ = -1;
};

}  // namespace snake::app
