#pragma once

#include "screens/menu_screen.hpp"

namespace snake::screens {

/// The controls under a round that the autopilot plays. The play screen does what they say.
class AutopilotBar final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    bool engaged() const { return engaged_; }
    bool shows_plan() const { return engaged_ && shows_plan_; }
    int pace() const { return engaged_ ? pace_ : 1; }

    void disengage() { engaged_ = false; }

    /// Returns whether the input was meant for the bar.
    bool take(const ui::Input& input);

    /// Where it lies, which is also where a click is meant for it.
    gfx::Rect place(const ui::Canvas& canvas);

private:
    ui::Menu build() override;
    void change_pace(int direction);

    gfx::Rect bounds_;
    bool engaged_ = true;
    bool shows_plan_ = true;
    int pace_ = 1;
};

}  // namespace snake::screens
