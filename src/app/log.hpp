#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <system_error>

#include "app/line_writer.hpp"
#include "app/output_file.hpp"
#include "snake/state.hpp"

namespace snake::app {

/// One line on `stream`, which leads to `standard`. If its reader has stopped, the line is left to
/// follow later, after a moment's wait.
void print_or_leave(std::ostream& stream, StandardStream standard, std::string line);

/// One such line on standard error.
void report(std::string_view problem);

/// The file of `--log`; without one it does nothing. A plain file is written at once. For a pipe or
/// a terminal, lines wait in a buffer, so that its reader cannot hold up the game.
class StateLog {
public:
    /// Throws `formats::InputError` if the file cannot be made. An old log stays until the first
    /// write, so a launch that fails loses nothing.
    StateLog(const std::optional<std::filesystem::path>& path,
             std::function<void(std::string)> report);

    /// Waits for a reader that is behind, for as long as it goes on reading.
    ~StateLog();
    StateLog(const StateLog&) = delete;
    StateLog& operator=(const StateLog&) = delete;

    /// A failure ends the log but not the game, and a full buffer leaves a gap in it. Only the
    /// first loss is reported.
    void write(const State& state, bool opens_round);

private:
    void write_at_once(const State& state, bool opens_round);
    void write_later(const State& state, bool opens_round);
    void report_once(std::string problem);
    std::string failure(std::error_code cause) const;

    std::function<void(std::string)> report_;
    std::filesystem::path path_;
    std::optional<LineWriter> writer_;
    std::shared_ptr<OutputFile> plain_file_;
    bool started_ = false;
    bool in_gap_ = false;
    bool reported_ = false;
};

}  // namespace snake::app
