#include "ui/board/shown_pieces.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

/// The cells that the tails are about to leave.
CellSet tail_ends(const State& state) {
    CellSet ends(state.grid.size());
    for (const Snake& snake : state.snakes) {
        if (snake.alive) {
            ends.add(snake.body.back().cell);
        }
    }
    return ends;
}

class HedgesView final : public ModeView {
    bool draws(PieceKind kind) const override {
        return kind == piece_kinds::sprout || kind == piece_kinds::hedge;
    }

    void draw_pieces(Canvas& canvas, const Moment& moment,
                     const BoardLayout& layout) const override {
        const Moment shown = before_any_crash(moment);
        for (const ShownPiece& sprout : shown_pieces(canvas, shown, piece_kinds::sprout)) {
            canvas.sprite({"sprout", layout.square(1), 0, sprout.percent},
                          layout.centre_of(sprout.piece.cell));
        }
        draw_hedges(canvas, shown, layout);
    }

    static void draw_hedges(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
        const gfx::Size size = layout.square(1.25F);
        const CellSet ends = tail_ends(moment.state);
        const std::vector hedges = shown_pieces(canvas, moment, piece_kinds::hedge);
        CellSet grown(moment.state.grid.size());
        std::vector<PlacedSprite> bushes;
        for (const auto& [hedge, percent, is_gone] : hedges) {
            const bool is_dry = is_gone || ends.has(*hedge.link);
            bushes.push_back(
                {{is_dry ? "hedge_dry" : "hedge", size, 0, percent}, layout.centre_of(hedge.cell)});
            if (!is_dry && percent >= 100) {
                grown.add(hedge.cell);
            }
        }
        draw_standing(canvas, bushes, layout);
        for (const ShownPiece& shown : hedges) {
            const Cell cell = shown.piece.cell;
            for (const Direction side : {Direction::right, Direction::down}) {
                if (grown.has(cell) && grown.has(shifted(cell, side))) {
                    canvas.sprite({"hedge_joint", size, degrees_of(side)},
                                  layout.centre_of(cell) + vector_of(side) * layout.length(0.5F));
                }
            }
        }
    }
};

}  // namespace

const ModeView& hedges_view() {
    static constexpr HedgesView view;
    return view;
}

}  // namespace snake::ui
