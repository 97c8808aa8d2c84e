#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

/// For its last steps a scrap is mouldy, and then shrivels.
constexpr int mouldy_steps = 24;
constexpr int shrivelling_steps = 12;

void draw_scrap(Canvas& canvas, const Piece& scrap, float scale, const BoardLayout& layout) {
    const int left = scrap.value.value_or(0);
    const float fullness = 0.5F + 0.5F * ramp(static_cast<float>(left), 0, shrivelling_steps);
    const gfx::Sprite sprite{left > mouldy_steps ? scrap.kind.name : "rotten_scrap",
                             layout.square(1, canvas.px(7)), 0, coarse_percent(scale * fullness)};
    draw_with_shadow(canvas, sprite, layout.centre_of(scrap.cell), layout);
}

bool is_a_snip(const Event& event) {
    return event.kind == EventKind::cut && event.is(piece_kinds::scrap);
}

bool is_a_mend(const Event& event) {
    return event.kind == EventKind::changed && event.is(piece_kinds::scrap);
}

class ScrapsView final : public ModeView {
    bool draws(PieceKind kind) const override { return kind == piece_kinds::scrap; }

    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        if (!event.is(piece_kinds::scrap)) {
            return plain;
        }
        if (event.kind == EventKind::took_piece) {
            return Sound::eat;
        }
        return is_a_snip(event) ? Sound::snip : Sound::mend;
    }

    void draw_pieces(Canvas& canvas, const Moment& moment,
                     const BoardLayout& layout) const override {
        const float leaving = food_motion(canvas, moment).leaving;
        for (const Piece& piece : moment.previous.pieces) {
            if (piece.kind == piece_kinds::scrap && moment.state.grid[piece.cell] != Tile::piece) {
                draw_scrap(canvas, piece, leaving, layout);
            }
        }
        for (const Piece& piece : moment.state.pieces) {
            if (piece.kind == piece_kinds::scrap) {
                draw_scrap(canvas, piece, 1, layout);
            }
        }
    }

    Duration effect_time(const Event& event) const override {
        return is_a_snip(event) || is_a_mend(event) ? 650ms : 0ms;
    }

    /// Scissors snap shut beside a cut, and come back among stars when it is mended.
    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        const bool is_mended = is_a_mend(effect.event);
        draw_spray(canvas, effect,
                   {.count = is_mended ? 8 : 6,
                    .size = 0.45F,
                    .reach = 1.8F,
                    .towards = opposite(effect.heading),
                    .picture = is_mended ? "star" : "scrap"},
                   layout);
        const bool is_lively = motion_of(canvas) == Motion::lively;
        const gfx::Vec cut = layout.centre_of(effect.event.cell);
        const gfx::Vec forwards = vector_of(effect.heading);
        // Behind and to one side, where they hide neither the face nor the way ahead.
        const gfx::Vec behind = cut - forwards * layout.length(1);
        const gfx::Vec aside = forwards.normal() * layout.length(1);
        const gfx::Vec centre =
            layout.rect.contains((behind + aside).rounded()) ? behind + aside : behind - aside;
        const float snap =
            is_lively && !is_mended ? there_and_back(ramp(effect.share, 0.1F, 0.5F)) : 0;
        const Canvas::Layer fading(canvas, canvas.bounds(),
                                   is_lively ? ramp(effect.share, 1, 0.7F) : 1);
        canvas.sprite(
            {.picture = "scissors",
             .size =
                 layout.square(canvas.theme().corners == Corners::square ? 1 : 1.6F, canvas.px(16)),
             .percent = is_lively ? coarse_percent(swell(ramp(effect.share, 0, 0.2F))) : 100,
             .stretch = {100, coarse_percent(1 - 0.55F * snap)}},
            centre);
    }
};

}  // namespace

const ModeView& scraps_view() {
    static constexpr ScrapsView view;
    return view;
}

}  // namespace snake::ui
