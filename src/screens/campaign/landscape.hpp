#pragma once

#include <array>

#include "career/career.hpp"
#include "screens/campaign/route.hpp"
#include "ui/canvas.hpp"

namespace snake::screens::campaign_map {

/// Of each level, from the first.
using LevelSceneries = std::array<Scenery, levels::campaign_length>;

LevelSceneries campaign_sceneries();

/// The sea, the islands with their landmarks, and the path, which is paved from each level that has
/// been won. A skin of few colours gets a plain chart.
void draw_landscape(ui::Canvas& canvas, const View& view, const LevelSceneries& sceneries,
                    const career::Career& career);

}  // namespace snake::screens::campaign_map
