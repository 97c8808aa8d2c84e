#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "screens/play/current_round.hpp"

namespace snake::screens {
namespace {

/// A recorded round that runs beside the live one, by the same clock.
class Ghost final : public RoundPart {
public:
    Ghost(Context& shared, LocalSource& source, Recording recording)
        : RoundPart(shared, source), playhead_(std::move(recording)) {}

    void update(HeldActions /*held*/) override {
        playhead_.seek(round.flashback ? round.flashback->position() : round.runner().position());
    }

    void on_step(StepReport& step) override {
        if (happened(step.events, EventKind::ate)) {
            step.remark = lead_at_this_food();
        }
    }

    void add_to(BoardFrame& frame) override {
        frame.ghost.emplace(moment_of(playhead_));
        ui::Card& card = frame.card;
        const int score = round.state().snakes.front().score;
        const int goal = playhead_.last_state().snakes.front().score;
        if (round.state().phase == Phase::ready) {
            card = {text["score.race"], text.format("ghost.goal", goal), card.prompt};
        } else if (has_ended(round.state().phase)) {
            const std::string_view not_ahead = score == goal ? "ghost.tied" : "ghost.lost";
            card.title = text[score > goal ? "ghost.won" : not_ahead];
            card.detail = text.format("ghost.result", score, goal);
        }
    }

private:
    std::string lead_at_this_food() const {
        const State& live = round.state();
        const auto meals = playhead_.meals();
        if (live.foods_eaten > std::ssize(meals)) {
            return text.format("ghost.beaten",
                               (live.foods_eaten - std::ssize(meals)) * points_per_food);
        }
        const std::chrono::duration<double> lead = meals[live.foods_eaten - 1] - live.elapsed;
        const std::string seconds = fmt::format("{:.1f}", std::abs(lead.count()));
        if (seconds == "0.0") {
            return text["ghost.level"];
        }
        return text.format(lead.count() > 0 ? "ghost.ahead" : "ghost.behind", seconds);
    }

    match::Playhead playhead_;
};

}  // namespace

std::unique_ptr<RoundPart> ghost_part(Context& context, LocalSource& round, Recording ghost) {
    return std::make_unique<Ghost>(context, round, std::move(ghost));
}

}  // namespace snake::screens
