#pragma once

#include <filesystem>
#include <fstream>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "snake/state.hpp"

namespace snake::app {

/// One line on standard error.
void report(std::string_view problem);

/// The file of `--log`; without one it does nothing.
class StateLog {
public:
    /// Throws `formats::InputError` if the file cannot be made. An old log stays until the first
    /// write, so a launch that fails loses nothing.
    StateLog(const std::optional<std::filesystem::path>& path,
             std::function<void(std::string)> report);

    /// A failure is reported once, and ends the log but not the game.
    void write(const State& state, bool opens_round);

private:
    std::string failure() const;

    std::function<void(std::string)> report_;
    std::filesystem::path path_;
    std::ofstream file_;
    bool started_ = false;
};

}  // namespace snake::app
