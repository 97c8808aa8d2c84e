#include "ui/board/shown_pieces.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class GatesView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        if (!event.is(piece_kinds::gate)) {
            return plain;
        }
        return event.kind == EventKind::passed ? Sound::whoosh : Sound::build;
    }

    bool draws(PieceKind kind) const override { return kind == piece_kinds::gate; }

    /// One picture lies across both lanes. It is flat, but too bright for a shadow to lie on.
    void draw_pieces(Canvas& canvas, const Moment& moment,
                     const BoardLayout& layout) const override {
        for (const ShownPiece& shown : shown_pieces(canvas, moment, piece_kinds::gate)) {
            const Piece& lane = shown.piece;
            if (lane.direction == Direction::right || lane.direction == Direction::down) {
                canvas.sprite({"gate",
                               {2 * layout.cell, 2 * layout.cell},
                               lane.direction == Direction::down ? 0 : 90,
                               shown.percent},
                              (layout.centre_of(lane.cell) + layout.centre_of(*lane.link)) * 0.5F);
            }
        }
    }

    void draw_signs(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        draw_landings(canvas, moment.state, piece_kinds::gate, layout);
    }

    Duration effect_time(const Event& event) const override {
        return event.is(piece_kinds::gate) ? dust_time : Duration{};
    }

    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        if (effect.event.kind == EventKind::placed) {
            draw_dust(canvas, effect, layout);
        } else {
            draw_spray(canvas, effect,
                       {.count = 4,
                        .size = 0.45F,
                        .reach = 1.3F,
                        .towards = opposite(effect.heading),
                        .picture = "star"},
                       layout);
        }
    }
};

}  // namespace

const ModeView& gates_view() {
    static constexpr GatesView view;
    return view;
}

}  // namespace snake::ui
