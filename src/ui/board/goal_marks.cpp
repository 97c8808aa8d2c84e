#include "ui/board/goal_marks.hpp"

#include <algorithm>

#include "snake/queries.hpp"
#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

constexpr float exit_cells = 1.5F;

/// The state that the marks show. They change as a head comes to its new cell.
const State& marked_state(const Canvas& canvas, const Moment& moment) {
    constexpr float arrives = 0.35F;
    return as_shown(moment, canvas.theme()).progress < arrives ? moment.previous : moment.state;
}

gfx::Size exit_size(const Canvas& canvas, const BoardLayout& layout) {
    return layout.square(exit_cells, canvas.px(14));
}

void draw_exits(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const bool is_open = is_exit_open(marked_state(canvas, moment));
    const int swing = gfx::to_pixel(6 * beckoning(canvas, moment));
    for (const Piece& piece : moment.state.pieces) {
        if (piece.kind != piece_kinds::exit) {
            continue;
        }
        const gfx::Vec centre = layout.centre_of(piece.cell);
        if (is_open) {
            canvas.sprite({"rays", layout.square(2.25F, canvas.px(24)), 0, 100 + swing}, centre);
        }
        canvas.sprite({is_open ? "exit_open" : "exit", exit_size(canvas, layout)}, centre);
    }
}

/// An open exit flies a flag, and one that something lies on shows small at its corner.
void draw_exit_signs(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const State& state = marked_state(canvas, moment);
    const bool is_open = is_exit_open(state);
    for (const Piece& piece : state.pieces) {
        if (piece.kind != piece_kinds::exit) {
            continue;
        }
        const gfx::Vec centre = layout.centre_of(piece.cell);
        const bool is_taken =
            state.phase == Phase::won && state.snakes.front().head() == piece.cell;
        if (is_taken) {
            const Canvas::Layer dark(canvas, layout.rect, slip_of(canvas, moment).head);
            canvas.sprite({"exit_mouth", exit_size(canvas, layout)}, centre);
        } else if (state.grid[piece.cell] != Tile::free) {
            canvas.sprite({is_open ? "exit_open" : "exit", layout.square(0.75F, canvas.px(11))},
                          centre + gfx::Vec{-0.3F, 0.3F} * layout.length(1));
        }
        if (is_open) {
            // In the top row it stands lower, to stay on the board.
            const gfx::Vec foot{0.55F, piece.cell.y == 0 ? -0.1F : -0.55F};
            canvas.sprite({"exit_flag", layout.square(0.75F, canvas.px(12))},
                          centre + foot * layout.length(1));
        }
    }
}

/// A dead snake is off the grid, but still lies on the board.
CellSet cells_under_a_body(const State& state) {
    CellSet cells(state.grid.size());
    for (const Segment& segment : state.snakes.front().body) {
        cells.add(segment.cell);
    }
    return cells;
}

void draw_room(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const Canvas::Layer board(canvas, layout.rect);
    const std::vector tiles = shown_pieces(canvas, moment, piece_kinds::room);
    const CellSet covered = cells_under_a_body(marked_state(canvas, moment));
    CellSet room(moment.state.grid.size());
    for (const ShownPiece& tile : tiles) {
        const Cell cell = tile.piece.cell;
        room.add(cell);
        canvas.sprite({covered.has(cell) ? "room_lit" : "room", layout.square(1)},
                      layout.centre_of(cell));
    }
    for (const ShownPiece& tile : tiles) {
        for (const Direction side : directions) {
            if (!room.has(shifted(tile.piece.cell, side))) {
                canvas.sprite({"room_edge", {2 * layout.cell, 2 * layout.cell}, degrees_of(side)},
                              layout.centre_of(tile.piece.cell));
            }
        }
    }
}

/// A body hides most of a lit cell, so it wears a star there. The face is left clear.
void draw_room_signs(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    const State& state = marked_state(canvas, moment);
    const CellSet covered = cells_under_a_body(state);
    for (const Piece& piece : state.pieces) {
        if (piece.kind == piece_kinds::room && covered.has(piece.cell) &&
            piece.cell != state.snakes.front().head()) {
            canvas.sprite({"star", layout.square(0.5F)}, layout.centre_of(piece.cell));
        }
    }
}

bool opens_an_exit(const Event& event) {
    return event.kind == EventKind::changed && event.is(piece_kinds::exit);
}

class GoalView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        return opens_an_exit(event) ? Sound::burrow : plain;
    }

    bool draws(PieceKind kind) const override {
        return kind == piece_kinds::exit || kind == piece_kinds::room;
    }

    Duration effect_time(const Event& event) const override {
        return opens_an_exit(event) ? 700ms : 0ms;
    }

    /// Its lid flies apart. That is far from where the player looks, so the stars go a long way.
    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        draw_spray(canvas, effect, {.count = 5, .size = 0.6F, .reach = 1.3F, .picture = "plank"},
                   layout);
        draw_spray(canvas, effect, {.count = 12, .size = 0.55F, .reach = 2.4F, .picture = "star"},
                   layout);
    }
};

}  // namespace

void draw_goal_marks(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    if (moment.state.rules.goal == Goal::exit) {
        const Canvas::Layer board(canvas, layout.rect);
        draw_exits(canvas, moment, layout);
    } else if (moment.state.rules.goal == Goal::fill) {
        draw_room(canvas, moment, layout);
    }
}

void draw_goal_signs(Canvas& canvas, const Moment& moment, const BoardLayout& layout) {
    if (moment.state.rules.goal == Goal::exit) {
        draw_exit_signs(canvas, moment, layout);
    } else if (moment.state.rules.goal == Goal::fill) {
        draw_room_signs(canvas, moment, layout);
    }
}

const ModeView& goal_view() {
    static constexpr GoalView view;
    return view;
}

}  // namespace snake::ui
