#include "screens/modes/blends.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace snake::screens {

std::optional<Clash> clash_with(Modes blend, Mode mode) {
    std::optional<Clash> found;
    blend.for_each([&](Mode other) {
        if (const auto clash = clash_in({mode, other}); clash && !found) {
            found = Clash{mode, other, clash->reason};
        }
    });
    return found;
}

std::span<const Modes> good_blends() {
    using enum Mode;
    static constexpr auto blends = std::to_array<Modes>({
        // Fast growth, and a way to live with the length.
        {harvest, holes},
        {harvest, scraps},
        {magnet, holes},
        {magnet, hunter},
        {dice, layers},
        {magnet, scraps, bonus},
        // A feast with something to watch out for.
        {harvest, poison, sprint},
        {harvest, fog},
        {dice, mines},
        {dice, bricks, powerups},
        {magnet, mines},
        {dice, hunter, bonus},
        // A route to plan, on ground that changes.
        {tally, bridges},
        {tally, echo},
        {tally, gates, bonus},
        {keys, bricks},
        {keys, statues},
        {keys, hunter},
        {shields, bridges},
        {shields, dice},
        {crates, holes},
        {crates, bonus, powerups},
        // Jumps, which also lead out of trouble.
        {portals, statues},
        {portals, hedges},
        {portals, echo},
        {portals, bridges, gates},
        {flip, bricks},
        {flip, dice, poison},
        {arrows, portals},
        // A chase.
        {runaway, hunter},
        {runaway, gates, powerups},
        {runaway, dice, sprint},
        {mirror, magnet},
        {mirror, dice},
        // Against the clock, where a crash costs only time.
        {zen, sprint, shields},
        {zen, sprint, arrows},
        {fog, magnet, bonus},
        {layers, bricks},
    });
    return blends;
}

Modes surprise_blend(std::uint64_t random, Modes own, std::span<const Modes> stale) {
    std::vector<Modes> fresh;
    for (const Modes blend : good_blends()) {
        Modes together = own;
        together.add(blend);
        if (!clash_in(together) && std::ranges::count(stale, blend) == 0) {
            fresh.push_back(blend);
        }
    }
    return fresh.empty() ? Modes{} : fresh[random % fresh.size()];
}

}  // namespace snake::screens
