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
#include "ui/hud/hud.hpp"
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

/// A button of a card, and where it leads.
struct CardChoice {
    ui::Card::Button button;
    std::function<Next()> choose;
};

/// With the key that does the same at once, unless a pad is in use.
ui::Card::Button again_button(std::string_view label_key, const Context& context);

/// For how long the end of a round is seen before its card comes.
Duration result_delay(const State& state);

/// Whether the round has ended, and its snake or its card still moves.
bool is_ending_in_motion(const State& state, Duration since_end);

/// All that the board screen shows in one frame, as data.
struct BoardFrame {
    ui::Moment moment;
    std::optional<ui::Moment> ghost;
    const State* stilled = nullptr;     ///< Stays on the board while the round skips ahead.
    std::vector<ui::Nameplate> plates;  ///< By seat, if there are several.
    std::vector<Cell> route;            ///< Where the autopilot means to go.
    ControlBar* controls = nullptr;
    std::optional<Scenery> scenery;
    bool shakes = true;  ///< At a crash.

    // Round the board.
    bool boosting = false;
    bool assisted = false;
    std::optional<int> score_to_beat;
    std::optional<formats::Par> par;
    std::optional<ui::GhostLead> ghost_lead;
    std::optional<ui::NextMedal> next_medal;
    std::vector<ui::Split> splits;
    std::optional<ui::TrialClock> trial;
    std::optional<ui::LitKeys> keys;  ///< If there are any, the screen lights them.
    std::string heading;              ///< Takes the place of the menu button.
    bool heading_is_button = false;
    bool muted = false;  ///< The screen fills in this and the next.
    std::string_view menu_key;

    // Over the board.
    bool shows_cards = true;
    std::optional<Duration> countdown;  ///< What is left of it.
    /// For a round that is ready, paused or ended. A match's results add their title and table,
    /// and with no title a ready round shows only the prompt.
    ui::Card card;
    std::vector<CardChoice> choices;  ///< The first has the focus.
    bool is_first_screen = false;     ///< The logo stands over the prompt, and no numbers show.
    std::string tag;                  ///< A few words, small enough to play under.
    std::string tag_key;              ///< Makes the tag a prompt to go on.
    std::optional<Cell> tag_avoids;

    bool has_rivals() const { return moment.state.snakes.size() > 1; }

    /// The name of the seat's team, or else its own.
    std::string side_name(int seat, const ui::Catalogue& text) const;

    /// Below 0 until the result card comes.
    Duration result_age() const { return moment.since_end - result_delay(moment.state); }

    /// For the board and its numbers: the window but for any controls.
    gfx::Rect board_area(const ui::Canvas& canvas) const;

    /// It refers to this frame.
    ui::Hud hud(float best_flash) const;
};

ui::Moment moment_of(const match::Playhead& playhead);

bool shows_bout_result(const ui::Moment& moment);

/// While a bout's result shows, its board without the walls that closed in.
std::optional<State> with_ring_lifted(const ui::Moment& moment);

/// Where things lie over the board.
struct DrawnCards {
    std::vector<gfx::Rect> panels;
    std::vector<gfx::Rect> buttons;  ///< Of the frame's choices.
};

/// The countdown, or the card that suits the round's phase, where it hides least.
DrawnCards draw_cards(ui::Canvas& canvas, const ui::Catalogue& text, const BoardFrame& frame,
                      const ui::HudLayout& layout, gfx::Rect menu_button,
                      std::optional<std::size_t> focus = {});

}  // namespace snake::screens
