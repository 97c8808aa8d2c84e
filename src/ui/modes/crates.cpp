#include <algorithm>
#include <optional>
#include <string_view>

#include "snake/queries.hpp"
#include "ui/board/arrivals.hpp"
#include "ui/board/food_view.hpp"
#include "ui/easing.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

using namespace std::chrono_literals;

void draw_crate(Canvas& canvas, Edges edges, gfx::Vec centre, float scale,
                const BoardLayout& layout) {
    draw_across_edges(canvas, edges, centre, layout, [&](gfx::Vec place) {
        draw_with_shadow(canvas,
                         {"crate", layout.square(1, canvas.px(9)), 0, coarse_percent(scale)}, place,
                         layout);
    });
}

/// A pushed crate keeps a cell ahead of the head.
gfx::Vec centre_of_crate(const Canvas& canvas, const Moment& moment, const Piece& crate,
                         const BoardLayout& layout) {
    const gfx::Vec centre = arrival_centre(canvas, moment, crate.cell, layout);
    if (!crate.direction || has_piece_at(moment.previous, piece_kinds::crate, crate.cell)) {
        return centre;
    }
    return centre +
           vector_of(*crate.direction) * layout.length(food_motion(canvas, moment).run - 1);
}

bool is_in_the_air(const Moment& moment, Cell crate) {
    return std::ranges::any_of(moment.arrivals, [crate](const Arrival& arrival) {
        return arrival.cell == crate && arrival.from;
    });
}

/// The way that a crate of the previous state went onto a goal, if it did.
std::optional<Direction> delivery_of(const Moment& moment, Cell crate) {
    const auto way = std::ranges::find_if(directions, [&](Direction side) {
        const auto cell = moment.state.grid.neighbour(crate, side);
        return cell && has_piece_at(moment.previous, piece_kinds::goal, *cell) &&
               !has_piece_at(moment.state, piece_kinds::goal, *cell);
    });
    return way != directions.end() ? std::optional(*way) : std::nullopt;
}

/// Where a crate was that has neither stayed, slid on nor been delivered.
std::optional<Cell> start_of_hop(const Moment& moment) {
    const auto has_hopped = [&](const Piece& old) {
        const auto is_the_same = [&](const Piece& piece) {
            return piece.kind == piece_kinds::crate &&
                   (piece.cell == old.cell ||
                    (piece.direction && !has_piece_at(moment.previous, piece.kind, piece.cell) &&
                     moment.state.grid.neighbour(old.cell, *piece.direction) == piece.cell));
        };
        return old.kind == piece_kinds::crate &&
               std::ranges::none_of(moment.state.pieces, is_the_same) &&
               !delivery_of(moment, old.cell);
    };
    const auto crate = std::ranges::find_if(moment.previous.pieces, has_hopped);
    return crate != moment.previous.pieces.end() ? std::optional(crate->cell) : std::nullopt;
}

/// The way that a snake would push a crate that lies a little ahead of it, or right beside it.
std::optional<Direction> coming_push(const Grid& grid, const Snake& snake, Cell crate) {
    constexpr int cells_ahead = 4;
    for (const Direction way :
         {snake.heading, clockwise(snake.heading), anticlockwise(snake.heading)}) {
        auto cell = grid.neighbour(snake.head(), way);
        for (int left = way == snake.heading ? cells_ahead : 1; cell && left > 0; --left) {
            if (cell == crate) {
                return way;
            }
            cell = grid[*cell] == Tile::wall ? std::nullopt : grid.neighbour(*cell, way);
        }
    }
    return std::nullopt;
}

/// The picture that warns of what the coming push would do, or none if the crate would slide.
std::string_view push_warning(const State& state, Cell crate) {
    std::string_view warning;
    for (const Snake& snake : state.snakes) {
        const auto way = snake.alive ? coming_push(state.grid, snake, crate) : std::nullopt;
        if (way && arrival(state, snake, crate, *way).passage == Passage::blocked) {
            return state.rules.puzzle ? "" : "push_crash";  // A puzzle refuses the move.
        }
        if (way && would_hop(state, crate, *way)) {
            warning = "push_hop";
        }
    }
    return warning;
}

