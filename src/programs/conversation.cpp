#include "programs/conversation.hpp"

#include <algorithm>
#include <utility>

namespace snake::programs {
namespace {

constexpr Conversation::Limit least_patience{3000};
constexpr Conversation::Limit time_for_a_second_line{100};
constexpr Conversation::Limit time_for_last_words{500};

}  // namespace

template <typename Test>
void Conversation::exchange_until(Clock::time_point deadline, Test is_done) {
    for (exchange(); !has_ended_ && !is_done(); exchange()) {
        const auto left = std::chrono::ceil<Limit>(deadline - Clock::now());
        if (left <= Limit::zero()) {
            return;
        }
        process_.wait(left, !unsent_.empty());
    }
}

void Conversation::exchange() {
    if (!unsent_.empty()) {
        unsent_.erase(0, process_.write_some(unsent_));
    }
    const std::optional<std::string> bytes = process_.read_some();
    has_ended_ = !bytes;
    for (std::string& line : cutter_.add(bytes.value_or(""))) {
        take_line(std::move(line));
    }
}

void Conversation::take_line(std::string line) {
    const bool replaces_a_slip =
        answer_ && (question_ == Question::first_of_a_game || !parse_answer(*answer_));
    if (std::exchange(is_owed_, false) || was_let_off_) {
        answer_ = std::move(line);
    } else {
        stray_line_ = replaces_a_slip ? std::exchange(answer_, std::move(line)) : std::move(line);
    }
    has_ever_answered_ = true;
    silences_ = 0;
}

Conversation::~Conversation() {
    const auto deadline = Clock::now() + time_for_last_words;
    exchange_until(deadline, [this] { return unsent_.empty(); });
    unsent_.clear();
    process_.close_input();
    exchange_until(deadline, [] { return false; });
}

Conversation::Limit Conversation::patience() const {
    return std::max(least_patience, 2 * limit_.value_or(Limit::zero()));
}

bool Conversation::is_ready() {
    const auto deadline = asked_at_ + patience();
    exchange_until(waits() ? deadline : Clock::time_point(), [this] { return !is_owed_; });
    if (has_ended_ || (is_owed_ && Clock::now() < deadline)) {
        return false;
    }
    was_let_off_ = std::exchange(is_owed_, false) || is_silent();
    if (was_let_off_ && question_ >= Question::while_dead && !is_silent()) {
        never_answered_.insert(question_);
    } else if (was_let_off_) {
        silences_ = std::min(silences_ + 1, most_silences);
    }
    return unsent_.empty();
}

void Conversation::ask(std::string_view lines, Question question) {
    unsent_ = lines;
    asked_at_ = Clock::now();
    question_ = question;
    is_owed_ = !never_answered_.contains(question);
    answer_.reset();
    unsent_.erase(0, process_.write_some(unsent_));
}

bool Conversation::has_answer() {
    exchange();
    return answer_.has_value();
}

std::optional<std::string> Conversation::take_answer() {
    if (!waits()) {
        exchange();
        return std::exchange(answer_, std::nullopt);
    }
    const bool is_starting = !has_ever_answered_ && !is_silent();
    // A greeting may come before its first answer. Where an older answer may, the right one is the
    // last within the time.
    exchange_until(asked_at_ + (is_starting ? patience() : limit_.value_or(Limit::zero())), [&] {
        return answer_ && !was_let_off_ && (!is_starting || parse_answer(*answer_));
    });
    if (question_ == Question::first_of_a_game && may_answer_openings_ && answer_) {
        exchange_until(Clock::now() + time_for_a_second_line, [] { return false; });
        may_answer_openings_ = stray_line_ && parse_answer(*stray_line_);
    }
    return std::exchange(answer_, std::nullopt);
}

std::optional<std::string> Conversation::take_stray_line() {
    return std::exchange(stray_line_, std::nullopt);
}

}  // namespace snake::programs
