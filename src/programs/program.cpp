#include "programs/program.hpp"

#include <stdexcept>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "formats/text.hpp"

namespace snake::programs {

/// Tells the program each state that it is ready for, and turns its answers into headings.
class Program::Game final : public bots::Bot {
public:
    explicit Game(Program& program) : program_(program) {}

    void show(const State& state, int seat) override {
        shown_ = {state.steps, has_ended(state.phase)};
        if (told_ == shown_) {
            return;
        }
        if (!told_) {
            program_.restart_if_ended();
        }
        Conversation& conversation = *program_.conversation_;
        if (!conversation.is_ready()) {
            return;
        }
        if (const auto line = conversation.take_stray_line()) {
            program_.note(
                Fault::stray, state, seat,
                fmt::format(R"(it printed "{}" unasked; other text belongs on standard error)",
                            formats::excerpt(*line)));
        }
        // The walls may have changed in a state that it has missed.
        const std::string line =
            seen_state_line(state, seat, !told_ || told_->step != state.steps - 1);
        if (told_) {
            conversation.ask(line, question_about(state, seat));
        } else {
            conversation.ask(opening_line(state, seat) + line, Question::first_of_a_game);
        }
        told_ = shown_;
    }

    bool is_thinking() override { return told_ != shown_ || !program_.conversation_->has_answer(); }

    Direction steer(const State& state, int seat) override {
        auto answer = answer_to(state);
        // One that quits after each game may have taken until now to do so.
        if (std::exchange(is_first_step_, false) && !answer && program_.restart_if_ended()) {
            told_.reset();
            show(state, seat);
            answer = answer_to(state);
        }
        return program_.turn_or_straight_on(answer, state, seat);
    }

private:
    using Question = Conversation::Question;

    /// A network match can end at a step that was already shown as it was foreseen.
    struct Moment {
        std::int64_t step = 0;
        bool is_last = false;

        bool operator==(const Moment&) const = default;
    };

    static Question question_about(const State& state, int seat) {
        if (has_ended(state.phase)) {
            return state.snakes[seat].alive ? Question::last : Question::last_while_dead;
        }
        return state.snakes[seat].alive ? Question::next : Question::while_dead;
    }

    std::optional<std::string> answer_to(const State& state) {
        return told_ == Moment{state.steps} ? program_.conversation_->take_answer() : std::nullopt;
    }

    Program& program_;
    Moment shown_;
    std::optional<Moment> told_;  ///< The last that it was ready for.
    bool is_first_step_ = true;
};

Program::Program(std::string command, std::optional<std::chrono::milliseconds> limit,
                 Reporter report)
    : command_(std::move(command)), limit_(limit), report_(std::move(report)) {
    try {
        conversation_ = std::make_unique<Conversation>(command_, limit_);
    } catch (const std::system_error& error) {
        throw std::runtime_error(fmt::format("{}{} cannot be started: {}", command_prefix, command_,
                                             error.code().message()));
    }
}

Program::~Program() {
    const auto [late, wrong, missing, stray] = faults_;
    if (late + wrong + missing > 1) {
        report_(fmt::format("{}{}: in all, its answers were {} late, {} wrong and {} missing",
                            command_prefix, command_, late, wrong, missing));
    }
}

bool Program::restart_if_ended() {
    conversation_->has_answer();  // Reading is what finds the end.
    if (!conversation_->has_ended() || !conversation_->has_ever_answered()) {
        return false;
    }
    try {
        conversation_ = std::make_unique<Conversation>(command_, limit_);
        return true;
    } catch (const std::system_error&) {
        return false;  // Its answers are then reported as missing.
    }
}

std::unique_ptr<bots::Bot> Program::make_bot() {
    return std::make_unique<Game>(*this);
}

Direction Program::turn_or_straight_on(const std::optional<std::string>& answer, const State& state,
                                       int seat) {
    if (const auto way = answer ? parse_answer(*answer) : std::nullopt) {
        return *way;
    }
    if (answer) {
        note(Fault::wrong, state, seat,
             fmt::format(R"(the answer "{}" is wrong: it must be U, D, L or R)",
                         formats::excerpt(*answer)));
    } else if (conversation_->has_ended()) {
        note(Fault::missing, state, seat, "the answer is missing, since the program has ended");
    } else if (conversation_->is_silent() || (limit_ && !conversation_->has_ever_answered())) {
        note(Fault::missing, state, seat,
             limit_ ? "the answer is missing or very late: flush each line, or allow more with "
                      "--answer-ms"
                    : "the answer is missing: does the program flush each line?");
    } else {
        note(Fault::late, state, seat,
             limit_ ? fmt::format("the answer is late: the limit is {} ms", limit_->count())
                    : "the answer is late: it must come before the next step");
    }
    return state.snakes[seat].heading;
}

void Program::note(Fault fault, const State& state, int seat, std::string_view words) {
    if (faults_.at(static_cast<std::size_t>(fault))++ == 0) {
        report_(fmt::format("{}{}, seat {}, step {}: {}", command_prefix, command_, seat,
                            state.steps, words));
    }
}

Programs::Programs(const std::vector<std::string>& commands,
                   std::optional<std::chrono::milliseconds> limit, const Reporter& report) {
    for (const std::string& command : commands) {
        programs_.emplace_back(command, limit, report);
    }
}

bots::ProgramBots Programs::bots() {
    return [this](std::size_t number) {
        return number < programs_.size() ? programs_[number].make_bot() : nullptr;
    };
}

}  // namespace snake::programs
