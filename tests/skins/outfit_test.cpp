#include "ui/snake/outfit.hpp"

#include "gfx/oklab.hpp"
#include "skins/workshop.hpp"
#include "support/picture.hpp"
#include "ui/board/board_view.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::skins {
namespace {

using formats::Colour;
using formats::Hat;
using formats::Look;
using formats::Pattern;

/// All but the first, which is the skin's own.
template <typename Part, std::size_t Count>
std::vector<Part> worn_parts(const formats::Names<Part, Count>& /*names*/) {
    std::vector<Part> parts(Count - 1);
    std::ranges::generate(parts, [next = 0]() mutable { return static_cast<Part>(++next); });
    return parts;
}

float gap_between(gfx::Color one, gfx::Color other) {
    return distance(gfx::Oklab{one}, gfx::Oklab{other});
}

class Outfits : public test::Workshop {
protected:
    static constexpr int cell = 32;
    static constexpr Look dressed{Colour::violet, Pattern::stars, Hat::crown};

    Outfits() { stage.viewport = {{400, 240}}; }

    template <typename Check>
    void in_every_skin(Check check) {
        for (const std::string_view id : built_in_ids) {
            SCOPED_TRACE(id);
            use(std::string(id));
            check();
        }
    }

    gfx::Image painted_body(const ui::SeatStyle& style) {
        const gfx::Image& frame = stage.paint([&](ui::Canvas& canvas) {
            canvas.add(
                {0, 0, cell, cell},
                gfx::Sprite{.picture = style.body, .size = {cell, cell}, .recolor = style.recolor});
        });
        gfx::Image body({cell, cell});
        body.blend(frame, {}, {0, 0, cell, cell});
        return body;
    }

    static ui::BoardLayout layout_of(const State& state) {
        return {{64, 64, state.grid.size().width * cell, state.grid.size().height * cell}, cell};
    }

    gfx::Scene scene_of(const State& state, Look look, std::optional<std::size_t> wearer = {}) {
        return stage.scene([&](ui::Canvas& canvas) {
            canvas.look = look;
            canvas.wearer = wearer;
            ui::draw_board(canvas, {state, state}, layout_of(state));
        });
    }

    gfx::Image painted(const State& state, Look look, std::optional<std::size_t> wearer = {}) {
        stage.painter.paint(scene_of(state, look, wearer));
        return stage.painter.frame();
    }

    /// The cells that hold the centre of a crown.
    std::vector<Cell> crowned_cells(const State& state, std::optional<std::size_t> wearer = {}) {
        const gfx::Rect board = layout_of(state).rect;
        std::vector<Cell> cells;
        for (const gfx::SceneItem& item : scene_of(state, dressed, wearer).items) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            const gfx::Point centre = item.bounds.centre();
            if (sprite != nullptr && sprite->picture == "hat_crown" && !sprite->tint &&
                board.contains(centre)) {
                cells.push_back({(centre.x - board.x) / cell, (centre.y - board.y) / cell});
            }
        }
        return cells;
    }

    static int changes_within(gfx::Rect area, const gfx::Image& one, const gfx::Image& other) {
        int changes = 0;
        for (int y = area.y; y < area.bottom(); ++y) {
            for (int x = area.x; x < area.right(); ++x) {
                changes += gap_between({one.at(x, y)}, {other.at(x, y)}) > 0.1F ? 1 : 0;
            }
        }
        return changes;
    }
};

TEST_F(Outfits, TheDefaultLookLeavesTheSkinsPicturesAlone) {
    in_every_skin([&] {
        const ui::SeatStyle style = ui::seat_style(0, stage.theme, cell);
        EXPECT_EQ(style.body, "body");
        EXPECT_EQ(style.hat, "");
        EXPECT_FALSE(style.recolor.changes_anything() || style.end_recolor.changes_anything());
        EXPECT_FALSE(ui::seat_style(3, stage.theme, cell, {{}, 3}).recolor.vivid);
    });
}

TEST_F(Outfits, EveryColourAsPaintedStandsOutFromEveryBoard) {
    in_every_skin([&] {
        for (const Colour colour : worn_parts(formats::colour_names)) {
            const gfx::Image body =
                painted_body(ui::seat_style(0, stage.theme, cell, {{colour, Pattern::plain}}));
            const gfx::Color flank{body.at(cell / 2, cell / 4)};
            EXPECT_GT(std::min(gap_between(flank, stage.theme.board),
                               gap_between(flank, stage.theme.board_alternate)),
                      0.07F)
                << formats::colour_names[colour];
        }
    });
}

TEST_F(Outfits, TheDefaultSkinShowsEachColourTruly) {
    use("storybook");
    for (const Colour colour : {Colour::coral, Colour::sky, Colour::snow, Colour::charcoal}) {
        const gfx::Image body =
            painted_body(ui::seat_style(0, stage.theme, cell, {{colour, Pattern::plain}}));
        EXPECT_LT(gap_between({body.at(16, 16)}, ui::colour_of(colour, stage.theme)), 0.02F);
    }
    EXPECT_EQ(ui::colour_of(Colour::snow, stage.theme), gfx::Color{0xf2f8ff});
}

