#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "desktop/process.hpp"
#include "desktop/temp_folder.hpp"

namespace snake::network {

using desktop::Arguments;

Arguments joined(Arguments first, const Arguments& second);

/// "127.0.0.1:PORT".
std::string on_loopback(std::uint16_t port);

/// Its whole lines so far.
std::vector<std::string> lines_of(const std::filesystem::path& log);

/// The real program, with `--log` and `--data-dir` in a folder of its own.
class Program {
public:
    enum class Log : std::uint8_t { file, pipe };

    Program(const Arguments& arguments, Log kind);

    std::filesystem::path log_path() const { return folder_.path() / "states.log"; }
    std::filesystem::path data_path() const { return folder_.path() / "data"; }
    std::vector<std::string> log() const { return lines_of(log_path()); }

    /// Throws if the program ends first.
    void wait_for_lines(std::size_t count);

    desktop::Process& process() { return process_; }

    /// Waits for its end. Throws, quoting its errors, unless it exits 0 with none.
    void require_success();

private:
    desktop::Command command(const Arguments& arguments, Log kind) const;

    desktop::TempFolder folder_;
    desktop::Process process_;
};

/// `snake serve` on a free port of loopback.
class Server : public Program {
public:
    explicit Server(const Arguments& flags, Log kind = Log::file);

    /// Waits until it listens.
    std::uint16_t port();
};

/// `snake join --headless` to a port of loopback.
class BotClient : public Program {
public:
    BotClient(std::uint16_t port, const std::string& name, const Arguments& flags = {},
              Log kind = Log::file);
};

/// The flags of a match that ends after a known time, whatever its snakes do.
Arguments race(int players, int seconds, int step_ms);

}  // namespace snake::network
