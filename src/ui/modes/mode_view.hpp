#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "snake/events.hpp"
#include "ui/board/effect.hpp"
#include "ui/canvas.hpp"
#include "ui/snake/pose.hpp"
#include "ui/sound.hpp"

namespace snake::ui {

/// A food as one frame shows it, while it pops up, glides or is eaten.
struct ShownFood {
    const Moment& moment;
    const State& state;  ///< The previous one, for a food that is leaving.
    std::size_t index = 0;
    std::span<const Piece* const> badges;  ///< Of all the state's food.
    gfx::Vec centre;
    float scale = 1;

    const Food& food() const { return state.food[index]; }

    const Piece* badge(PieceKind kind) const {
        const auto found = std::ranges::find_if(badges, [&](const Piece* piece) {
            return piece->cell == food().cell && piece->kind == kind;
        });
        return found != badges.end() ? *found : nullptr;
    }

    bool is_armoured() const {
        return state.rules.modes.has(Mode::shields) && badge(piece_kinds::shield) != nullptr;
    }
};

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

    /// Asked of every event; nothing is silence. However many events of a step have a sound, it
    /// plays once.
    virtual std::optional<Sound> sound(const Event& /*event*/, std::optional<Sound> plain) const {
        return plain;
    }

    /// Whether it draws pieces of this kind itself.
    virtual bool draws(PieceKind /*kind*/) const { return false; }

    /// Adds its own to what pops up in this step, or says where those fly from.
    virtual void list_arrivals(const Moment& /*moment*/, std::vector<Arrival>& /*arrivals*/) const {
    }

    /// How large the fruit itself is, among what the view draws with it. 0 hides it.
    virtual float fruit_share(const ShownFood& /*shown*/) const { return 1; }

    // These draw from the bottom up.

    /// What lies flat on the ground, under every shadow.
    virtual void draw_marks(Canvas& /*canvas*/, const Moment& /*moment*/,
                            const BoardLayout& /*layout*/) const {}

    /// What stands on the board, under the food and the snakes.
    virtual void draw_pieces(Canvas& /*canvas*/, const Moment& /*moment*/,
                             const BoardLayout& /*layout*/) const {}

    virtual void draw_behind_food(Canvas& /*canvas*/, const ShownFood& /*shown*/,
                                  const BoardLayout& /*layout*/) const {}

    virtual void draw_on_food(Canvas& /*canvas*/, const ShownFood& /*shown*/,
                              const BoardLayout& /*layout*/) const {}

    /// What moves as a snake does, over the food and under the snakes.
    virtual void draw_figures(Canvas& /*canvas*/, const Moment& /*moment*/,
                              const BoardLayout& /*layout*/) const {}

    /// Numbers and marks, over the snakes.
    virtual void draw_signs(Canvas& /*canvas*/, const Moment& /*moment*/,
                            const BoardLayout& /*layout*/) const {}

    /// What hides the board. Thumbnails leave it out.
    virtual void draw_cover(Canvas& /*canvas*/, const Moment& /*moment*/,
                            const BoardLayout& /*layout*/) const {}

    /// For how long `draw_effect` shows an event; zero for not at all.
    virtual Duration effect_time(const Event& /*event*/) const { return {}; }

    /// Over all else on the board, and also where motion is calm.
    virtual void draw_effect(Canvas& /*canvas*/, const Effect& /*effect*/,
                             const BoardLayout& /*layout*/) const {}

protected:
    ~ModeView() = default;
};

/// For the numbers that a view writes on the board.
inline TextStyle sign_style(const Canvas& canvas, const BoardLayout& layout) {
    const int size = std::clamp(layout.pixels(0.55F), canvas.px(10), canvas.px(18));
    return {size, canvas.theme().text, std::max(size / 8, 1)};
}

/// The modes that have a view, from the bottom of the picture up.
#define SNAKE_EACH_VIEW(VIEW) \
    VIEW(arrows)              \
    VIEW(gates)               \
    VIEW(bridges)             \
    VIEW(holes)               \
    VIEW(layers)              \
    VIEW(scraps)              \
    VIEW(statues)             \
    VIEW(hedges)              \
    VIEW(keys)                \
    VIEW(crates)              \
    VIEW(tally)               \
    VIEW(magnet)              \
    VIEW(dice)                \
    VIEW(harvest)             \
    VIEW(bonus)               \
    VIEW(portals)             \
    VIEW(shields)             \
    VIEW(poison)              \
    VIEW(mines)               \
    VIEW(hunter)              \
    VIEW(mirror)              \
    VIEW(echo)                \
    VIEW(fog)

// Each is defined in the file of its mode's name.
#define SNAKE_DECLARE_VIEW(name) const ModeView& name##_view();
SNAKE_EACH_VIEW(SNAKE_DECLARE_VIEW)
#undef SNAKE_DECLARE_VIEW

template <typename Visit>
void for_each_view(Modes modes, Visit visit) {
#define SNAKE_VIEW(name) std::pair{Mode::name, &name##_view},
    static constexpr std::array views{SNAKE_EACH_VIEW(SNAKE_VIEW)};
#undef SNAKE_VIEW
    if (!modes.any()) {
        return;
    }
    for (const auto& [mode, view] : views) {
        if (modes.has(mode)) {
            visit(view());
        }
    }
}

/// What an event sounds like under these modes, if it is `plain` under none.
inline std::optional<Sound> sound_under(Modes modes, const Event& event,
                                        std::optional<Sound> plain) {
    for_each_view(modes, [&](const ModeView& view) { plain = view.sound(event, plain); });
    return plain;
}

}  // namespace snake::ui
