#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "formats/level/level.hpp"
#include "snake/state.hpp"
#include "ui/board/board_layout.hpp"
#include "ui/canvas.hpp"
#include "ui/catalogue.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::ui {

/// How a race against a ghost stands.
struct GhostLead {
    std::string words;
    bool ahead = false;
};

/// The medal that a round can earn next, or the achievement that it was chosen for.
struct NextMedal {
    std::string name;
    std::function<void(Canvas&, gfx::Rect)> draw;
    int reached = 0;  ///< In foods, or in the daily in points.
    int needed = 0;
};

/// A line of a table of split times.
struct Split {
    enum class Stage : std::uint8_t { passed, running, to_come };
    enum class Pace : std::uint8_t { level, ahead, behind };

    std::string name;
    std::string time;  ///< Until it is passed, the best run's, if there is one.
    std::string gap;   ///< To the best run.
    Stage stage = Stage::passed;
    Pace pace = Pace::level;
    bool is_best_segment = false;
};

/// What a time trial shows in place of a score.
struct TrialClock {
    std::string time;
    std::int64_t attempt = 0;  ///< 0 if it is not known.
    std::string best;          ///< Both are empty until a run has finished.
    std::string sum_of_best;
};

/// By `Direction`.
using LitKeys = std::bitset<4>;

/// All that stands round the board: the numbers of the round, and the menu button.
struct Hud {
    const State& state;
    std::span<const Nameplate> plates;  ///< By seat, in a match.
    bool shows_numbers = true;
    std::optional<int> score_to_beat;  ///< 0 before the first round.
    float best_flash = 0;              ///< From 1, as that score is passed, down to 0.
    std::optional<formats::Par> par;
    std::optional<GhostLead> ghost;
    std::optional<NextMedal> next_medal;
    std::span<const Split> splits;
    std::optional<TrialClock> trial;
    std::optional<LitKeys> keys;

    bool boosting = false;
    bool assisted = false;
    bool muted = false;
    std::string heading;  ///< Takes the place of the menu button.
    bool heading_is_button = false;
    std::string_view menu_key = "Esc";
};

struct HudLayout {
    BoardLayout board;
    gfx::Rect column;  ///< The room for a panel beside the board; empty if there is a bar instead.
    gfx::Rect clear;   ///< What the numbers leave of the area, for cards and notices.
};

/// Puts the numbers beside the board if that leaves it about as large as a bar above it would.
HudLayout lay_out_hud(const Canvas& canvas, const State& state, gfx::Rect area);

/// Returns where a click opens the menu.
gfx::Rect draw_hud(Canvas& canvas, const Catalogue& text, const Hud& hud, const HudLayout& layout);

}  // namespace snake::ui
