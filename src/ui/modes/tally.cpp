#include "ui/modes/tally.hpp"

#include <algorithm>
#include <string>

#include "snake/queries.hpp"
#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

/// The due number is the oldest.
bool is_due(const ShownFood& shown, const Piece& number) {
    return &number == *std::ranges::find(shown.badges, piece_kinds::number, &Piece::kind);
}

class TallyView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return event.is(piece_kinds::number) ? Sound::crumble : plain;
    }

    bool draws(PieceKind kind) const override { return kind == piece_kinds::number; }

    /// The fruit pops out of its tablet when its turn comes.
    void list_arrivals(const Moment& moment, std::vector<Arrival>& arrivals) const override {
        const auto& pieces = moment.state.pieces;
        const auto due = std::ranges::find(pieces, piece_kinds::number, &Piece::kind);
        if (due != pieces.end() && due->value != number_due(moment.previous) &&
            std::ranges::count(arrivals, due->cell, &Arrival::cell) == 0) {
            arrivals.push_back({due->cell});
        }
    }

    float fruit_share(const ShownFood& shown) const override {
        const Piece* number = shown.badge(piece_kinds::number);
        return number == nullptr || is_due(shown, *number) ? 1 : 0;
    }

    void draw_behind_food(Canvas& canvas, const ShownFood& shown,
                          const BoardLayout& layout) const override {
        const Piece* number = shown.badge(piece_kinds::number);
        if (number == nullptr) {
            return;
        }
        if (is_due(shown, *number)) {
            draw_rays(canvas, shown, layout);
        } else {
            draw_with_shadow(
                canvas, {"number", layout.square(1, canvas.px(14)), 0, coarse_percent(shown.scale)},
                shown.centre, layout);
        }
    }

    void draw_on_food(Canvas& canvas, const ShownFood& shown,
                      const BoardLayout& layout) const override {
        const Piece* number = shown.badge(piece_kinds::number);
        if (number == nullptr || shown.scale < least_signed_scale) {
            return;
        }
        draw_turn(canvas, number->value.value_or(1), is_due(shown, *number), shown.centre, layout);
    }
};

}  // namespace

void draw_turn(Canvas& canvas, int turn, bool is_due, gfx::Vec centre, const BoardLayout& layout) {
    const std::string digits = std::to_string(turn);
    const float room = digits.size() > 1 ? 0.8F : 1;
    const int size = std::max(layout.pixels(room * (is_due ? 0.62F : 0.74F)), canvas.px(room * 13));
    const Theme& theme = canvas.theme();
    const TextStyle style = has_dark_text(theme)
                                ? TextStyle{size, theme.outline}
                                : TextStyle{size, theme.text, std::max(size / 9, 1)};
    // A fruit's middle lies below its stalk, and a tablet's above its front.
    const gfx::Vec offset{0, layout.length(is_due ? 0.1F : -0.05F)};
    canvas.text(digits, (centre + offset).rounded(), style, Align::centre);
}

const ModeView& tally_view() {
    static constexpr TallyView view;
    return view;
}

}  // namespace snake::ui
