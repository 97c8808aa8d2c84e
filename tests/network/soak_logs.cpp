#include <algorithm>
#include <array>
#include <deque>
#include <iostream>
#include <span>
#include <string_view>

#include <fcntl.h>
#include <fmt/format.h>
#include <fmt/ranges.h>
#include <unistd.h>

#include "desktop/wait.hpp"
#include "network/relay.hpp"
#include "network/session.hpp"
#include "network/soak.hpp"
#include "snake/rules.hpp"

namespace snake::network {
namespace {

constexpr int wanted_steps = 100'000;
constexpr int soak_seconds = 100;
constexpr int soak_servers = wanted_steps / (soak_seconds * 1000 / min_step_ms);
constexpr std::array soak_modes{"bonus,powerups", "portals", "bricks,poison", "runaway,flip"};

/// With a longer delay, 160 clients would guess further ahead than two cores can follow.
constexpr Weather near_and_rough{std::chrono::milliseconds(20), std::chrono::milliseconds(15),
                                 rough.loss};

/// Reads a log from a pipe and keeps a hash of each line: whole, the logs would take a gigabyte.
class LogDigest {
public:
    explicit LogDigest(const Program& program)
        : pipe_(open(program.log_path().c_str(), O_RDONLY | O_NONBLOCK | O_CLOEXEC)) {
        // Among 180 busy processes, this one may stand still for longer than a game waits for it.
        constexpr int several_seconds_of_lines = 1 << 20;
        fcntl(pipe_, F_SETPIPE_SZ, several_seconds_of_lines);
    }
    ~LogDigest() { close(pipe_); }
    LogDigest(const LogDigest&) = delete;
    LogDigest& operator=(const LogDigest&) = delete;

    void read_on(std::span<char> buffer) {
        for (ssize_t size = 0; (size = read(pipe_, buffer.data(), buffer.size())) > 0;) {
            unfinished_.append(buffer.data(), size);
            std::string_view rest = unfinished_;
            for (std::size_t end = 0; (end = rest.find('\n')) != std::string_view::npos;) {
                lines_.push_back(std::hash<std::string_view>{}(rest.substr(0, end)));
                rest.remove_prefix(end + 1);
            }
            unfinished_.erase(0, unfinished_.size() - rest.size());
        }
    }

    const std::vector<std::size_t>& lines() const { return lines_; }

private:
    int pipe_;
    std::string unfinished_;
    std::vector<std::size_t> lines_;
};

/// A server, and eight clients behind a relay.
class Table {
public:
    explicit Table(int number) : flags_(flags_of(number)), server_(flags_, Program::Log::pipe) {
        logs_.emplace_back(server_);
        relay_.emplace(server_.port(), near_and_rough);
        for (int seat = 0; seat < max_seats; ++seat) {
            logs_.emplace_back(clients_.emplace_back(relay_->port(), fmt::format("Bot {}", seat),
                                                     Arguments{}, Program::Log::pipe));
        }
    }

    /// Returns whether any client still plays. Throws as soon as one has failed.
    bool follow(std::span<char> buffer) {
        bool playing = false;
        for (BotClient& client : clients_) {
            if (client.process().exit_code()) {
                client.require_success();
            } else {
                playing = true;
            }
        }
        for (LogDigest& log : logs_) {
            log.read_on(buffer);
        }
        return playing;
    }

    /// The lines in each log, the server's first.
    std::string progress() const {
        std::string text;
        for (const LogDigest& log : logs_) {
            text += fmt::format(" {}", log.lines().size());
        }
        return text;
    }

    /// Returns the number of steps.
    std::size_t check() {
        server_.require_success();
        const std::vector<std::size_t>& truth = logs_.front().lines();
        for (const LogDigest& log : logs_) {
            if (log.lines() != truth) {
                throw std::runtime_error(
                    fmt::format("a client's log differs after line {}, with serve {}",
                                std::ranges::mismatch(truth, log.lines()).in1 - truth.begin(),
                                fmt::join(flags_, " ")));
            }
        }
        return truth.size() - 1;
    }

private:
    /// Every other table has modes. A little time is added since some of them slow the steps.
    static Arguments flags_of(int number) {
        const Arguments flags = joined(race(max_seats, soak_seconds + 3, min_step_ms),
                                       {"--seed", std::to_string(number)});
        return number % 2 == 0
                   ? flags
                   : joined(flags, {"--mode", soak_modes.at(number / 2 % soak_modes.size())});
    }

    Arguments flags_;
    Server server_;
    std::optional<Relay> relay_;
    std::deque<BotClient> clients_;
    std::deque<LogDigest> logs_;  ///< The server's first.
};

}  // namespace

void compare_logs() {
    std::vector<char> buffer(1U << 16U);
    std::deque<Table> tables;
    const auto deadline = desktop::Clock::now() + std::chrono::seconds(soak_seconds * 3 / 2);
    for (bool playing = true; playing;) {
        if (std::ssize(tables) < soak_servers) {
            tables.emplace_back(static_cast<int>(tables.size()));
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(200));
        playing = false;
        for (Table& table : tables) {
            playing = table.follow(buffer) || playing;
        }
        if (desktop::Clock::now() > deadline) {
            for (const Table& table : tables) {
                std::cerr << "Lines:" << table.progress() << '\n';
            }
            throw std::runtime_error("the matches did not end");
        }
    }

    std::size_t steps = 0;
    for (Table& table : tables) {
        steps += table.check();
    }
    std::cout << fmt::format("Identical logs over {} steps, of {} servers with 8 clients each.\n",
                             steps, tables.size());
    if (steps < wanted_steps) {
        throw std::runtime_error(fmt::format("that is fewer than {} steps", wanted_steps));
    }
}

}  // namespace snake::network
