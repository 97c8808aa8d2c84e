#include <algorithm>
#include <cmath>
#include <utility>

#include "screens/background_task.hpp"
#include "screens/play/current_round.hpp"

namespace snake::screens {
namespace {

/// Runs a round that is over backwards for as long as the key is held, and goes on from there.
class Rewind final : public RoundPart {
public:
    using RoundPart::RoundPart;

    void act(ui::Action action) override {
        if (action == ui::Action::rewind && is_offered()) {
            playing_through_.emplace(context.host, [recording = round.runner().round().recording()](
                                                       const Progress& progress) {
                return match::Playhead(recording, progress);
            });
            start_when_ready();
        }
    }

    void on_new_round() override { playing_through_.reset(); }
    bool animating() const override { return playing_through_.has_value(); }

    void update(HeldActions held) override {
        if (!held.rewind || round.is_in_play()) {
            playing_through_.reset();
        }
        start_when_ready();
        if (round.flashback && held.rewind) {
            round.flashback->seek(std::max(from_ - time_undone(), Duration{0}));
        } else if (round.flashback) {
            const match::Playhead& shown = *round.flashback;
            round.begin(Round(shown.recording().first(shown.state().steps), shown.state()), true);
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
        } else if (playing_through_) {
            frame.shows_cards = false;
            frame.tag = text.format("card.preparing_rewind",
                                    std::lround(playing_through_->share_done() * 100));
        } else if (is_offered()) {
            const bool toggles = context.settings.access.rewind_toggle;
            frame.card.footnote = text.format(toggles ? "card.rewind_toggle" : "card.rewind",
                                              context.prompt_label(ui::Action::rewind));
        }
    }

private:
    bool is_offered() const {
        return (round.state().phase == Phase::over || just_rewound_) && !round.flashback;
    }

    void start_when_ready() {
        if (auto playhead = playing_through_ ? playing_through_->take() : std::nullopt) {
            playing_through_.reset();
            playhead->seek_step(playhead->recording().steps() - 1);
            from_ = playhead->position();
            pressed_at_ = context.now;
            round.flashback = std::move(playhead);
        }
    }

    /// Starts at the pace of play, and gathers speed so that a long way back is not a long wait.
    Duration time_undone() const {
        const Duration held = context.now - pressed_at_;
        return held + held * held.count() / Duration(std::chrono::seconds(2)).count();
    }

    std::optional<BackgroundTask<match::Playhead>> playing_through_;
    Time pressed_at_;
    Duration from_{};
    bool just_rewound_ = false;  ///< Until play goes on, it may be taken further back.
};

}  // namespace

std::unique_ptr<RoundPart> rewind_control(Context& context, LocalSource& round) {
    return std::make_unique<Rewind>(context, round);
}

}  // namespace snake::screens