TEST_F(Outfits, NoRivalIsNearThePlayerOrAnotherRival) {
    const auto expect_apart = [&](std::size_t wearer, Colour colour) {
        const auto colours = ui::seat_colours(stage.theme, wearer, colour);
        EXPECT_EQ(colours.at(wearer), ui::colour_of(colour, stage.theme));
        for (std::size_t seat = 0; seat < colours.size(); ++seat) {
            for (std::size_t other = 0; other < seat; ++other) {
                EXPECT_GE(gap_between(colours[seat], colours[other]),
                          seat == wearer || other == wearer ? ui::least_rival_distance : 0.08F)
                    << formats::colour_names[colour] << " in " << wearer << ": " << seat << other;
            }
        }
    };
    in_every_skin([&] {
        for (std::size_t wearer = 0; stage.theme.rivals == ui::Dye::dyed && wearer < max_seats;
             ++wearer) {
            for (const Colour colour : worn_parts(formats::colour_names)) {
                expect_apart(wearer, colour);
            }
        }
    });
}

TEST_F(Outfits, OnlyTheRivalThatClashesChangesColour) {
    use("storybook");
    const auto colours = ui::seat_colours(stage.theme, 0, Colour::violet);
    const auto usual = ui::seat_colours(stage.theme, 0, Colour::own);
    EXPECT_NE(colours[4], usual[4]);
    EXPECT_EQ(colours[1], usual[1]);
    EXPECT_EQ(colours[5], usual[5]);
}

TEST_F(Outfits, PatternsDifferFromEachOtherAndFromTheRivals) {
    in_every_skin([&] {
        // All are given one colour, so that only the pattern can tell them apart.
        stage.theme.rival_colors.fill(stage.theme.snake);
        std::vector<gfx::Image> bodies;
        for (std::size_t seat = 1; seat < max_seats; ++seat) {
            bodies.push_back(painted_body(ui::seat_style(seat, stage.theme, cell)));
        }
        for (const Pattern pattern : worn_parts(formats::pattern_names)) {
            const gfx::Image body =
                painted_body(ui::seat_style(1, stage.theme, cell, {{.pattern = pattern}, 1}));
            for (const gfx::Image& other : bodies) {
                EXPECT_GT(changes_within({0, 0, cell, cell}, body, other), cell * cell / 20)
                    << formats::pattern_names[pattern];
            }
            bodies.push_back(body);
        }
    });
}

TEST_F(Outfits, HatsCoverTheNeckAndLeaveTheEyesAndTheCellAhead) {
    const State state = test::state_from({".....", ">>A..", "....."});
    const ui::BoardLayout layout = layout_of(state);
    const gfx::Rect head = layout.rect_of({2, 1});
    const gfx::Rect from_eyes_on{head.x + cell * 3 / 8, head.y - cell, 2 * cell, 3 * cell};
    in_every_skin([&] {
        const gfx::Image bare = painted(state, {});
        for (const Hat hat : worn_parts(formats::hat_names)) {
            SCOPED_TRACE(formats::hat_names[hat]);
            const gfx::Image worn = painted(state, {.hat = hat});
            EXPECT_GT(changes_within(layout.rect_of({1, 1}), bare, worn), cell * cell / 12);
            EXPECT_EQ(changes_within(from_eyes_on, bare, worn), 0);
        }
    });
}

TEST_F(Outfits, AHatStaysOnTheNeckAcrossAWrappingEdge) {
    const State state = test::state_from({".....", "A..>>", "....."}, Edges::wrap);
    in_every_skin([&] { EXPECT_EQ(crowned_cells(state), (std::vector<Cell>{{4, 1}})); });
}

TEST_F(Outfits, OnlyTheWearerHasItInAMatch) {
    const State state = test::state_from({">>A...", "......", "...B<<"});
    EXPECT_EQ(crowned_cells(state, 0), (std::vector<Cell>{{1, 0}}));
    EXPECT_EQ(crowned_cells(state, 1), (std::vector<Cell>{{4, 2}}));
    EXPECT_TRUE(std::ranges::equal(painted(state, dressed).pixels(), painted(state, {}).pixels()));
}

TEST_F(Outfits, TheTwinTheEchoAndTheGhostDoNotWearIt) {
    const State state = test::state_from({">>A..."});
    ui::Canvas canvas(stage.viewport, stage.theme, stage.fonts);
    canvas.look = dressed;
    using Role = ui::Figure::Role;
    for (const Role role : {Role::twin, Role::echo, Role::ghost}) {
        const ui::SeatStyle style =
            ui::figure_style(canvas, {state.snakes[0], state.snakes[0], 0, role}, state, cell);
        EXPECT_EQ(style.hat, "");
        EXPECT_EQ(style.recolor.color.alpha, 0U);
        EXPECT_NE(style.recolor.pattern, "patterns/stars");
    }
}

TEST_F(Outfits, ASkinOfOneBlackSquareTakesTheColour) {
    write("mine/skin.toml", "");
    write("mine/body.svg", "<svg width='9' height='9'><rect width='9' height='9'/></svg>");
    use("mine");
    const gfx::Image body =
        painted_body(ui::seat_style(0, stage.theme, cell, {{Colour::coral, Pattern::plain}}));
    EXPECT_LT(gap_between({body.at(8, 8)}, ui::colour_of(Colour::coral, stage.theme)), 0.15F);
    // Its own colour is unknown, so as a rival it is given one that is safe.
    EXPECT_EQ(ui::seat_colours(stage.theme, 1, Colour::coral)[0].alpha, gfx::opaque);
}

}  // namespace
}  // namespace snake::skins
