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
      id_(loaded != nullptr && !loaded->named
              ? loaded->id
              : static_cast<storage::SaveId>(context.host.random_number())),
      unsaved_(loaded != nullptr) {}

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

void PuzzleKeeper::save() {
    if (!std::exchange(unsaved_, false)) {
        return;
    }
    if (round_.state().phase == Phase::won || !round_.can_undo()) {
        context_.archive.forget(id_);
    } else {
        write(storage::SaveKind::current);
    }
}

bool PuzzleKeeper::set_aside() {
    unsaved_ = false;
    if (round_.state().phase == Phase::won || round_.state().steps < moves_worth_keeping) {
        context_.archive.forget(id_);
        return false;
    }
    write(storage::SaveKind::set_aside);
    return true;
}

formats::Replay PuzzleKeeper::as_replay() const {
    return {round_.recording(), false, context_.settings.name, context_.host.date()};
}

void PuzzleKeeper::write(storage::SaveKind kind) {
    storage::SavedRound saved{as_replay()};
    if (has_ended(round_.state().phase)) {
        // A save is an unfinished round, so the move that lost is left out.
        saved.replay.recording = round_.recording().first(round_.state().steps - 1);
    }
    storage::Summary summary = storage::summarise(saved.replay, replay(saved.replay.recording));
    context_.archive.keep({.id = id_, .kind = kind, .summary = std::move(summary)},
                          std::move(saved));
}

}  // namespace snake::screens
