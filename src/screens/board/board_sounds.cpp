#include "screens/board/board_sounds.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "ui/board/goal_marks.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::screens {
namespace {

std::optional<ui::Sound> plain_sound(const Event& event, const EventList& step) {
    using ui::Sound;
    switch (event.kind) {
        case EventKind::ate: return Sound::eat;
        case EventKind::took_item:
        case EventKind::took_piece: return Sound::gain;
        case EventKind::bumped: return Sound::bump;
        case EventKind::died: return Sound::crash;
        case EventKind::won_bout:
        case EventKind::round_won: return Sound::victory;
        case EventKind::round_over:
            return happened(step, EventKind::died) ? std::nullopt : std::optional(Sound::victory);
        default: return std::nullopt;
    }
}

ui::Rumble rumble_of(ui::Sound sound) {
    switch (sound) {
        case ui::Sound::crash: return ui::Rumble::crash;
        case ui::Sound::victory: return ui::Rumble::victory;
        case ui::Sound::bump:
        case ui::Sound::bite:
        case ui::Sound::snip:
        case ui::Sound::poison: return ui::Rumble::knock;
        default: return ui::Rumble::tap;
    }
}

/// People at this machine follow their own snakes; someone who only watches follows them all.
bool is_followed(int seat, std::span<const formats::Player> players) {
    return std::ranges::none_of(players, is_local) ||
           (seat < std::ssize(players) && is_local(players[seat]));
}

}  // namespace

int BiteScale::bite(Time now) {
    // From the top it goes back to the fifth, so that a feast is not one shrill note.
    constexpr int fifth = 4;
    if (!last_bite_ || now - *last_bite_ > longest_gap) {
        steps_up_ = 0;
    } else {
        steps_up_ = steps_up_ < ui::most_steps_up ? steps_up_ + 1 : fifth;
    }
    last_bite_ = now;
    return steps_up_;
}

void BoardSounds::play(const StepFeedback& step) {
    const State& state = source_.state();
    // A server begins a rematch unannounced.
    if (step.begins_round || (state.contest && has_ended(state.phase))) {
        round_is_new_ = true;
    }
    if (step.begins_round) {
        scales_ = {};
    }
    std::map<ui::Sound, int> steps_up;  // Each plays once, however many snakes it is for.
    for (const Event& event : step.events) {
        const auto plain = ui::goal_view().sound(event, plain_sound(event, step.events));
        if (const auto sound = ui::sound_under(modes_in_play(state), event, plain)) {
            int& highest = steps_up[*sound];
            highest = std::max(highest, steps_up_of(event, *sound));
            if (!step.by_autopilot) {
                rumble(event, *sound);
            }
        }
    }
    for (const auto& [sound, steps] : steps_up) {
        context_.host.play(sound, steps);
    }
    if (step.passes_best) {
        context_.host.play(ui::Sound::best);
    } else if (step.takes_split) {
        context_.host.play(ui::Sound::star);
    }
}

void BoardSounds::update() {
    if (last_with_music_) {
        context_.playlist.note_heard(context_.now - *last_with_music_);
    }
    last_with_music_ = source_.wants_music() ? std::optional(context_.now) : std::nullopt;
    if (last_with_music_ && std::exchange(round_is_new_, false)) {
        context_.playlist.begin_round(source_.state().rules);
    }
}

int BoardSounds::steps_up_of(const Event& event, ui::Sound sound) {
    if (!event.seat || !is_followed(*event.seat, source_.seating.players())) {
        return 0;
    }
    BiteScale& scale = scales_.at(*event.seat);
    if (sound == ui::Sound::crash) {
        scale = {};
    }
    return event.kind == EventKind::ate ? scale.bite(context_.now) : 0;
}

void BoardSounds::rumble(const Event& event, ui::Sound sound) const {
    if (!event.seat || !context_.settings.rumbles()) {
        return;
    }
    if (const auto pad = source_.seating.pad_of(*event.seat, context_.pad)) {
        context_.host.rumble(*pad, rumble_of(sound));
    }
}

}  // namespace snake::screens
