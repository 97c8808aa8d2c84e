#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "programs/child_process.hpp"
#include "programs/lines.hpp"

namespace snake::programs {

/// A running program, which is asked one question at a time, so that a late answer is never taken
/// for that of a later question.
class Conversation {
public:
    using Limit = std::chrono::milliseconds;

    /// Each answer is waited for up to `limit`. With none, no call but the destructor ever waits.
    /// Throws `std::system_error`.
    Conversation(const std::string& command, std::optional<Limit> limit)
        : process_(command), limit_(limit) {}

    /// Ends the program's input, and leaves it a moment to finish by itself.
    ~Conversation();
    Conversation(const Conversation&) = delete;
    Conversation& operator=(const Conversation&) = delete;

    /// Whether it has answered the last question, or has had so long that it never will.
    bool is_ready();

    /// The answers to the last three steer nothing.
    enum class Question : std::uint8_t { first_of_a_game, next, while_dead, last, last_while_dead };

    /// Once it `is_ready`.
    void ask(std::string_view lines, Question question);

    bool has_answer();

    /// To the last question, once, if it has come in time.
    std::optional<std::string> take_answer();

    /// A line that answered nothing, once.
    std::optional<std::string> take_stray_line();

    bool has_ended() const { return has_ended_; }
    bool has_ever_answered() const { return has_ever_answered_; }

    /// Whether it has left a question unanswered for good, and said nothing since.
    bool is_silent() const { return silences_ > 0; }

private:
    using Clock = std::chrono::steady_clock;

    static constexpr int most_silences = 2;

    /// For starting up, and for an answer that is already late.
    Limit patience() const;

    /// It is not worth waiting for one that has been silent twice running.
    bool waits() const { return limit_ && silences_ < most_silences; }

    /// Passes bytes both ways, until `is_done` or the deadline.
    template <typename Test>
    void exchange_until(Clock::time_point deadline, Test is_done);
    void exchange();
    void take_line(std::string line);

    ChildProcess process_;
    std::optional<Limit> limit_;
    LineCutter cutter_;
    std::string unsent_;
    Clock::time_point asked_at_;
    bool is_owed_ = false;
    Question question_ = Question::next;
    bool was_let_off_ = false;  ///< The answer to the question before, which may still come.
    int silences_ = 0;
    // Two slips are common enough to be learnt, so that they spoil no game.
    bool may_answer_openings_ = true;
    std::set<Question> never_answered_;
    std::optional<std::string> answer_;
    std::optional<std::string> stray_line_;
    bool has_ended_ = false;
    bool has_ever_answered_ = false;
};

}  // namespace snake::programs
