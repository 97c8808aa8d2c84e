#include "screens/play/autosaver.hpp"

#include <utility>

#include "screens/trial/split_sheet.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using storage::SaveKind;

/// A killed game may lose a second of play at most, and the disk needs some of that.
constexpr Duration save_interval = 400ms;

/// A shorter round is sooner played again than looked for.
constexpr Duration worth_keeping = 30s;

bool is_under_way(Phase phase) {
    return phase == Phase::playing || phase == Phase::paused;
}

}  // namespace

Autosaver::Autosaver(Context& shared, LocalSource& source, const LoadedSave* loaded)
    : RoundPart(shared, source) {
    if (loaded != nullptr && loaded->named) {
        named_ = {loaded->id, round.state().steps};
    } else if (loaded != nullptr) {
        replaces_ = loaded->id;
    }
}

void Autosaver::on_new_round() {
    if (finished_ && round.state().phase == Phase::paused) {
        context.archive.note_rewound(round.setup().seed);
    }
    // An unfinished round that is rewound further must not leave a second save.
    replaces_ = std::exchange(finished_, false) ? std::nullopt : std::optional(id_);
    id_ = fresh_save_id(context.host);
    named_ = {};
    from_the_list_ = false;
    saved_at_ = {};
    note_change();
}

void Autosaver::on_chosen() {
    from_the_list_ = replaces_.has_value();
    note_change();
}

void Autosaver::note_change() {
    const Phase phase = round.state().phase;
    unsaved_ = is_under_way(phase);
    if (has_ended(phase) && !std::exchange(finished_, true)) {
        formats::Replay whole = round.as_replay();
        storage::Summary summary = storage::summarise(whole, round.state());
        context.archive.finish(std::move(whole), std::move(summary), replaces_.value_or(id_));
    }
}

void Autosaver::update(HeldActions /*held*/) {
    const match::RoundRunner& runner = round.runner();
    // The autopilot's rounds grow huge, and what it loses it can play again.
    const Duration interval =
        save_interval +
        (runner.on_autopilot() ? 10us * std::ssize(runner.round().recording().entries()) : 0us);
    if (unsaved_ && (!runner.moving() || context.now - saved_at_ >= interval)) {
        save(SaveKind::current);
    }
}

void Autosaver::save_now() {
    if (is_under_way(round.state().phase)) {
        save(SaveKind::current);
    }
}

bool Autosaver::set_aside() {
    if (has_ended(round.state().phase)) {
        return false;
    }
    if (round.state().steps == named_.steps) {
        context.archive.forget(replaces_.value_or(id_));
        return false;
    }
    if (round.is_time_trial() && round.state().elapsed < worth_keeping && !from_the_list_) {
        give_up_run();
        return false;
    }
    save(SaveKind::set_aside);
    return true;
}

void Autosaver::before_starting_over() {
    const State& state = round.state();
    if (!is_under_way(state.phase)) {
        return;
    }
    if (round.is_time_trial()) {
        give_up_run();
        return;
    }
    const storage::SaveId so_far = replaces_.value_or(id_);
    if ((state.elapsed < worth_keeping && !from_the_list_) || state.steps == named_.steps) {
        context.archive.forget(so_far);
        return;
    }
    write({fresh_save_id(context.host), from_the_list_ ? SaveKind::set_aside : SaveKind::abandoned},
          so_far);
    context.notices.confirm(text["notice.set_aside"]);
}

/// A run that a named save holds is still open.
void Autosaver::give_up_run() const {
    const State& state = round.state();
    context.archive.forget(replaces_.value_or(id_));
    if (state.steps != named_.steps) {
        context.archive.give_up(storage::Category::of(round.setup(), round.runner().assisted()),
                                SplitSheet(round.setup(), state, round.meals(), text).times());
    }
}

void Autosaver::save_as(const std::string& name) {
    named_ = {fresh_save_id(context.host), round.state().steps};
    write({*named_.id, SaveKind::named, name}, std::nullopt);
}

void Autosaver::save(SaveKind kind) {
    write({id_, kind}, std::exchange(replaces_, std::nullopt));
    unsaved_ = false;
    saved_at_ = context.now;
}

void Autosaver::write(storage::Save save, std::optional<storage::SaveId> replaces) const {
    storage::SavedRound saved{round.as_replay()};
    // In a match nobody's waiting presses are kept, which is the same for all.
    for (TurnQueue queue = round.runner().round().queue(0); !round.is_match() && queue.next();) {
        saved.queued.push_back(*queue.take());
    }
    save.summary = storage::summarise(saved.replay, round.state());
    context.archive.keep(std::move(save), std::move(saved), replaces);
}

}  // namespace snake::screens
