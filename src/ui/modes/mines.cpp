#include <string>

#include "snake/queries.hpp"
#include "ui/board/shown_pieces.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

struct FatalBlast {
    Cell mine;
    bool met_the_twin = false;
};

/// The one that this seat met in the step that ended the round.
std::optional<FatalBlast> fatal_blast(const Moment& moment, std::size_t seat) {
    const State& before = moment.previous;
    const Snake& snake = moment.state.snakes[seat];
    if (!has_ended(moment.state.phase) || snake.alive || !before.snakes[seat].alive) {
        return std::nullopt;
    }
    const Cell next = destination(before, before.snakes[seat], snake.heading).cell;
    const BoardSize board = before.grid.size();
    for (const Piece& piece : before.pieces) {
        if (piece.value != 1 || piece.kind != piece_kinds::mine || !board.contains(next)) {
            continue;
        }
        if (is_in_blast(before.grid, piece.cell, next)) {
            return FatalBlast{piece.cell};
        }
        if (before.rules.modes.has(Mode::mirror) &&
            is_in_blast(before.grid, piece.cell, half_turned(board, next))) {
            return FatalBlast{piece.cell, true};
        }
    }
    return std::nullopt;
}

void draw_singed_face(Canvas& canvas, const Moment& moment, std::size_t seat, FatalBlast blast,
                      const BoardLayout& layout) {
    const gfx::Vec own_face = face_of(canvas, moment, seat, layout);
    const gfx::Vec face = blast.met_the_twin ? layout.half_turned(own_face) : own_face;
    const Direction heading = moment.state.snakes[seat].heading;
    canvas.sprite({"soot", layout.square(canvas.theme().head_cells),
                   degrees_of(blast.met_the_twin ? opposite(heading) : heading)},
                  face);
    const float risen =
        motion_of(canvas) == Motion::lively ? ease_out(ramp(moment.since_end, 0ms, daze_time)) : 1;
    const Canvas::Layer thin(canvas, layout.rect.grown(layout.border), 0.85F);
    for (const gfx::Vec puff : {gfx::Vec{0.3F, -0.9F}, {0.05F, -1.35F}, {0.5F, -1.85F}}) {
        canvas.sprite({"dust", layout.square(-0.45F * puff.y), 0, coarse_percent(risen)},
                      face + puff * layout.length(risen));
    }
}

void draw_blast(Canvas& canvas, const Effect& effect, const BoardLayout& layout) {
    const bool is_lively = motion_of(canvas) == Motion::lively;
    const float scale = is_lively ? 0.4F + 0.6F * swell(ramp(effect.share, 0, 0.25F)) : 1;
    // It soon clears, since a head that got away may be going through.
    const float opacity =
        is_lively ? ramp(effect.share, 0.65F, 0.3F) : std::round(1 - effect.share);
    draw_spray(canvas, effect, {.count = 9, .size = 1.1F, .reach = 1.7F, .picture = "dust"},
               layout);
    draw_spray(canvas, effect, {.color = canvas.theme().ink(), .count = 12, .reach = 2.6F}, layout);
    const Canvas::Layer fading(canvas, layout.rect, opacity);
    draw_large_sprite(canvas,
                      {{"blast", layout.square(3.5F), 0, coarse_percent(scale)},
                       layout.centre_of(effect.event.cell)},
                      effect.edges, layout);
}

class MinesView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        if (!event.is(piece_kinds::mine)) {
            return plain;
        }
        switch (event.kind) {
            case EventKind::changed: return Sound::fuse;
            case EventKind::removed: return Sound::blast;
            default: return Sound::build;
        }
    }

    bool draws(PieceKind kind) const override { return kind == piece_kinds::mine; }

    void draw_marks(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const auto lay = [&](std::string_view picture, Cell cell, int percent) {
            draw_large_sprite(canvas,
                              {{picture, layout.square(3), 0, percent}, layout.centre_of(cell)},
                              moment.state.rules.edges, layout);
        };
        for (const auto& [mine, percent, is_gone] :
             shown_pieces(canvas, moment, piece_kinds::mine)) {
            lay(mine.value ? "mine_zone_lit" : "mine_zone", mine.cell,
                is_gone ? 100 : std::min(percent, 100));
        }
        for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
            if (const auto blast = fatal_blast(moment, seat)) {
                lay("scorch", blast->mine, 100);
            }
        }
    }

    /// A lit one throbs once a step.
    void draw_pieces(Canvas& canvas, const Moment& moment,
                     const BoardLayout& layout) const override {
        const float throb =
            motion_of(canvas) == Motion::lively ? there_and_back(moment.progress) : 0;
        std::vector<PlacedSprite> mines;
        for (const auto& [mine, percent, is_gone] :
             shown_pieces(canvas, moment, piece_kinds::mine)) {
            mines.push_back({{mine.value ? "mine_lit" : "mine",
                              layout.square(mine.value ? 1.5F : 1.25F, canvas.px(9)), 0,
                              percent + (mine.value ? coarse_percent(0.15F * throb) : 0)},
                             layout.centre_of(mine.cell)});
        }
        draw_standing(canvas, mines, layout);
    }

    void draw_signs(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        TextStyle style = sign_style(canvas, layout);
        style.size = std::max(style.size, layout.pixels(0.85F));
        for (const Piece& piece : moment.state.pieces) {
            if (piece.value && piece.kind == piece_kinds::mine) {
                canvas.text(std::to_string(*piece.value), layout.rect_of(piece.cell).centre(),
                            style, Align::centre);
            }
        }
        for (std::size_t seat = 0; seat < moment.state.snakes.size(); ++seat) {
            if (const auto blast = fatal_blast(moment, seat)) {
                draw_singed_face(canvas, moment, seat, *blast, layout);
            }
        }
    }

    Duration effect_time(const Event& event) const override {
        if (!event.is(piece_kinds::mine)) {
            return {};
        }
        switch (event.kind) {
            case EventKind::placed: return dust_time;
            case EventKind::removed: return 650ms;
            default: return {};
        }
    }

    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        if (effect.event.kind == EventKind::removed) {
            draw_blast(canvas, effect, layout);
        } else {
            draw_dust(canvas, effect, layout);
        }
    }
};

}  // namespace

const ModeView& mines_view() {
    static constexpr MinesView view;
    return view;
}

}  // namespace snake::ui
