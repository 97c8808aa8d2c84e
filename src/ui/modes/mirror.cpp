#include <optional>

#include "snake/queries.hpp"
#include "ui/board/shown_pieces.hpp"
#include "ui/modes/mode_view.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::ui {
namespace {

/// Calls `draw` with a view of each twin, the dead first.
template <typename Draw>
void for_each_twin(const Moment& moment, const BoardLayout& layout, Draw draw) {
    const BoardSize board = moment.state.grid.size();
    for (const bool alive : {false, true}) {
        for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
            if (moment.state.snakes[seat].alive != alive) {
                continue;
            }
            const Snake before = mirrored(board, moment.previous.snakes[seat]);
            const Snake now = mirrored(board, moment.state.snakes[seat]);
            const auto turn = moment.next_turns[seat];
            draw(SnakeView(moment,
                           {before, now, seat, Figure::Role::twin,
                            turn ? std::optional(opposite(*turn)) : std::nullopt},
                           layout));
        }
    }
}

/// Dots from a head, through the centre, to its twin's.
void draw_tether(Canvas& canvas, gfx::Vec head, const BoardLayout& layout) {
    const gfx::Vec centre = (head + layout.half_turned(head)) * 0.5F;
    const gfx::Vec way = head - centre;
    const int side = std::max(layout.pixels(0.13F), 2);
    const int dots = gfx::to_pixel(way.length()) / (3 * side);
    for (int dot = -dots + 1; dot < dots; ++dot) {
        const gfx::Vec place = centre + way * (static_cast<float>(dot) / static_cast<float>(dots));
        canvas.box(gfx::Rect::around(place.rounded(), {side, side}),
                   canvas.theme().ink().with_alpha(120), canvas.theme().radius(side));
    }
}

/// It goes before the head that is steered, and turns with a press.
void draw_pointer(Canvas& canvas, const Moment& moment, std::size_t seat,
                  const BoardLayout& layout) {
    const Pose pose = pose_of(as_shown(moment, canvas.theme()), seat, layout, Motion::calm);
    const bool is_square = canvas.theme().body == BodyStyle::tiles;
    const int degrees =
        is_square ? degrees_of(moment.state.snakes[seat].heading) : pose.head_degrees;
    const gfx::Vec centre = pose.head + gfx::Vec::towards(static_cast<float>(degrees)) *
                                            layout.length(is_square ? 1 : 1.1F);
    const Canvas::Layer board(canvas, layout.rect);
    draw_across_edges(canvas, moment.state.rules.edges, centre, layout, [&](gfx::Vec place) {
        canvas.sprite({"pointer", layout.square(1), degrees}, place);
    });
}

class MirrorView final : public ModeView {
    void draw_marks(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const State& state = moment.state;
        for_each_twin(moment, layout, [&](const SnakeView& twin) { twin.draw_shadow(canvas); });
        const bool is_waiting =
            state.phase == Phase::ready || state.phase == Phase::paused ||
            (state.contest && state.contest->stage == Contest::Stage::countdown);
        for (std::size_t seat = 0; seat < state.snakes.size(); ++seat) {
            if (state.snakes[seat].alive && !has_ended(state.phase)) {
                if (is_waiting) {
                    draw_tether(canvas, face_of(canvas, moment, seat, layout), layout);
                }
                if (!moment.rivals[seat]) {
                    draw_pointer(canvas, moment, seat, layout);
                }
            }
        }
        // Where the centre is a cell, twins would meet on it; elsewhere it is only a landmark.
        const bool is_a_cell = state.grid.size().area() % 2 == 1;
        const Canvas::Layer quiet(canvas, layout.rect, is_a_cell ? 1 : 0.5F);
        canvas.sprite({"pivot", layout.square(1, canvas.px(10))}, layout.half_turned({}) * 0.5F);
    }

    void draw_figures(Canvas& canvas, const Moment& moment,
                      const BoardLayout& layout) const override {
        for_each_twin(moment, layout, [&](const SnakeView& twin) { twin.draw(canvas); });
    }
};

}  // namespace

const ModeView& mirror_view() {
    static constexpr MirrorView view;
    return view;
}

}  // namespace snake::ui
