#pragma once

#include <memory>
#include <optional>

#include "screens/play/autosaver.hpp"
#include "screens/play/local_source.hpp"

namespace snake::screens {

class DailyGuide;

/// The player's own round against the clock: a local one with all the parts that suit it.
class CurrentRound final : public LocalSource, public OwnRound {
public:
    CurrentRound(Context& shared, RoundStart start);

    Next menu(std::optional<gfx::Point> corner) override;

    void add_part(std::unique_ptr<RoundPart> part) { parts.push_back(std::move(part)); }

    const StepSource& source() const override { return *this; }
    const Setup& setup() const override { return LocalSource::setup(); }
    RoundKeeper& keeper() override { return *autosaver_; }
    RoundCommands commands() override;
    bool is_looking_back() const override { return flashback.has_value(); }

    /// The autopilot starts at once, as does a match with no modes to explain; a loaded round
    /// becomes the one to continue.
    void on_chosen() override;

private:
    void resume();

    Autosaver* autosaver_ = nullptr;
};

std::unique_ptr<RoundPart> achievement_guide(Context& context, LocalSource& round,
                                             career::Achievement achievement);
std::unique_ptr<RoundPart> autopilot_controls(Context& context, LocalSource& round);
std::unique_ptr<RoundPart> best_score(Context& context, LocalSource& round);
std::unique_ptr<RoundPart> campaign_guide(Context& context, LocalSource& round);
std::unique_ptr<RoundPart> card_fold(Context& context, LocalSource& round);
std::unique_ptr<RoundPart> fast_forward(Context& context, LocalSource& round);
std::unique_ptr<RoundPart> ghost_race(Context& context, LocalSource& round, GhostRace race);
std::unique_ptr<RoundPart> medal_guide(Context& context, LocalSource& round);
std::unique_ptr<RoundPart> pack_guide(Context& context, LocalSource& round);
std::unique_ptr<RoundPart> rewind_control(Context& context, LocalSource& round);
std::unique_ptr<RoundPart> split_marks(Context& context, LocalSource& round);
std::unique_ptr<RoundPart> time_trial(Context& context, LocalSource& round, bool has_own_ghost);

// These must come before the `Autosaver`.
std::unique_ptr<RoundPart> round_result(Context& context, LocalSource& round, bool offers_race);
std::unique_ptr<RoundPart> what_next(Context& context, LocalSource& round, DailyGuide& daily);

}  // namespace snake::screens
