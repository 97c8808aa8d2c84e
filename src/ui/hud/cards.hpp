#pragma once

#include <optional>
#include <string>
#include <vector>

#include "match/time.hpp"
#include "ui/canvas.hpp"
#include "ui/hud/card_placer.hpp"
#include "ui/hud/prize_panels.hpp"
#include "ui/hud/standings.hpp"
#include "ui/widgets.hpp"

namespace snake::ui {

/// What lies over a round that waits or has ended. It shows the parts that are not empty.
struct Card {
    /// An icon and what it means.
    struct Line {
        std::string_view icon;
        std::string name;
        std::string words;
        std::optional<Placed> placed;  ///< Takes the icon's place.
    };

    struct Figure {
        std::string caption;
        std::string value;
        bool stands_out = false;
    };

    struct Button {
        std::string label;
        std::string_view icon;
        std::string key;       ///< A shortcut, which takes the icon's place.
        bool is_goal = false;  ///< Then it is the row of the card's goal.
    };

    std::string title;
    std::string detail;
    Prompt prompt;
    std::string footnote;
    std::vector<Line> legend;
    std::vector<Figure> figures;
    Standings standings;
    int stars = 0;  ///< Up to three, which land on it one by one.
    std::optional<ShownGoal> goal;
    Plaque plaque;  ///< Hangs outside the card, which stays where it is.

    std::vector<Button> buttons;
    std::optional<std::size_t> focus;  ///< Nothing while the buttons take no input.
    std::optional<Duration> age;       ///< Since it began to come in; nothing if it is just there.

    bool has_one_star = false;  ///< To earn, instead of three.
    std::string task;           ///< What wins a level. It stands between the title and the detail.
    Prompt tip;                 ///< A few words under the footnote.
    std::vector<std::string> more_notes;  ///< Follow the footnote, each from a new line.
};

/// The age of a card at which its star with this index, from 0, has landed.
constexpr Duration star_landing(int star) {
    return std::chrono::milliseconds(400 + 260 * star);
}

/// From this age on, nothing on a card moves.
inline constexpr Duration card_at_rest = star_landing(2) + std::chrono::milliseconds(160);

/// Where a card's parts were drawn.
struct CardLayout {
    gfx::Rect panel;  ///< With its plaque.
    std::vector<gfx::Rect> buttons;
};

/// As near to `centre` as hides least, inside `area`.
CardLayout draw_card(Canvas& canvas, const Card& card, const CardPlacer& placer, gfx::Point centre,
                     gfx::Rect area);

}  // namespace snake::ui
