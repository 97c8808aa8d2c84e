#include <algorithm>
#include <optional>

#include "screens/play/current_round.hpp"
#include "snake/contest.hpp"

namespace snake::screens {
namespace {

/// Hurries through a bout once every person is out of it, and skips to its result on request.
class FastForward final : public RoundPart {
public:
    using RoundPart::RoundPart;

    std::optional<Next> go_on() override {
        if (!only_bots_are_left() || !round.is_in_play()) {
            return std::nullopt;
        }
        if (!skipped_from_) {
            skipped_from_ = round.state();
        }
        return Stay{};
    }

    void on_step(StepFeedback& /*step*/) override {
        if (!only_bots_are_left()) {
            skipped_from_.reset();
            round.runner().set_pace(1);
        } else if (skipped_from_ && --steps_left_in_frame_ <= 0) {
            round.runner().set_pace(LocalSource::fastest_heard_pace + 1);
        }
    }

    void update(HeldActions /*held*/) override {
        const int hurried = skipped_from_ ? skipping_pace : LocalSource::fastest_heard_pace;
        round.runner().set_pace(only_bots_are_left() ? hurried : 1);
        share_out_steps();
    }

    void add_to(BoardFrame& frame) override {
        if (!only_bots_are_left() || !round.is_in_play()) {
            return;
        }
        frame.stilled = skipped_from_ ? &*skipped_from_ : nullptr;
        frame.tag = text[skipped_from_ ? "match.skipping" : "match.out"];
        frame.tag_key = skipped_from_ ? "" : context.go_on_label();
        frame.tag_avoids = round.state().snakes[round.seating.lone_person().value_or(0)].head();
    }

private:
    static constexpr int skipping_pace = 2000;

    bool only_bots_are_left() const {
        return next_closing(round.state()) && round.seating.are_all_out(round.state());
    }

    /// The snakes' thinking grows with the board, so a frame takes on only what the last could
    /// bear.
    void share_out_steps() {
        constexpr int most_steps = 8;
        constexpr std::chrono::milliseconds late_frame{18};
        const bool was_late = context.last_frame_took > late_frame;
        steps_in_a_frame_ =
            std::clamp(was_late ? steps_in_a_frame_ / 2 : steps_in_a_frame_ + 1, 1, most_steps);
        steps_left_in_frame_ = steps_in_a_frame_;
    }

    int steps_in_a_frame_ = 1;
    std::optional<State> skipped_from_;
    int steps_left_in_frame_ = 0;
};

}  // namespace

std::unique_ptr<RoundPart> fast_forward(Context& context, LocalSource& round) {
    return std::make_unique<FastForward>(context, round);
}

}  // namespace snake::screens
