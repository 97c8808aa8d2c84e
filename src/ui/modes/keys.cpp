#include "ui/modes/keys.hpp"

#include <algorithm>

#include "snake/queries.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/board/food_view.hpp"
#include "ui/board/warps_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

constexpr float lock_cells = 1.25F;
constexpr float key_cells = 1.5F;

/// Often there is only the first pair, so it is as its pictures are, with a keyhole for a sign.
PairStyle style_of_lock(int number) {
    return number == 1 ? PairStyle{"icons/keyhole", gfx::transparent} : PairStyle::of(number - 2);
}

void draw_sign(Canvas& canvas, const PairStyle& style, gfx::Vec centre, const BoardLayout& layout) {
    const Theme& theme = canvas.theme();
    canvas.sprite({.picture = style.emblem,
                   .size = layout.square(0.4F, canvas.px(8)),
                   .tint = has_dark_text(theme) ? theme.text : theme.outline},
                  centre);
}

/// Across the screen, unless more holds it above and below. A wall holds it better than a door.
Direction run_of_wall(const State& state, Cell door) {
    const auto hold = [&](Direction side) {
        const auto next = state.grid.neighbour(door, side);
        if (!next || state.grid[*next] == Tile::wall) {
            return 2;
        }
        return state.grid[*next] == Tile::piece && has_piece_at(state, piece_kinds::door, *next)
                   ? 1
                   : 0;
    };
    using enum Direction;
    return hold(up) + hold(down) > hold(left) + hold(right) ? down : right;
}

void draw_doors(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const float open = ramp(food_motion(canvas, moment).run, 0.35F, 1);
    for (const ShownPiece& shown : shown_pieces(canvas, moment, piece_kinds::door)) {
        const State& state = shown.is_gone ? moment.previous : moment.state;
        draw_door(canvas, shown.piece, run_of_wall(state, shown.piece.cell),
                  shown.is_gone ? open : 0, layout);
    }
}

bool is_lock_or_key(PieceKind kind) {
    return kind == piece_kinds::lock || kind == piece_kinds::key;
}

/// A key bobs. A lock rattles while a head is close to its key.
gfx::Vec fidget_of(const Canvas& canvas, const Moment& moment, const Piece& piece) {
    constexpr int close = 3;
    if (piece.kind == piece_kinds::key) {
        return {0, 0.06F * beckoning(canvas, moment)};
    }
    const bool rattles = piece.link && is_in_sight(moment.state, *piece.link, close);
    return {rattles ? 0.05F * there_and_back(2 * food_motion(canvas, moment).run) : 0, 0};
}

class KeysView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        if (event.is(piece_kinds::key)) {
            return std::nullopt;
        }
        if (event.is(piece_kinds::door) && event.kind == EventKind::changed) {
            return Sound::door;
        }
        return event.is(piece_kinds::lock) ? Sound::unlock : plain;
    }

    bool draws(PieceKind kind) const override {
        return is_lock_or_key(kind) || kind == piece_kinds::door;
    }

    void list_arrivals(const Moment& moment, std::vector<Arrival>& arrivals) const override {
        list_new_pieces(moment, piece_kinds::lock, arrivals);
        list_new_pieces(moment, piece_kinds::key, arrivals);
    }

    void draw_pieces(Canvas& canvas, const Moment& moment,
                     const BoardLayout& layout) const override {
        draw_doors(canvas, moment, layout);
        const FoodMotion motion = food_motion(canvas, moment);
        for (const Piece& piece : moment.previous.pieces) {
            if (is_lock_or_key(piece.kind) && !has_piece_at(moment.state, piece.kind, piece.cell)) {
                // A lock stays until its effect begins.
                const float scale = piece.kind == piece_kinds::key ? motion.leaving
                                                                   : ramp(motion.run, 0.45F, 0.35F);
                draw_lock_or_key(canvas, piece, layout.centre_of(piece.cell), scale, layout);
            }
        }
        for (const Piece& piece : moment.state.pieces) {
            if (is_lock_or_key(piece.kind)) {
                draw_lock_or_key(canvas, piece,
                                 arrival_centre(canvas, moment, piece.cell, layout) +
                                     fidget_of(canvas, moment, piece) * layout.length(1),
                                 arrival_scale(canvas, moment, piece.cell), layout);
            }
        }
    }

    Duration effect_time(const Event& event) const override {
        const bool can_open = event.is(piece_kinds::lock) || event.is(piece_kinds::door);
        return event.kind == EventKind::changed && can_open ? 520ms : 0ms;
    }

    /// The lock springs off its food, or out of the dust of its door.
    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        if (motion_of(canvas) == Motion::calm) {
            return;
        }
        if (effect.event.is(piece_kinds::door)) {
            draw_dust(canvas, effect, layout);
        }
        draw_spray(canvas, effect, {.count = 8, .size = 0.5F, .reach = 1.6F, .picture = "star"},
                   layout);
        const float risen = ease_out(ramp(effect.share, 0, 0.7F));
        const Canvas::Layer fading(canvas, canvas.bounds(), ramp(effect.share, 1, 0.6F));
        canvas.sprite(
            {"lock_open", layout.square(lock_cells, canvas.px(14)), coarse_percent(risen) / 5},
            layout.centre_of(effect.event.cell) + gfx::Vec{0.3F, -1} * layout.length(risen));
    }
};

}  // namespace

void draw_lock_or_key(Canvas& canvas, const Piece& piece, gfx::Vec centre, float scale,
                      const BoardLayout& layout) {
    const bool is_lock = piece.kind == piece_kinds::lock;
    const PairStyle style = style_of_lock(piece.value.value_or(1));
    draw_with_shadow(canvas,
                     {.picture = piece.kind.name,
                      .size = layout.square(is_lock ? lock_cells : key_cells, canvas.px(14)),
                      .percent = coarse_percent(scale),
                      .recolor = style.dye(canvas.theme())},
                     centre, layout);
    if (scale >= least_signed_scale) {
        const gfx::Vec place = is_lock ? gfx::Vec{0, 0.19F} : gfx::Vec{-0.19F, -0.19F};
        draw_sign(canvas, style, centre + place * layout.length(scale), layout);
    }
}

void draw_door(Canvas& canvas, const Piece& door, Direction along, float open,
               const BoardLayout& layout) {
    const PairStyle style = style_of_lock(door.value.value_or(1));
    const auto draw_at = [&](gfx::Vec centre) {
        canvas.sprite({.picture = vector_of(along).x != 0 ? "door" : "door_side",
                       .size = layout.square(1),
                       .recolor = style.dye(canvas.theme())},
                      centre);
        draw_sign(canvas, style, centre, layout);
    };
    if (open == 0) {
        draw_at(layout.centre_of(door.cell));
        return;
    }
    const gfx::Rect gap = layout.rect_of(door.cell);
    for (const Direction way : {along, opposite(along)}) {
        const gfx::Vec slid = vector_of(way) * layout.length(open / 2);
        const gfx::Point cut = (slid + vector_of(way) * layout.length(0.5F)).rounded();
        const Canvas::Layer half(canvas, gap.intersection(gap.moved(cut.x, cut.y)));
        draw_at(layout.centre_of(door.cell) + slid);
    }
}

const ModeView& keys_view() {
    static constexpr KeysView view;
    return view;
}

}  // namespace snake::ui
