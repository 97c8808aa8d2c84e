#include "screens/play/current_round.hpp"
#include "screens/trial/split_sheet.hpp"

namespace snake::screens {
namespace {

/// Marks the milestones of a round that is no time trial.
class SplitMarks final : public RoundPart {
public:
    using RoundPart::RoundPart;

    void on_step(StepFeedback& step) override {
        if (!step.events.empty()) {
            SplitSheet(round.setup(), round.state(), round.meals(), text).mark(step);
        }
    }

    void add_to(BoardFrame& frame) override {
        frame.splits = SplitSheet(round.setup(), frame.moment.state, round.meals(), text).lines();
    }
};

}  // namespace

std::unique_ptr<RoundPart> split_marks(Context& context, LocalSource& round) {
    return std::make_unique<SplitMarks>(context, round);
}

}  // namespace snake::screens
