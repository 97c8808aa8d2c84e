#include "screens/new_game/round_preview.hpp"

#include "formats/player.hpp"
#include "screens/round_choice.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/thumbnail.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {

void RoundPreview::update(const Rules& rules, Time now, bool lively) {
    if (!runner_ || rules != rules_) {
        rules_ = rules;
        RoundChoice choice{{rules, 1}};
        drop_unplayable_modes(choice);
        Setup& setup = choice.setup;
        formats::seat_players(setup, {formats::BotKind::normal});
        runner_.emplace(Round(setup), [](const auto& /*runner*/, const auto& /*events*/) {});
        rests_at_ = now + play_time;
        if (lively) {
            runner_->play(now);
        }
    }
    if (now >= rests_at_) {
        runner_->pause();
    }
    runner_->update(now);
}

void RoundPreview::draw(ui::Canvas& canvas, gfx::Rect area) const {
    constexpr int least_gliding_cell = 4;
    ui::draw_well(canvas, area);
    if (!runner_) {
        return;
    }
    const gfx::Rect room = area.grown(-canvas.px(3));
    const auto layout = ui::BoardLayout::fit(rules_.board, room, canvas.px(4));
    if (layout.cell >= least_gliding_cell) {
        ui::draw_board(canvas, {runner_->previous(), runner_->state(), runner_->progress()},
                       layout);
    } else {
        ui::draw_thumbnail(canvas, runner_->state(), room);
    }
}

}  // namespace snake::screens
