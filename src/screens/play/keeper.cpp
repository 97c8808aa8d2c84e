#include "screens/play/keeper.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using storage::SaveKind;

/// Leaves the disk most of the second that a kill may cost.
constexpr Duration save_interval = 400ms;

bool is_under_way(Phase phase) {
    return phase == Phase::playing || phase == Phase::paused;
}

storage::SaveId fresh_id(Host& host) {
    return static_cast<storage::SaveId>(host.random_number());
}

}  // namespace

Keeper::Keeper(Context& context, const Setup& setup, std::optional<storage::SaveId> continues)
    : context_(&context),
      id_(fresh_id(context.host)),
      continues_(continues),
      bests_{Awaited(context.archive.best_score(storage::Category::of(setup, false))),
             Awaited(context.archive.best_score(storage::Category::of(setup, true)))} {}

formats::Replay Keeper::replay_of(const match::RoundRunner& match) const {
    // The autopilot can outlast what a replay may hold, and the start is better kept than nothing.
    return {match.round().recording().first(formats::max_replay_steps), match.assisted(),
            context_->settings.name, context_->host.date()};
}

std::optional<int> Keeper::score_to_beat(bool assisted) {
    auto& best = bests_[assisted ? 1 : 0];
    const int score = best.get().value_or(0);
    return best.pending() ? std::nullopt : std::optional(score);
}

void Keeper::note(const match::RoundRunner& match) {
    const Phase phase = match.state().phase;
    unsaved_ = is_under_way(phase);
    if (has_ended(phase) && !std::exchange(finished_, true)) {
        formats::Replay replay = replay_of(match);
        storage::Summary summary = storage::summarise(replay, match.state());
        context_->archive.finish(std::move(replay), std::move(summary), continues_.value_or(id_));
    }
}

void Keeper::update(const match::RoundRunner& match) {
    // The autopilot's rounds grow huge, and what it loses it can play again.
    const Duration interval =
        save_interval +
        (match.on_autopilot() ? 10us * std::ssize(match.round().recording().entries()) : 0us);
    if (unsaved_ && (!match.moving() || context_->now - saved_at_ >= interval)) {
        save(match, SaveKind::current);
    }
}

void Keeper::close(const match::RoundRunner& match) {
    if (is_under_way(match.state().phase)) {
        save(match, SaveKind::current);
    }
}

bool Keeper::set_aside(const match::RoundRunner& match) {
    if (has_ended(match.state().phase)) {
        return false;
    }
    if (match.state().steps == slot_.steps) {
        context_->archive.forget(continues_.value_or(id_));
        return false;
    }
    save(match, SaveKind::set_aside);
    return true;
}

void Keeper::save_as(const std::string& name, const match::RoundRunner& match) {
    note_slot(fresh_id(context_->host), match);
    keep({*slot_.id, SaveKind::named, name}, match, std::nullopt);
}

void Keeper::save(const match::RoundRunner& match, SaveKind kind) {
    keep({id_, kind}, match, std::exchange(continues_, std::nullopt));
    unsaved_ = false;
    saved_at_ = context_->now;
}

void Keeper::keep(storage::Save save, const match::RoundRunner& match,
                  std::optional<storage::SaveId> replaces) const {
    storage::SavedRound round{replay_of(match)};
    // In a match nobody's waiting presses are kept, which is the same for all.
    const bool alone = match.state().snakes.size() == 1;
    for (TurnQueue queue = match.round().queue(0); alone && queue.next();) {
        round.queued.push_back(*queue.take());
    }
    save.summary = storage::summarise(round.replay, match.state());
    context_->archive.keep(std::move(save), std::move(round), replaces);
}

}  // namespace snake::screens
