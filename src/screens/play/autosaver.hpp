#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "screens/own_round.hpp"
#include "screens/play/local_source.hpp"

namespace snake::screens {

/// The keeper of a round against the clock.
class Autosaver final : public RoundPart, public RoundKeeper {
public:
    /// `loaded` is the save that the round came from, if any.
    Autosaver(Context& shared, LocalSource& source, const LoadedSave* loaded);

    void update(HeldActions held) override;
    void on_new_round() override;
    void before_starting_over() override;
    void before_steering() override { unsaved_ = unsaved_ || round.is_in_play(); }
    void on_step(StepFeedback& /*step*/) override { note_change(); }

    /// The player has put this round on the board, rather than a launch.
    void on_chosen();

    void save_now() override;
    bool set_aside() override;
    bool can_save_as() const override { return round.state().phase == Phase::paused; }
    void save_as(const std::string& name) override;
    void note_deleted(storage::SaveId save) override {
        named_ = named_.id == save ? NamedSave{} : named_;
    }
    bool owns(storage::SaveId save) const override { return save == id_ || save == replaces_; }

private:
    /// While the round is at this step, a named save holds it and it need not be set aside.
    struct NamedSave {
        std::optional<storage::SaveId> id;
        std::int64_t steps = 0;
    };

    void note_change();
    void give_up_run() const;
    void save(storage::SaveKind kind);
    void write(storage::Save save, std::optional<storage::SaveId> replaces) const;

    storage::SaveId id_ = fresh_save_id(context.host);
    std::optional<storage::SaveId> replaces_;  ///< Deleted when this round is first written.
    NamedSave named_;
    bool from_the_list_ = false;  ///< Of saved rounds, to which it returns if it is given up.
    bool unsaved_ = false;
    bool finished_ = false;
    Time saved_at_;
};

}  // namespace snake::screens