class CratesView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        if (!event.is(piece_kinds::crate)) {
            return plain;
        }
        switch (event.kind) {
            case EventKind::pushed: return Sound::push;
            case EventKind::changed: return Sound::deliver;
            case EventKind::removed: return Sound::hop;
            default: return std::nullopt;
        }
    }

    bool draws(PieceKind kind) const override {
        return kind == piece_kinds::crate || kind == piece_kinds::goal;
    }

    void list_arrivals(const Moment& moment, std::vector<Arrival>& arrivals) const override {
        const std::size_t before = arrivals.size();
        list_new_pieces(moment, piece_kinds::crate, arrivals);
        if (arrivals.size() > before) {
            arrivals[before].from = start_of_hop(moment);
        }
        list_new_pieces(moment, piece_kinds::goal, arrivals);
    }

    void draw_marks(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const int swing = gfx::to_pixel(5 * beckoning(canvas, moment));
        for (const Piece& piece : moment.state.pieces) {
            if (piece.kind == piece_kinds::goal) {
                const int percent = coarse_percent(arrival_scale(canvas, moment, piece.cell));
                canvas.sprite(
                    {"goal", layout.square(1.25F, canvas.px(12)), 0, percent * (100 + swing) / 100},
                    arrival_centre(canvas, moment, piece.cell, layout));
            }
        }
    }

    void draw_pieces(Canvas& canvas, const Moment& moment,
                     const BoardLayout& layout) const override {
        const Edges edges = moment.state.rules.edges;
        const float run = food_motion(canvas, moment).run;
        for (const Piece& piece : moment.previous.pieces) {
            if (piece.kind != piece_kinds::crate ||
                has_piece_at(moment.state, piece.kind, piece.cell)) {
                continue;
            }
            if (const auto way = delivery_of(moment, piece.cell)) {
                // It is there in time to burst.
                const float slid = ramp(run, 0, 0.4F);
                draw_crate(canvas, edges,
                           layout.centre_of(piece.cell) + vector_of(*way) * layout.length(slid),
                           ramp(run, 0.6F, 0.4F), layout);
            }
        }
        for (const Piece& piece : moment.state.pieces) {
            if (piece.kind == piece_kinds::crate && !is_in_the_air(moment, piece.cell)) {
                draw_crate(canvas, edges, centre_of_crate(canvas, moment, piece, layout),
                           arrival_scale(canvas, moment, piece.cell), layout);
            }
        }
    }

    /// A crate that hops flies over the snakes.
    void draw_signs(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        const State& state = moment.state;
        for (const Piece& piece : state.pieces) {
            if (piece.kind != piece_kinds::crate) {
                continue;
            }
            if (is_in_the_air(moment, piece.cell)) {
                draw_crate(canvas, state.rules.edges,
                           centre_of_crate(canvas, moment, piece, layout),
                           arrival_scale(canvas, moment, piece.cell), layout);
            }
            if (const std::string_view warning = push_warning(state, piece.cell);
                !warning.empty()) {
                draw_across_edges(
                    canvas, state.rules.edges, centre_of_crate(canvas, moment, piece, layout),
                    layout, [&](gfx::Vec centre) {
                        canvas.sprite({warning, layout.square(1, canvas.px(14))}, centre);
                    });
            }
        }
    }

    Duration effect_time(const Event& event) const override {
        const bool is_shown = event.kind == EventKind::changed || event.kind == EventKind::removed;
        return is_shown && event.is(piece_kinds::crate) ? 460ms : 0ms;
    }

    /// A delivered crate flies apart, and one that hops leaves dust.
    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        const Spray planks{.count = 7, .size = 0.75F, .reach = 1.7F, .picture = "plank"};
        const Spray dust{.color = canvas.theme().ink().with_alpha(120), .size = 0.3F};
        draw_spray(canvas, effect, effect.event.kind == EventKind::changed ? planks : dust, layout);
    }
};

}  // namespace

const ModeView& crates_view() {
    static constexpr CratesView view;
    return view;
}

}  // namespace snake::ui
