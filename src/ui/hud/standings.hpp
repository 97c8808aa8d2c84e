#pragma once

#include <span>
#include <string>
#include <vector>

#include "ui/canvas.hpp"
#include "ui/catalogue.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::ui {

/// The table at the end of a match.
struct Standings {
    struct Row {
        std::optional<int> rank;  ///< Nothing in co-op.
        int seat = 0;
        Nameplate plate;
        int wins = 0;
        int points = 0;
        bool won = false;
    };

    std::vector<Row> rows;
    std::string wins_caption;  ///< Empty in a race, which has no such column.
    std::string points_caption;
};

Standings standings_of(const State& state, std::span<const Nameplate> plates,
                       const Catalogue& text);

/// Nothing for a table with no rows.
gfx::Size standings_size(const Canvas& canvas, const Standings& standings, float zoom);
void draw_standings(Canvas& canvas, const Standings& standings, gfx::Rect area, float zoom);

}  // namespace snake::ui
