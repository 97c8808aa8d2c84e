#include "network/session.hpp"

#include <fstream>

#include <fmt/format.h>
#include <sys/stat.h>

#include "desktop/game_command.hpp"
#include "desktop/wait.hpp"
#include "net/address.hpp"

namespace snake::network {

Arguments joined(Arguments first, const Arguments& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

std::string on_loopback(std::uint16_t port) {
    return net::to_string({"127.0.0.1", port});
}

std::vector<std::string> lines_of(const std::filesystem::path& log) {
    std::vector<std::string> lines;
    std::ifstream file(log, std::ios::binary);
    for (std::string line; std::getline(file, line) && !file.eof();) {
        lines.push_back(line);
    }
    return lines;
}

Program::Program(const Arguments& arguments, Log kind) : process_(command(arguments, kind)) {}

desktop::Command Program::command(const Arguments& arguments, Log kind) const {
    if (kind == Log::pipe && mkfifo(log_path().c_str(), S_IRUSR | S_IWUSR) != 0) {
        throw std::system_error(errno, std::generic_category(), "mkfifo");
    }
    return desktop::game_command(
        joined(arguments, {"--log", log_path(), "--data-dir", data_path()}));
}

void Program::wait_for_lines(std::size_t count) {
    const auto has_them = [&] {
        process_.require_running();
        return log().size() >= count;
    };
    desktop::wait_for("the log to grow", has_them, std::chrono::milliseconds(20));
}

void Program::require_success() {
    if (const int code = process_.wait(); code != 0 || !process_.errors().empty()) {
        throw std::runtime_error(fmt::format("snake ended with {}:\n{}", code, process_.errors()));
    }
}

Server::Server(const Arguments& flags, Log kind)
    : Program(joined({"serve", "--bind", "127.0.0.1", "--port", "0"}, flags), kind) {}

std::uint16_t Server::port() {
    const std::string line = process().first_line();
    return net::parse_address(line.substr(line.rfind(' '))).value().port;
}

BotClient::BotClient(std::uint16_t port, const std::string& name, const Arguments& flags, Log kind)
    : Program(
          joined({"join", on_loopback(port), "--name", name, "--bot", "easy", "--headless"}, flags),
          kind) {}

Arguments race(int players, int seconds, int step_ms) {
    return {"--match",   "race",
            "--players", std::to_string(players),
            "--seconds", std::to_string(seconds),
            "--step-ms", std::to_string(step_ms)};
}

}  // namespace snake::network
