#pragma once

#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "match/playhead.hpp"
#include "match/round_kinds.hpp"
#include "match/round_runner.hpp"
#include "screens/board/step_source.hpp"
#include "screens/play/round_cards.hpp"

namespace snake::screens {

class LocalSource;

/// Something that a local round can be given, such as saving or a ghost.
/// Each hook is called on the parts in the order in which they were added.
class RoundPart {
public:
    RoundPart(Context& shared, LocalSource& source)
        : context(shared), text(shared.text), round(source) {}
    virtual ~RoundPart() = default;

    // As in `StepSource`.
    virtual std::optional<Next> intercept(const ui::Input& /*input*/) { return std::nullopt; }
    virtual std::optional<Next> go_on() { return std::nullopt; }
    virtual void act(ui::Action /*action*/) {}
    virtual void update(HeldActions /*held*/) {}
    virtual bool animating() const { return false; }

    /// After a restart or a rewind.
    virtual void on_new_round() {}
    virtual void before_starting_over() {}
    virtual void before_steering() {}

    /// After each step, and with no events after each change of phase.
    virtual void on_step(StepFeedback& /*step*/) {}

    virtual void add_to(BoardFrame& /*frame*/) {}

protected:
    Context& context;
    const ui::Catalogue& text;
    LocalSource& round;
};

/// A round that runs on this machine, from "Press Space to start" to its end and round again.
class LocalSource : public StepSource {
public:
    /// Beyond this many times the usual speed, steps have no sound and no effects.
    static constexpr int fastest_heard_pace = 4;

    /// `choice` is what each restart sets up, and also the first round unless that is `saved`.
    LocalSource(Context& shared, RoundChoice choice, const LoadedSave* saved = nullptr);
    LocalSource(const LocalSource&) = delete;
    LocalSource& operator=(const LocalSource&) = delete;

    void update(HeldActions held) override;
    const State& state() const override { return runner_.state(); }
    BoardFrame frame() override;
    bool is_in_play() const override { return state().phase == Phase::playing; }
    bool has_choices() const override;
    bool animating() const override;
    std::optional<Next> intercept(const ui::Input& input) override;
    std::optional<Next> go_on() override;
    bool steer(int seat, Direction direction) override;
    Direction planned_heading(int seat) const override;
    void act(ui::Action action) override;
    void interrupt() override;

    match::RoundRunner& runner() { return runner_; }
    const RoundChoice& choice() const { return choice_; }
    const Setup& setup() const { return runner_.round().recording().setup(); }
    bool is_match() const { return match::is_match(setup()); }

    bool is_time_trial() const { return career::is_time_trial(setup()); }

    /// The moment on the board, in the time of a `Playhead`.
    Duration position() const { return flashback ? flashback->position() : runner_.position(); }

    /// The round's time, which runs on between its steps.
    Duration clock() const;

    /// When each food so far was eaten.
    std::span<const Duration> meals() const { return meals_; }

    /// The round so far.
    formats::Replay as_replay() const;

    /// Whether it has been assisted, or will be by its next step.
    bool is_assisted() const;

    /// Nobody may wipe a match away under the others.
    bool can_restart() const { return !is_match(); }

    /// Gives the round up, if it can, for a fresh one that waits for the first key.
    void restart() { act(ui::Action::start_over); }

    /// Whether it is under way, and only the player can end it.
    bool can_be_finished() const;
    void finish();

    /// What a restart would set up now.
    Round fresh_round() const;

    /// Fresh rounds take this seed, as does one that waits to start, unless theirs is fixed.
    void repeat_seed(std::optional<std::uint64_t> seed);

    /// Takes the place of the round so far.
    void begin(Round round, bool assisted = false);
    void count_down();

    /// While there is one, the board shows this recording instead of the round.
    std::optional<match::Playhead> flashback;

protected:
    template <typename Part, typename... Arguments>
    Part& add(Arguments&&... arguments) {
        parts.push_back(
            std::make_unique<Part>(context, *this, std::forward<Arguments>(arguments)...));
        return static_cast<Part&>(*parts.back());
    }

    void start_or_pause();

    Context& context;
    std::vector<std::unique_ptr<RoundPart>> parts;

private:
    match::RoundRunner make_runner(Round round, bool assisted);
    void on_step(const EventList& events);
    match::Assists assists() const;
    Duration since_end() const;
    ui::Moment moment() const;
    std::string tag() const;
    std::optional<std::string> start_over_key() const;
    void add_card(BoardFrame& frame);
    void add_pause_card(BoardFrame& frame);

    RoundChoice choice_;
    std::optional<formats::Par> par_;
    std::optional<std::uint64_t> repeated_seed_;
    match::RoundRunner runner_;
    bool has_a_bot_ = !is_match() && runner_.bots().at(0) != nullptr;
    std::optional<Time> countdown_end_;
    Phase last_phase_ = runner_.state().phase;
    Time phase_changed_at_;
    std::vector<Duration> meals_;
};

}  // namespace snake::screens
