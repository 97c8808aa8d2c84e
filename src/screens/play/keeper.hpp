#pragma once

#include <array>
#include <optional>

#include "match/round_runner.hpp"
#include "screens/awaited.hpp"
#include "screens/context.hpp"

namespace snake::screens {

/// Sees to it that one round is never lost: saves it as it goes, and stores its score at the end.
class Keeper {
public:
    /// `continues` is the save that the round came from, which this one takes over.
    Keeper(Context& context, const Setup& setup, std::optional<storage::SaveId> continues = {});

    /// Call after each step, press and change of phase.
    void note(const match::RoundRunner& match);

    /// Saves if it is due. Call after each update.
    void update(const match::RoundRunner& match);

    /// Saves an unfinished round at once, so that the next launch opens on it.
    void close(const match::RoundRunner& match);

    /// Keeps an unfinished round among the saves, and returns whether there was one.
    bool set_aside(const match::RoundRunner& match);

    void save_as(const std::string& name, const match::RoundRunner& match);

    /// A named save holds the round as it is now, so nothing is lost if it is dropped here.
    void note_slot(storage::SaveId slot, const match::RoundRunner& match) {
        slot_ = {slot, match.state().steps};
    }
    void note_deleted(storage::SaveId save) { slot_ = slot_.id == save ? Slot{} : slot_; }

    storage::SaveId id() const { return id_; }
    bool owns(storage::SaveId save) const { return save == id_ || save == continues_; }

    /// The best score before this round, among those that it competes with: 0 if there is none,
    /// and nothing until the archive has answered.
    std::optional<int> score_to_beat(bool assisted);

private:
    struct Slot {
        std::optional<storage::SaveId> id;
        std::int64_t steps = 0;
    };

    formats::Replay replay_of(const match::RoundRunner& match) const;
    void keep(storage::Save save, const match::RoundRunner& match,
              std::optional<storage::SaveId> replaces) const;
    void save(const match::RoundRunner& match, storage::SaveKind kind);

    Context* context_;
    storage::SaveId id_;
    std::optional<storage::SaveId> continues_;
    std::array<Awaited<std::optional<int>>, 2> bests_;
    Slot slot_;
    bool unsaved_ = false;
    bool finished_ = false;
    Time saved_at_;
};

}  // namespace snake::screens
