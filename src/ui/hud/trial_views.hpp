#pragma once

#include <span>

#include "ui/hud/hud.hpp"

// Split times, best times and the steering keys, for the bar and the side panel.

namespace snake::ui {

int split_table_height(const Canvas& canvas, std::span<const Split> splits);

/// Where three columns do not fit, a split's gap takes the place of its time.
void draw_split_table(Canvas& canvas, std::span<const Split> splits, gfx::Rect area);

/// For the bar: each split under its name, `split_cell_width` apart. Those that `area` has room
/// for lie round the last one that has something to tell.
int split_cell_width(const Canvas& canvas, const Catalogue& text, std::span<const Split> splits);
void draw_split_row(Canvas& canvas, const Catalogue& text, std::span<const Split> splits,
                    gfx::Rect area);

/// The best time and the sum of best: each beside its caption if `area` is as wide as this, and
/// otherwise under it.
int bests_width(const Canvas& canvas, const Catalogue& text, const TrialClock& trial);
int bests_height(const Canvas& canvas, const Catalogue& text, const TrialClock& trial, int width);
void draw_bests(Canvas& canvas, const Catalogue& text, const TrialClock& trial, gfx::Rect area);

/// Four arrow keys as a keyboard has them, two high and three wide.
void draw_steering_keys(Canvas& canvas, LitKeys lit, gfx::Rect area);

}  // namespace snake::ui
