#pragma once

#include <array>
#include <string_view>

#include "platform/art/pictures.hpp"

namespace snake::skins {

/// A picture that a skin may have.
struct PictureSlot {
    std::string_view name;
    platform::Fit fit = platform::Fit::inside;
    int detail = 256;  ///< The most pixels a side that are kept of it.
};

inline constexpr auto picture_slots = std::to_array<PictureSlot>({
    // The snakes.
    {"head"},
    {"head_right"},
    {"head_down"},
    {"head_left"},
    {"head_up"},
    {"pupils"},
    {"mouth"},
    {"dazed"},
    {"blink"},
    {"happy"},
    {"worried"},
    {"tongue"},
    {"body", platform::Fit::stretch},
    {"bend", platform::Fit::stretch},
    {"tail", platform::Fit::stretch},
    {"plain_body", platform::Fit::stretch},
    {"plain_bend", platform::Fit::stretch},
    {"pattern_2", platform::Fit::stretch},
    {"pattern_3", platform::Fit::stretch},
    {"pattern_4", platform::Fit::stretch},
    {"pattern_5", platform::Fit::stretch},
    {"pattern_6", platform::Fit::stretch},
    {"pattern_7", platform::Fit::stretch},
    {"pattern_8", platform::Fit::stretch},

    // Food and items.
    {"apple"},
    {"banana"},
    {"grapes"},
    {"bonus"},
    {"slow"},
    {"twice"},
    {"pass"},
    {"trim"},
    {"poison"},

    // Modes with food to work for.
    {"portal"},

    // Modes of the ground, and dangers.
    {"arrow"},
    {"arrow_worn"},
    {"arrow_lit"},
    {"gate"},
    {"bridge"},
    {"bridge_water"},
    {"bridge_ramp"},
    {"bridge_joint"},
    {"clay"},
    {"stone"},
    {"stone_bend"},
    {"stone_head"},
    {"stone_tail"},
    {"crack"},
    {"dust"},
    {"sprout"},
    {"hedge"},
    {"hedge_joint"},
    {"hedge_dry"},
    {"mine"},
    {"mine_lit"},
    {"mine_zone"},
    {"mine_zone_lit"},
    {"blast"},
    {"scorch"},
    {"soot"},
    {"hunter"},
    {"hunter_biting"},
    {"hunter_fleeing"},
    {"fed_hunter"},
    {"paws"},
    {"jaws"},

    // Modes of the snakes' bodies.
    {"twin_pattern", platform::Fit::stretch},
    {"pointer"},
    {"pivot"},
    {"echo_head"},
    {"echo_body", platform::Fit::stretch},
    {"echo_tail", platform::Fit::stretch},
    {"echo_track"},
    {"echo_lair"},
    {"faint_body", platform::Fit::stretch},
    {"faint_tile", platform::Fit::stretch},
    {"faint_food"},
    {"scrap"},
    {"rotten_scrap"},
    {"scissors"},

    // The board.
    {"hole"},
    {"warp"},
    {"warp_in"},
    {"warp_out"},
    {"warp_random"},
    {"impact"},
    {"star"},
    {"wall", platform::Fit::stretch},
    {"edge", platform::Fit::stretch},
    {"edge_corner", platform::Fit::stretch},
    {"verge", platform::Fit::stretch},
    {"verge_corner", platform::Fit::stretch},
    {"fringe_1"},
    {"fringe_2"},
    {"fringe_3"},
    {"fringe_4"},
    {"moss_1"},
    {"moss_2"},
    {"moss_3"},
    {"speck_1"},
    {"speck_2"},
    {"speck_3"},
    {"scenery_back_1"},
    {"scenery_back_2"},
    {"scenery_back_3"},
    {"scenery_back_4"},
    {"scenery_middle_1"},
    {"scenery_middle_2"},
    {"scenery_middle_3"},
    {"scenery_middle_4"},
    {"scenery_front_1"},
    {"scenery_front_2"},
    {"scenery_front_3"},
    {"scenery_front_4"},
    {"sealed", platform::Fit::stretch},
    {"ground", platform::Fit::stretch},

    // The window.
    {"background", platform::Fit::cover, 1600},
    {"title", platform::Fit::inside, 1024},
    {"game_over", platform::Fit::inside, 1024},
});

}  // namespace snake::skins
