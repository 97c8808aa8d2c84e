#pragma once

#include <array>
#include <chrono>
#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "bots/bot.hpp"
#include "programs/conversation.hpp"

namespace snake::programs {

inline constexpr std::string_view command_prefix = "exec:";
inline constexpr std::chrono::milliseconds default_answer_limit{500};

using Reporter = std::function<void(std::string)>;

/// A player's own bot: one process, which plays one game after another.
class Program {
public:
    /// Without a `limit` it is never waited for, and has until the next step to answer. `report` is
    /// told of the first fault of each kind, and at the end of how many there were.
    /// Throws `std::runtime_error` if no process can be started.
    Program(std::string command, std::optional<std::chrono::milliseconds> limit, Reporter report);
    ~Program();
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;

    /// For one game, and not to outlive this.
    std::unique_ptr<bots::Bot> make_bot();

private:
    class Game;
    enum class Fault : std::uint8_t { late, wrong, missing, stray };

    /// One that got as far as answering before it ended has another chance in the next game.
    /// Returns whether it was started again.
    bool restart_if_ended();

    Direction turn_or_straight_on(const std::optional<std::string>& answer, const State& state,
                                  int seat);
    void note(Fault fault, const State& state, int seat, std::string_view words);

    std::string command_;
    std::optional<std::chrono::milliseconds> limit_;
    Reporter report_;
    std::unique_ptr<Conversation> conversation_;
    std::array<std::int64_t, 4> faults_{};  ///< Indexed by `Fault`.
};

/// The programs of the command line, in the order of their seats.
class Programs {
public:
    Programs(const std::vector<std::string>& commands,
             std::optional<std::chrono::milliseconds> limit, const Reporter& report);

    /// Not to outlive this.
    bots::ProgramBots bots();

private:
    std::deque<Program> programs_;
};

}  // namespace snake::programs
