#include "ui/board/shown_pieces.hpp"
#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

bool is_walled(const Grid& grid, Cell bridge, Direction side) {
    const auto next = grid.neighbour(bridge, side);
    return !next || grid[*next] == Tile::wall;
}

/// In a gap of a wall, the water keeps to its cell.
float water_cells(const Grid& grid, Cell bridge) {
    const auto has_a_wall = [&](Direction side) { return is_walled(grid, bridge, side); };
    return std::ranges::any_of(directions, has_a_wall) ? 1 : 1.25F;
}

std::string_view side_of_deck(const Grid& grid, const CellSet& decks, Cell bridge, Direction side) {
    if (is_walled(grid, bridge, side)) {
        return "bridge_rail";
    }
    const auto next = grid.neighbour(bridge, side);
    return next && decks.has(*next) ? "bridge_joint" : "bridge_ramp";
}

class BridgesView final : public ModeView {
    std::optional<Sound> sound(const Event& event, std::optional<Sound> plain) const override {
        if (!event.is(piece_kinds::bridge)) {
            return plain;
        }
        return event.kind == EventKind::passed ? Sound::leap : Sound::build;
    }

    bool draws(PieceKind kind) const override { return kind == piece_kinds::bridge; }

    /// A deck over water, with a ramp on each side that leads to neither another nor a wall.
    void draw_pieces(Canvas& canvas, const Moment& moment,
                     const BoardLayout& layout) const override {
        const std::vector bridges = shown_pieces(canvas, moment, piece_kinds::bridge);
        const Grid& grid = moment.state.grid;
        CellSet decks(grid.size());
        for (const ShownPiece& shown : bridges) {
            decks.add(shown.piece.cell);
            canvas.sprite({"bridge_water", layout.square(water_cells(grid, shown.piece.cell)), 0,
                           shown.percent},
                          layout.centre_of(shown.piece.cell));
        }
        for (const ShownPiece& shown : bridges) {
            const Cell cell = shown.piece.cell;
            for (const Direction side : directions) {
                canvas.sprite({side_of_deck(grid, decks, cell, side), layout.square(2),
                               degrees_of(side), shown.percent},
                              layout.centre_of(cell));
            }
            canvas.sprite({"bridge", layout.square(1), 0, shown.percent}, layout.centre_of(cell));
        }
    }

    void draw_signs(Canvas& canvas, const Moment& moment,
                    const BoardLayout& layout) const override {
        draw_landings(canvas, moment.state, piece_kinds::bridge, layout);
    }

    Duration effect_time(const Event& event) const override {
        return event.is(piece_kinds::bridge) ? dust_time : Duration{};
    }

    void draw_effect(Canvas& canvas, const Effect& effect,
                     const BoardLayout& layout) const override {
        if (effect.event.kind == EventKind::placed) {
            draw_dust(canvas, effect, layout);
            return;
        }
        // To the sides of the take-off, where it hides no snake.
        for (const Direction side : {clockwise(effect.heading), anticlockwise(effect.heading)}) {
            draw_spray(
                canvas, effect,
                {.count = 3, .size = 0.45F, .reach = 1.3F, .towards = side, .picture = "dust"},
                layout);
        }
    }
};

}  // namespace

const ModeView& bridges_view() {
    static constexpr BridgesView view;
    return view;
}

}  // namespace snake::ui
