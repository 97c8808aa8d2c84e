#include "ui/board/closing_view.hpp"

#include <utility>

#include "snake/contest.hpp"

namespace snake::ui {

void draw_closing(Canvas& canvas, const State& state, const BoardLayout& layout) {
    constexpr int announced_steps = 25;
    constexpr int urgent_steps = 8;
    const auto closing = next_closing(state);
    if (!closing || closing->steps_left > announced_steps || has_ended(state.phase)) {
        return;
    }
    const bool urgent = closing->steps_left <= urgent_steps;
    const bool hatched = layout.cell >= least_patterned_cell;
    const BoardSize board = state.grid.size();
    gfx::Blocks ring{{.side = layout.cell, .color = canvas.theme().ink()},
                     {board.width, board.height},
                     std::string(state.grid.tiles().size(), gfx::Blocks::empty)};
    if (hatched) {
        ring.style.face = urgent ? "icons/cross_hatch" : "icons/hatch";
        ring.style.face_tint = std::exchange(ring.style.color, gfx::transparent);
    }
    for (int position = 0; position < board.area(); ++position) {
        const Cell cell = state.grid.cell_at(position);
        const bool in_a_dash = (cell.x + cell.y) % 4 < 2;
        if (ring_of(board, cell) == closing->ring && (hatched || in_a_dash)) {
            ring.squares[position] = gfx::Blocks::filled;
        }
    }
    const Canvas::Layer faint(canvas, layout.rect, urgent ? 0.75F : 0.5F);
    canvas.add(layout.rect, std::move(ring));
}

}  // namespace snake::ui
