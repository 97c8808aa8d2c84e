#include "screens/puzzles/puzzle_keeper.hpp"

#include <utility>

#include "storage/archive.hpp"

namespace snake::screens {
namespace {

/// Fewer are sooner made again than looked for.
constexpr std::int64_t moves_worth_keeping = 10;

}  // namespace

PuzzleKeeper::PuzzleKeeper(Context& context, const PuzzleRound& round, const LoadedSave* loaded)
    : context_(context),
      round_(round),
      id_(loaded != nullptr && !loaded->named ? loaded->id : fresh_save_id(context_.host)),
      continues_a_save_(loaded != nullptr && !loaded->named),
      unsaved_(loaded != nullptr) {
    context_.host.log(round_.state(), true);
}

void PuzzleKeeper::before_restarting() {
    if (std::exchange(from_the_list_, false) && is_under_way()) {
        write({std::exchange(id_, fresh_save_id(context_.host)), storage::SaveKind::set_aside});
        context_.notices.confirm(context_.text["notice.set_aside"]);
    }
}

void PuzzleKeeper::note_change() {
    const State& state = round_.state();
    context_.host.log(state, round_.is_just_restarted());
    unsaved_ = true;
    if (state.phase == Phase::won && stored_ != round_.recording()) {
        stored_ = round_.recording();
        formats::Replay whole = as_replay();
        storage::Summary summary = storage::summarise(whole, state);
        context_.archive.finish(std::move(whole), std::move(summary), id_);
    }
}

void PuzzleKeeper::save_now() {
    if (!std::exchange(unsaved_, false)) {
        return;
    }
    if (is_under_way()) {
        write({id_, storage::SaveKind::current});
    } else {
        context_.archive.forget(id_);
    }
}

bool PuzzleKeeper::set_aside() {
    unsaved_ = false;
    if (!is_under_way() || (round_.state().steps < moves_worth_keeping && !from_the_list_)) {
        context_.archive.forget(id_);
        return false;
    }
    write({id_, storage::SaveKind::set_aside});
    return true;
}

void PuzzleKeeper::save_as(const std::string& name) {
    write({fresh_save_id(context_.host), storage::SaveKind::named, name});
}

formats::Replay PuzzleKeeper::as_replay() const {
    return {round_.recording(), false, context_.settings.name, context_.host.date()};
}

void PuzzleKeeper::write(storage::Save save) const {
    storage::SavedRound saved{as_replay()};
    if (has_ended(round_.state().phase)) {
        // A save is an unfinished round, so the move that lost is left out.
        saved.replay.recording = round_.recording().first(round_.state().steps - 1);
    }
    save.summary = storage::summarise(saved.replay, replay(saved.replay.recording));
    context_.archive.keep(std::move(save), std::move(saved));
}

}  // namespace snake::screens
