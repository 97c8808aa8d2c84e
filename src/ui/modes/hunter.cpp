#include <algorithm>

#include "snake/queries.hpp"
#include "ui/board/shown_pieces.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

std::vector<const Piece*> hunters_in(const State& state) {
    std::vector<const Piece*> hunters;
    for (const Piece& piece : state.pieces) {
        if (is_a_hunter(piece.kind)) {
            hunters.push_back(&piece);
        }
    }
    return hunters;
}

/// Heads move first, so one that has come to a hunter's cell has caught it.
bool has_become(const State& state, const Piece& before, const Piece& hunter) {
    const auto has_caught_it = [&](const Snake& snake) {
        return snake.alive && snake.head() == before.cell;
    };
    return (before.cell == hunter.cell || cell_ahead_of(before, state.grid) == hunter.cell) &&
           std::ranges::none_of(state.snakes, has_caught_it);
}

/// Whether the end of a tail will be on its next cell when it goes, unless that snake grows.
bool is_about_to_bite(const State& state, const Piece& hunter) {
    const auto next = cell_ahead_of(hunter, state.grid);
    const auto will_be_there = [&](const Snake& snake) {
        const int tip = snake.length() - 1 - *hunter.value;
        for (int index = std::max(tip - hunter_reach + 1, 0); index <= tip; ++index) {
            if (snake.alive && snake.body[index].cell == next) {
                return true;
            }
        }
        return false;
    };
    return hunter.kind == piece_kinds::hunter && std::ranges::any_of(state.snakes, will_be_there);
}

/// A hungry one that flees moves in every step, where it would otherwise wait for one.
bool is_fleeing(const Moment& moment, const Piece& hunter, const Piece& before) {
    if (hunter.kind == piece_kinds::fed_hunter) {
        return hunter.direction || before.cell != hunter.cell;
    }
    return hunter.value == 1 && before.value == 1 && moment.state.steps != moment.previous.steps;
}

/// Where it is and how it looks, `progress` of the way from what it was `before`.
PlacedSprite posed_hunter(const Moment& moment, const Piece& hunter, const Piece& before,
                          float progress, const BoardLayout& layout) {
    PlacedSprite posed{{"hunter", layout.square(2)}, layout.centre_of(hunter.cell)};
    gfx::Sprite& sprite = posed.sprite;
    const Direction from = before.direction.value_or(hunter.direction.value_or(Direction::right));
    const Direction to = hunter.direction.value_or(from);
    const bool is_fed = hunter.kind == piece_kinds::fed_hunter;
    if (is_fed && before.kind == piece_kinds::hunter && progress < 1) {
        sprite.picture = "hunter_biting";
        sprite.degrees = degrees_of(from);
        posed.centre =
            posed.centre + vector_of(from) * layout.length(0.5F * there_and_back(progress));
        return posed;
    }
    if (is_fleeing(moment, hunter, before)) {
        sprite.picture = "hunter_fleeing";
        sprite.stretch.height = is_fed ? 130 : 100;
    } else if (is_fed) {
        sprite.picture = "fed_hunter";
        return posed;
    } else if (is_about_to_bite(moment.state, hunter)) {
        sprite.picture = "hunter_biting";
    }
    const int turn = to == opposite(from) ? 180 : 90 * turn_sign(from, to);
    float unturned = static_cast<float>(turn) * ramp(progress, 1, 0.45F);
    if (before.cell != hunter.cell) {
        posed.centre = posed.centre - vector_of(from) * layout.length(1 - progress);
        unturned += 9 * there_and_back(2 * progress);
    }
    sprite.degrees = degrees_of(to) - gfx::to_pixel(unturned);
    return posed;
}

void draw_caught_hunter(Canvas& canvas, const Piece& hunter, float progress,
                        const BoardLayout& layout) {
    draw_with_shadow(
        canvas,
        {"hunter_fleeing", layout.square(2), degrees_of(hunter.direction.value_or(Direction::up)),
         coarse_percent(ramp(progress, 1, 0.3F))},
        layout.centre_of(hunter.cell), layout);
}

/// With none `before`, it is new.
void draw_hunter(Canvas& canvas, const Moment& moment, const Piece& hunter, const Piece* before,
                 float progress, const BoardLayout& layout) {
    if (const auto next = cell_ahead_of(hunter, moment.state.grid)) {
        canvas.sprite({"paws", layout.square(1), degrees_of(*hunter.direction)},
                      layout.centre_of(*next));
    }
    const Piece& was = before != nullptr ? *before : hunter;
    PlacedSprite posed = posed_hunter(moment, hunter, was, progress, layout);
    posed.sprite.percent = before != nullptr ? 100 : coarse_percent(swell(progress));
    const bool wraps =
        was.cell != hunter.cell && shifted(was.cell, *was.direction) != hunter.cell && progress < 1;
    if (wraps) {
        draw_large_sprite(canvas, posed, Edges::wrap, layout);
    } else {
        draw_with_shadow(canvas, posed.sprite, posed.centre, layout);
    }
}

class HunterView final : public ModeView {
    static bool is_bite(const Event& event) {
        return event.kind == EventKind::cut && event.is(piece_kinds::hunter);
    }

    static bool is_arrival(const Event& event) {
        return event.kind == EventKind::placed && event.is(piece_kinds::hunter);
    }

    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        if (is_arrival(event)) {
            return Sound::hop;
        }
        return is_bite(event) ? Sound::bite : plain;
    }

    bool draws(PieceKind kind) const override { return is_a_hunter(kind); }

    void draw_pieces(Canvas& canvas, const Moment& moment,
                     const BoardLayout& layout) const override {
        const float progress = motion_of(canvas) == Motion::lively ? moment.progress : 1;
        // They keep their order from step to step, and new ones come last.
        const std::vector hunters = hunters_in(moment.state);
        auto next = hunters.begin();
        for (const Piece* before : hunters_in(moment.previous)) {
            if (next != hunters.end() && has_become(moment.state, *before, **next)) {
                draw_hunter(canvas, moment, **next++, before, progress, layout);
            } else {
                draw_caught_hunter(canvas, *before, progress, layout);
            }
        }
        for (; next != hunters.end(); ++next) {
            draw_hunter(canvas, moment, **next, nullptr, progress, layout);
        }
    }

    /// The paws would be under the tail.
    void draw_signs(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const State& state = moment.state;
        for (const Piece* hunter : hunters_in(state)) {
            if (is_about_to_bite(state, *hunter)) {
                canvas.sprite({"jaws", layout.square(1.25F)},
                              layout.centre_of(*cell_ahead_of(*hunter, state.grid)));
            }
        }
    }

    Duration effect_time(const Event& event) const override {
        return is_bite(event) || is_arrival(event) ? dust_time : 0ms;
    }

    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        if (is_arrival(effect.event)) {
            draw_dust(canvas, effect, layout);
            return;
        }
        draw_spray(canvas, effect, {.count = 5, .size = 0.5F, .reach = 1.3F, .picture = "star"},
                   layout);
        const float open = motion_of(canvas) == Motion::lively ? ramp(effect.share, 0.2F, 0) : 0;
        const Canvas::Layer fading(canvas, canvas.bounds(), ramp(effect.share, 0.8F, 0.55F));
        canvas.sprite({.picture = "jaws",
                       .size = layout.square(1.25F),
                       .stretch = {120, coarse_percent(0.7F + 0.8F * open)}},
                      layout.centre_of(effect.event.cell));
    }
};

}  // namespace

const ModeView& hunter_view() {
    static constexpr HunterView view;
    return view;
}

}  // namespace snake::ui
