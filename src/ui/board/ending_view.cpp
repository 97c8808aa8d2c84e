#include "ui/board/ending_view.hpp"

#include <cmath>
#include <random>

#include "match/round_kinds.hpp"
#include "snake/queries.hpp"
#include "ui/easing.hpp"
#include "ui/snake/expression.hpp"

namespace snake::ui {

using namespace std::chrono_literals;

BoardLayout shaken(const Canvas& canvas, BoardLayout layout, const Moment& moment,
                   std::size_t seat) {
    const Snake& snake = moment.state.snakes[seat];
    if (snake.alive || motion_of(canvas) == Motion::calm) {
        return layout;
    }
    const float share = ramp(time_since_change(moment, seat), freeze_time, crash_time);
    const gfx::Vec along = vector_of(snake.heading);
    const gfx::Vec swing =
        along * there_and_back(7 * share) + along.normal() * (0.4F * there_and_back(5 * share));
    const gfx::Point shift = (swing * (static_cast<float>(canvas.px(4)) * (1 - share))).rounded();
    layout.rect = layout.rect.moved(shift.x, shift.y);
    return layout;
}

void draw_confetti(Canvas& canvas, const Moment& moment, std::size_t seat,
                   const BoardLayout& layout) {
    constexpr int pieces = 90;
    const float share = ramp(moment.since_end, 0ms, 1300ms);
    if (!has_won(moment.state, seat) || share == 0 || share == 1 ||
        motion_of(canvas) == Motion::calm) {
        return;
    }
    const Theme& theme = canvas.theme();
    const gfx::Rect board = layout.rect;
    const Canvas::Layer fading(canvas, board.grown(layout.border), ramp(share, 1, 0.75F));
    std::minstd_rand random;
    const auto between = [&random](float least, float most) {
        return std::lerp(least, most, static_cast<float>(random() % 1000) / 1000);
    };
    // The air soon slows each piece, and then it flutters down.
    const float flown = 1 - std::exp(-6 * share);
    for (int piece = 0; piece < pieces; ++piece) {
        const float across = between(0.02F, 0.62F) * flown;
        const float down = 1 - between(0.35F, 1.1F) * flown + 0.4F * share * share;
        const gfx::Vec place =
            gfx::Vec::of(board.x, board.y) +
            gfx::Vec{(piece % 2 == 0 ? across : 1 - across) * static_cast<float>(board.width),
                     down * static_cast<float>(board.height)};
        const gfx::Vec spin = gfx::Vec::towards(between(0, 360) + 900 * share);
        const gfx::Size size{canvas.px(3 + 6 * std::abs(spin.x)),
                             canvas.px(3 + 6 * std::abs(spin.y))};
        const gfx::Color color = theme.rivals == Dye::dyed
                                     ? theme.rival_colors[piece % theme.rival_colors.size()]
                                     : theme.ink();
        canvas.box(gfx::Rect::around(place.rounded(), size), color, theme.radius(canvas.px(1.5F)));
    }
}

/// Along the top or bottom of the board. The card of the result keeps away from the head, so the
/// edge nearer the head is free, unless the head is there itself.
void draw_game_over(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const State& state = moment.state;
    if (state.phase != Phase::over || match::is_match(state) || was_finished(state) ||
        time_left(state) == Duration::zero() || !canvas.theme().has("game_over")) {
        return;
    }
    const gfx::Rect board = layout.rect;
    const gfx::Size size{board.width * 3 / 4, board.height / 5};
    const int head = layout.rect_of(state.snakes.front().head()).centre().y - board.y;
    const int quarter = 4 * head / board.height;
    const int middle =
        quarter % 2 == 1 ? board.y + board.height / 8 : board.bottom() - board.height / 8;
    const Canvas::Layer fading(canvas, board,
                               ramp(moment.since_end, crash_time, crash_time + 200ms));
    canvas.picture("game_over", gfx::Rect::around({board.centre().x, middle}, size));
}

}  // namespace snake::ui
