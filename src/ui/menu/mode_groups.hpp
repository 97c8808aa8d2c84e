#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "snake/modes.hpp"

namespace snake::ui {

/// The modes that change the same thing.
struct ModeGroup {
    std::string_view name;  ///< In the catalogues' `[mode_group]`.
    std::uint32_t hue = 0;  ///< Of their badges.
    Modes modes;
};

// clang-format off
inline constexpr auto mode_groups = std::to_array<ModeGroup>({
    {"more_food",   0xd97f0c, {Mode::bonus, Mode::powerups, Mode::portals, Mode::magnet, Mode::dice, Mode::harvest}},
    {"tricky_food", 0xdc4655, {Mode::poison, Mode::runaway, Mode::keys, Mode::crates, Mode::shields, Mode::tally}},
    {"snake",       0x2f7fe0, {Mode::flip, Mode::mirror, Mode::holes, Mode::layers, Mode::echo, Mode::scraps}},
    {"terrain",     0x2c9c5c, {Mode::bricks, Mode::arrows, Mode::statues, Mode::hedges, Mode::gates, Mode::bridges}},
    {"peril",       0x8a58dc, {Mode::fog, Mode::zen, Mode::sprint, Mode::mines, Mode::hunter}},
});
// clang-format on

static_assert(std::ranges::all_of(all_modes, [](Mode mode) {
    return std::ranges::count_if(
               mode_groups, [mode](const ModeGroup& group) { return group.modes.has(mode); }) == 1;
}));

constexpr const ModeGroup& group_of(Mode mode) {
    return *std::ranges::find_if(mode_groups,
                                 [mode](const ModeGroup& group) { return group.modes.has(mode); });
}

}  // namespace snake::ui
