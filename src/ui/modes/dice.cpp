#include <algorithm>
#include <array>
#include <string_view>

#include "snake/queries.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

std::string_view die_face(int pips) {
    constexpr auto faces =
        std::to_array<std::string_view>({"die_1", "die_2", "die_3", "die_4", "die_5", "die_6"});
    return faces[std::clamp(pips, 1, static_cast<int>(faces.size())) - 1];
}

/// Behind the head, and on the side where its points do not rise.
gfx::Vec landing_place(const Effect& effect, const BoardLayout& layout) {
    const gfx::Vec ahead = vector_of(effect.heading);
    const gfx::Vec aside = ahead.y == 0 ? gfx::Vec{0, 1.4F} : gfx::Vec{-1.4F, 0};
    const gfx::Point place =
        (layout.centre_of(effect.event.cell) + (aside - ahead) * layout.length(1)).rounded();
    const gfx::Rect room = layout.rect.grown(-layout.pixels(0.7F));
    return gfx::Vec::of(std::clamp(place.x, room.x, room.right()),
                        std::clamp(place.y, room.y, room.bottom()));
}

class DiceView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return event.is(piece_kinds::die) ? Sound::roll : plain;
    }

    bool draws(PieceKind kind) const override { return kind == piece_kinds::die; }

    void list_arrivals(const Moment& moment, std::vector<Arrival>& arrivals) const override {
        if (count_servings(moment.state) >= count_servings(moment.previous)) {
            scatter_from_meal(moment, arrivals);
        }
    }

    void draw_on_food(Canvas& canvas, const ShownFood& shown,
                      const BoardLayout& layout) const override {
        if (const Piece* die = shown.badge(piece_kinds::die)) {
            // By an edge it changes corners, to stay on the board.
            const gfx::Point cell = layout.rect_of(die->cell).centre();
            const gfx::Vec corner{cell.x + layout.cell >= layout.rect.right() ? -0.36F : 0.36F,
                                  cell.y + layout.cell >= layout.rect.bottom() ? -0.3F : 0.3F};
            canvas.sprite({die_face(die->value.value_or(1)), layout.square(0.8F, canvas.px(13)), 0,
                           coarse_percent(shown.scale)},
                          shown.centre + corner * layout.length(shown.scale));
        }
    }

    Duration effect_time(const Event& event) const override {
        return event.kind == EventKind::removed && event.is(piece_kinds::die) ? 850ms : 0ms;
    }

    /// The die tumbles out of the meal, and comes to rest on what it has served.
    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        if (effect.servings == 0) {
            return;
        }
        const float rolled =
            motion_of(canvas) == Motion::lively ? ease_out(ramp(effect.share, 0, 0.45F)) : 1;
        const gfx::Vec start = layout.centre_of(effect.event.cell);
        const gfx::Vec bounce{
            0, layout.length(0.5F * (1 - rolled) * std::abs(there_and_back(2 * rolled)))};
        const int pips =
            effect.modes.has(Mode::portals) ? (effect.servings + 1) / 2 : effect.servings;
        constexpr int turn_steps = 24;
        const Canvas::Layer fading(canvas, canvas.bounds(), ramp(effect.share, 1, 0.8F));
        canvas.sprite({die_face(pips), layout.square(1.25F, canvas.px(20)),
                       gfx::to_pixel(rolled * turn_steps) * 360 / turn_steps % 360,
                       coarse_percent(0.6F + 0.4F * rolled)},
                      start + (landing_place(effect, layout) - start) * rolled - bounce);
    }
};

}  // namespace

const ModeView& dice_view() {
    static constexpr DiceView view;
    return view;
}

}  // namespace snake::ui
