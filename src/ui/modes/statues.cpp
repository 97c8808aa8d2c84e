#include <bit>

#include "ui/board/shown_pieces.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

bool is_crumbling(const Event& event) {
    return event.kind == EventKind::removed && event.is(piece_kinds::stone);
}

/// The part of a snake that a stone was cast from. The pictures face right, as the snake's do.
gfx::Sprite carving_of(const Piece& stone) {
    if (stone.direction) {
        return {.picture = "stone_head", .degrees = degrees_of(*stone.direction)};
    }
    for (const Direction side : directions) {
        if (!stone.has_side(side)) {
            continue;
        }
        if (std::has_single_bit(stone.sides)) {
            return {.picture = "stone_tail", .degrees = degrees_of(side)};
        }
        if (stone.has_side(clockwise(side))) {
            return {.picture = "stone_bend", .degrees = degrees_of(anticlockwise(side))};
        }
    }
    return {.picture = "stone", .degrees = stone.has_side(Direction::up) ? 90 : 0};
}

class StatuesView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return is_crumbling(event) ? Sound::crumble : plain;
    }

    bool draws(PieceKind kind) const override {
        return kind == piece_kinds::clay || kind == piece_kinds::stone;
    }

    void draw_marks(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        for (const ShownPiece& shown :
             shown_pieces(canvas, before_any_crash(moment), piece_kinds::clay)) {
            canvas.sprite({"clay", layout.square(1), 0, std::min(shown.percent, 100)},
                          layout.centre_of(shown.piece.cell));
        }
    }

    void draw_pieces(Canvas& canvas, const Moment& moment,
                     const BoardLayout& layout) const override {
        std::vector<PlacedSprite> stones;
        std::vector<PlacedSprite> cracks;
        for (const ShownPiece& shown :
             shown_pieces(canvas, before_any_crash(moment), piece_kinds::stone)) {
            PlacedSprite stone{carving_of(shown.piece), layout.centre_of(shown.piece.cell)};
            stone.sprite.size = layout.square(1.25F);
            stone.sprite.percent = shown.percent;
            stones.push_back(stone);
            if (shown.piece.value == 1) {
                stone.sprite.picture = "crack";
                cracks.push_back(stone);
            }
        }
        draw_standing(canvas, stones, layout);
        for (const auto& [crack, centre] : cracks) {
            canvas.sprite(crack, centre);
        }
    }

    Duration effect_time(const Event& event) const override {
        return is_crumbling(event) ? dust_time : Duration{};
    }

    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        draw_dust(canvas, effect, layout);
    }
};

}  // namespace

const ModeView& statues_view() {
    static constexpr StatuesView view;
    return view;
}

}  // namespace snake::ui
