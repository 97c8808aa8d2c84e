#include "ui/board/scenery.hpp"

#include <set>

#include "skins/workshop.hpp"
#include "support/picture.hpp"
#include "ui/board/board_view.hpp"

namespace snake::skins {
namespace {

class Backdrop : public test::Workshop, public testing::WithParamInterface<std::string_view> {
protected:
    Backdrop() { use(std::string(GetParam())); }

    const ui::BoardLayout layout{{100, 100, 280, 160}, 40, 16};
};

TEST_P(Backdrop, ReachesEveryPartOfAnyWindow) {
    constexpr int patch = 480;
    for (const gfx::Size size : {ui::smallest_window, gfx::Size{3440, 1440}}) {
        stage.viewport.pixels = size;
        const gfx::Image& frame = stage.paint(ui::draw_scenery);
        for (int x = 0; x + patch <= size.width; x += patch) {
            std::set<gfx::Pixel> colors;
            for (int point = 0; point < patch * patch; point += 7) {
                colors.insert(frame.at(x + point % patch, size.height - 1 - point / patch));
            }
            EXPECT_GT(colors.size(), 1U) << x;
        }
    }
}

TEST_P(Backdrop, ASolidEdgeIsUnbrokenAndAWrappingOneLooksOtherwise) {
    const auto frame = [this](Edges edges) -> gfx::Image {
        const State state = test::state_from({".......", ".......", ".>A....", "......."}, edges);
        return stage.paint([&](ui::Canvas& canvas) {
            ui::draw_board(canvas, {state, state}, layout);
        });
    };
    const gfx::Image solid = frame(Edges::walls);
    const gfx::Image open = frame(Edges::wrap);
    int differing = 0;
    for (int x = layout.rect.x; x < layout.rect.right(); ++x) {
        bool covered = false;
        for (int y = layout.rect.y - layout.border; y < layout.rect.y; ++y) {
            covered = covered || solid.at(x, y) != stage.theme.window.pixel();
            differing += solid.at(x, y) != open.at(x, y) ? 1 : 0;
        }
        EXPECT_TRUE(covered) << x;
    }
    EXPECT_GT(differing, layout.rect.width * layout.border / 3);
}

TEST_P(Backdrop, AWallShowsItsFrontOnlyWhereNoneIsBelow) {
    const State state = test::state_from({".......", "....#..", ".>A.#..", "......."});
    const gfx::Image& frame = stage.paint([&](ui::Canvas& canvas) {
        ui::draw_board(canvas, {state, state}, layout);
    });
    const auto light_near_the_foot = [&](Cell cell) {
        const gfx::Rect block = layout.rect_of(cell).grown(-4);
        unsigned light = 0;
        for (int x = block.x; x < block.right(); ++x) {
            light += frame.at(x, block.bottom() - 1) >> 8U & 0xffU;
        }
        return light;
    };
    EXPECT_LT(light_near_the_foot({4, 2}), light_near_the_foot({4, 1}) * 9 / 10);
}

INSTANTIATE_TEST_SUITE_P(Skins, Backdrop, testing::ValuesIn(built_in_ids),
                         [](const auto& skin) { return std::string(skin.param); });

class Fringe : public test::Workshop {};

TEST_F(Fringe, HangsOverAWrappingEdgeAloneAndCoversNoCell) {
    use("storybook");
    const ui::BoardLayout layout{{100, 100, 680, 480}, 20, 15};
    const auto frame = [&](Edges edges) -> gfx::Image {
        return stage.paint([&](ui::Canvas& canvas) { ui::draw_fringe(canvas, edges, layout); });
    };
    EXPECT_THAT(frame(Edges::walls).pixels(), testing::Each(stage.theme.window.pixel()));
    const gfx::Image hung = frame(Edges::wrap);
    EXPECT_THAT(hung.pixels(), testing::Contains(testing::Ne(stage.theme.window.pixel())));
    gfx::Image cells(layout.rect.size());
    cells.blend(hung, {-layout.rect.x, -layout.rect.y}, gfx::Rect::of(cells.size()));
    EXPECT_EQ(std::ranges::count(cells.pixels(), stage.theme.window.pixel()),
              std::ssize(cells.pixels()));
}

}  // namespace
}  // namespace snake::skins
