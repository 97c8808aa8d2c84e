#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "match/playhead.hpp"
#include "screens/menu_screen.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/hud/cards.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::screens {

/// Buttons under the board, such as a replay's or the autopilot's.
class ControlBar final : public MenuScreen {
public:
    ControlBar(Context& shared, std::function<ui::Menu()> content)
        : MenuScreen(shared), content_(std::move(content)) {}

    using MenuScreen::go;

    gfx::Rect place(const ui::Canvas& canvas) {
        return bounds_ = ui::lay_out(build(), canvas).panel;
    }

    /// As last placed.
    bool contains(gfx::Point at) const { return bounds_.contains(at); }

private:
    ui::Menu build() override { return content_(); }

    std::function<ui::Menu()> content_;
    gfx::Rect bounds_;
};

/// All that the board screen shows in one frame, as data.
struct BoardFrame {
    ui::Moment moment;
    std::optional<ui::Moment> ghost;
    std::vector<ui::Nameplate> plates;  ///< By seat, in a match.
    std::vector<Cell> route;            ///< Where the autopilot means to go.
    ControlBar* controls = nullptr;

    // In the top bar.
    bool boosting = false;
    bool assisted = false;
    std::optional<int> score_to_beat;
    std::string heading;  ///< Takes the place of the menu button.
    bool heading_is_button = false;

    // Over the board.
    bool shows_cards = true;
    std::optional<Duration> countdown;  ///< What is left of it.
    /// For a round that is ready, paused or ended. A match's results take its prompt and footnote,
    /// and with no title a ready round shows the game's name.
    ui::Card card;
    std::string tag;  ///< A few words, small enough to play under.
    std::optional<Cell> tag_avoids;

    bool is_match() const { return moment.state.snakes.size() > 1; }

    /// Between the top bar and any controls.
    gfx::Rect board_area(const ui::Canvas& canvas) const;
};

ui::Moment moment_of(const match::Playhead& playhead);

/// For `ui::Card::triumph`, in a round that has ended well.
float triumph_at(const ui::Moment& moment);

/// The countdown, or the card that suits the round's phase, where it hides least.
void draw_cards(ui::Canvas& canvas, const ui::Catalogue& text, const BoardFrame& frame,
                const ui::BoardLayout& layout);

}  // namespace snake::screens
