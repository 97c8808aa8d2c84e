#include "screens/records/played_replay.hpp"

#include <algorithm>

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/trial/split_sheet.hpp"
#include "snake/queries.hpp"

namespace snake::screens {

Duration PlayedReplay::end() const {
    return playhead.last_state().elapsed + ui::daze_time;
}

void PlayedReplay::complete(BoardFrame& frame, const ui::Catalogue& text, bool is_playing) const {
    const State& state = playhead.state();
    frame.scenery = levels::scenery_of(setup());
    frame.assisted = assisted;
    frame.shows_cards = false;
    if (setup().seats == 1) {
        frame.splits = SplitSheet(setup(), state, playhead.meals(), text).lines();
    }
    if (career::is_time_trial(setup())) {
        const Duration time = is_playing ? playhead.position() : state.elapsed;
        frame.trial = {describe_precisely(std::min(time, playhead.last_state().elapsed))};
    }
    if (const auto seat = winner(state); seat && state.contest) {
        frame.tag = text.format("match.won_by", frame.side_name(*seat, text));
    } else if (!match::is_match(setup()) && was_finished(state)) {
        frame.tag = text["card.finished"];
    }
}

}  // namespace snake::screens
