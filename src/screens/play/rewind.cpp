#include <algorithm>

#include "screens/play/current_round.hpp"

namespace snake::screens {
namespace {

/// Runs a crashed round backwards for as long as the key is held, and goes on from there.
class Rewind final : public RoundPart {
public:
    using RoundPart::RoundPart;

    void act(ui::Action action) override {
        if (action == ui::Action::rewind && is_offered()) {
            const Recording& recording = round.runner().round().recording();
            round.flashback.emplace(recording).seek_step(recording.steps() - 1);
            from_ = round.flashback->position();
            pressed_at_ = context.now;
        }
    }

    void update(HeldActions held) override {
        if (round.flashback && held.rewind) {
            round.flashback->seek(std::max(from_ - time_undone(), Duration{0}));
        } else if (round.flashback) {
            const match::Playhead& shown = *round.flashback;
            round.begin(Round(shown.recording().first(shown.state().steps)), true);
            context.host.log(round.state(), true);
            just_rewound_ = true;
        }
        just_rewound_ = just_rewound_ && round.state().phase == Phase::paused;
    }

    void add_to(BoardFrame& frame) override {
        if (round.flashback) {
            frame.assisted = true;
            frame.shows_cards = false;
            frame.tag = text["card.rewinding"];
        } else if (is_offered()) {
            frame.card.footnote =
                text.format("card.rewind", context.prompt_label(ui::Action::rewind));
        }
    }

private:
    bool is_offered() const {
        return (round.state().phase == Phase::over || just_rewound_) && !round.flashback;
    }

    /// Starts at the pace of play, and gathers speed so that a long way back is not a long wait.
    Duration time_undone() const {
        const Duration held = context.now - pressed_at_;
        return held + held * held.count() / Duration(std::chrono::seconds(2)).count();
    }

    Time pressed_at_;
    Duration from_{};
    bool just_rewound_ = false;  ///< Until play goes on, it may be taken further back.
};

}  // namespace

std::unique_ptr<RoundPart> rewind_part(Context& context, LocalSource& round) {
    return std::make_unique<Rewind>(context, round);
}

}  // namespace snake::screens
