#pragma once

#include <cstddef>
#include <utility>

#include "snake/events.hpp"
#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"
#include "ui/sound.hpp"

namespace snake::ui {

/// What a mode adds to the board's picture and sounds. With no view of its own, its items and
/// pieces are still drawn: by the pictures of their names, or as walls.
class ModeView {
public:
    /// The steps over which an item shows that it will go.
    virtual int warning_steps(const Item& /*item*/, int plain) const { return plain; }

    virtual gfx::Color crumb_color(const Event& /*taken*/, const Theme& /*theme*/,
                                   gfx::Color plain) const {
        return plain;
    }

    virtual Sound sound(const Event& /*event*/, Sound plain) const { return plain; }

    // These draw from the bottom up.

    /// `state.food[index]` is about to be drawn at `centre`, at `scale` of its size.
    virtual void draw_behind_food(Canvas& /*canvas*/, const State& /*state*/, std::size_t /*index*/,
                                  gfx::Vec /*centre*/, float /*scale*/,
                                  const BoardLayout& /*layout*/) const {}

    /// Numbers and marks, over the snakes.
    virtual void draw_signs(Canvas& /*canvas*/, const Moment& /*moment*/,
                            const BoardLayout& /*layout*/) const {}

    /// What hides the board. Thumbnails leave it out.
    virtual void draw_cover(Canvas& /*canvas*/, const Moment& /*moment*/,
                            const BoardLayout& /*layout*/) const {}

protected:
    ~ModeView() = default;
};

// Each is defined in the file of its mode's name.
const ModeView& bonus_view();
const ModeView& portals_view();
const ModeView& poison_view();
const ModeView& fog_view();

template <typename Visit>
void for_each_view(Modes modes, Visit visit) {
    for (const auto& [mode, view] : {std::pair{Mode::bonus, &bonus_view},
                                     {Mode::portals, &portals_view},
                                     {Mode::poison, &poison_view},
                                     {Mode::fog, &fog_view}}) {
        if (modes.has(mode)) {
            visit(view());
        }
    }
}

}  // namespace snake::ui
