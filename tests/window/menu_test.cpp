#include "window/player.hpp"

namespace snake::desktop {
namespace {

class Menu : public Player {
protected:
    /// The menu holds the round still until `choose_resume` is done.
    void expect_open_until(const std::function<void()>& choose_resume) {
        const StateLine paused = play_until("paused");
        still_picture();
        EXPECT_FALSE(game().log.next());
        choose_resume();
        const StateLine resumed = next_line();
        EXPECT_EQ(resumed.phase, "playing");
        EXPECT_EQ(resumed.step, paused.step);
    }
};

TEST_F(Menu, EscapePausesAndEnterResumes) {
    launch();
    start();
    desktop.press(Key::escape);
    expect_open_until([this] { desktop.press(Key::enter); });
}

TEST_F(Menu, TheKeysCanQuit) {
    launch();
    press({Key::escape, Key::right, Key::right, Key::right, Key::right, Key::right, Key::right,
           Key::up, Key::enter});
    EXPECT_EQ(game().process.wait(), 0);
}

TEST_F(Menu, FourClicksFromTheFirstScreenSetUpASmallBoardWithFiveApples) {
    launch();
    for (const Point place : {Point{100, 675}, {540, 300}, {730, 365}, {780, 555}}) {
        still_picture();
        click(place);
    }
    const StateLine chosen = next_line();
    EXPECT_EQ(chosen.board, (Position{10, 9}));
    EXPECT_EQ(chosen.food.size(), 5U);
}

TEST_F(Menu, ARightClickOpensItAtThePointer) {
    launch();
    start();
    click({40, 100}, Button::right);
    expect_open_until([this] { click({140, 185}); });
}

TEST_F(Menu, TheButtonInTheCornerOpensItAndTheMouseCanQuit) {
    launch();
    start();
    click({890, 30});
    play_until("paused");
    still_picture();
    click({835, 305});
    EXPECT_EQ(game().process.wait(), 0);
}

}  // namespace
}  // namespace snake::desktop
