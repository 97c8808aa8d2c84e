#pragma once

#include <optional>

#include "match/round_runner.hpp"
#include "ui/canvas.hpp"

namespace snake::screens {

/// A computer snake plays by the chosen rules for a few seconds after each change. Then it rests,
/// so that the game can sleep.
class RoundPreview {
public:
    static constexpr Duration play_time = std::chrono::seconds(6);

    /// One that is not `lively` shows only the start.
    void update(const Rules& rules, Time now, bool lively);

    bool animating() const { return runner_ && runner_->moving(); }
    void draw(ui::Canvas& canvas, gfx::Rect area) const;

private:
    Rules rules_;
    std::optional<match::RoundRunner> runner_;
    Time rests_at_;
};

}  // namespace snake::screens
