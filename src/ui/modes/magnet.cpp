#include "snake/queries.hpp"
#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

/// With more, the marks would bury the board.
constexpr std::size_t most_marked_foods = 64;

class MagnetView final : public ModeView {
    /// A meal that another mode has its own sound for keeps that.
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return event.kind == EventKind::ate && plain == Sound::eat ? Sound::clink : plain;
    }

    /// Points to the cell that it drifts to next.
    void draw_behind_food(Canvas& canvas, const ShownFood& shown,
                          const BoardLayout& layout) const override {
        if (shown.state.food.size() > most_marked_foods || has_ended(shown.moment.state.phase)) {
            return;
        }
        if (const auto way = drift_of(shown.state, shown.food())) {
            const gfx::Sprite pull{"pull", layout.square(1, canvas.px(9)), degrees_of(*way),
                                   coarse_percent(shown.scale)};
            draw_across_edges(canvas, shown.state.rules.edges,
                              shown.centre + vector_of(*way) * layout.length(0.9F * shown.scale),
                              layout, [&](gfx::Vec centre) { canvas.sprite(pull, centre); });
        }
    }

    /// Each head wears a magnet for a collar.
    void draw_signs(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const Moment shown = as_shown(moment, canvas.theme());
        for (std::size_t seat = 0; seat < shown.state.snakes.size(); ++seat) {
            const Snake& snake = shown.state.snakes[seat];
            if (!snake.alive || (snake.gait == Gait::flipped && shown.progress < 0.5F)) {
                continue;
            }
            const bool is_still = snake.gait == Gait::waited || snake.gait == Gait::flipped;
            const Pose pose = pose_of(is_still ? Moment{shown.state, shown.state} : shown, seat,
                                      layout, motion_of(canvas));
            draw_across_edges(
                canvas, shown.state.rules.edges, pose.head, layout, [&](gfx::Vec centre) {
                    canvas.sprite({"magnet", layout.square(2), pose.head_degrees}, centre);
                });
        }
    }
};

}  // namespace

const ModeView& magnet_view() {
    static constexpr MagnetView view;
    return view;
}

}  // namespace snake::ui
