#include "skins/workshop.hpp"
#include "support/picture.hpp"
#include "ui/board/board_view.hpp"
#include "ui/snake/snake_parts.hpp"

namespace snake::skins {
namespace {

using namespace std::chrono_literals;

class SeatStyles : public test::Workshop {
protected:
    /// Which pixels in the middle of a seat's body are lighter than the mean, as if in black and
    /// white.
    std::vector<bool> print_of(int seat) {
        constexpr int cell = 32;
        const ui::SeatStyle style = ui::seat_style(seat, stage.theme, cell);
        const gfx::Image& frame = stage.paint([&](ui::Canvas& canvas) {
            canvas.box({0, 0, cell, cell}, stage.theme.board);
            canvas.add(
                {0, 0, cell, cell},
                gfx::Sprite{.picture = style.body, .size = {cell, cell}, .recolor = style.recolor});
        });
        std::vector<unsigned> lumas;
        unsigned sum = 0;
        for (int y = cell / 4; y < cell * 3 / 4; ++y) {
            for (int x = cell / 8; x < cell * 7 / 8; ++x) {
                const gfx::Pixel pixel = frame.at(x, y);
                sum += lumas.emplace_back(3 * (pixel >> 16U & 0xffU) + 6 * (pixel >> 8U & 0xffU) +
                                          (pixel & 0xffU));
            }
        }
        std::vector<bool> print(lumas.size());
        std::transform(lumas.begin(), lumas.end(), print.begin(),
                       [&](unsigned luma) { return luma * lumas.size() > sum; });
        return print;
    }

    void expect_eight_patterns() {
        std::vector<std::vector<bool>> prints;
        for (int seat = 0; seat < max_seats; ++seat) {
            const std::vector<bool> print = print_of(seat);
            for (const std::vector<bool>& other : prints) {
                std::size_t differences = 0;
                for (std::size_t index = 0; index < print.size(); ++index) {
                    differences += print[index] != other[index] ? 1 : 0;
                }
                EXPECT_GT(differences, print.size() / 10)
                    << library.current().id << ", seat " << seat;
            }
            prints.push_back(print);
        }
    }
};

TEST_F(SeatStyles, DifferWithoutColourInEveryBuiltInSkin) {
    for (const std::string_view id : built_in_ids) {
        use(std::string(id));
        expect_eight_patterns();
    }
}

TEST_F(SeatStyles, DifferInABlackSkinThatKnowsNothingOfRivals) {
    write("mine/skin.toml", "");
    write("mine/body.svg", "<svg width='9' height='9'><rect width='9' height='9'/></svg>");
    use("mine");
    expect_eight_patterns();
}

TEST_F(SeatStyles, ADrawnMatchHasNoGameOverPicture) {
    write("mine/skin.toml", "");
    write("mine/game_over.svg",
          "<svg width='9' height='9'><rect width='9' height='9' fill='#f0f'/></svg>");
    use("mine");
    State state = test::state_from({">A....", "....B<"});
    state.phase = Phase::over;
    const gfx::Image& frame = stage.paint([&](ui::Canvas& canvas) {
        ui::draw_board(canvas, {state, state, 1, 1s}, {{40, 40, 600, 200}, 100, 10});
    });
    EXPECT_EQ(std::ranges::count(frame.pixels(), 0xffff00ffU), 0);
}

}  // namespace
}  // namespace snake::skins
