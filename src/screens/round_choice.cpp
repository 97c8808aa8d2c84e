#include "screens/round_choice.hpp"

#include <utility>

#include "match/playable.hpp"

namespace snake::screens {

RoundChoice choice_of(formats::Level level, Modes modes) {
    const Modes own = level.setup.rules.modes;
    level.setup.rules.modes.add(modes);
    return {.setup = std::move(level.setup),
            .fixed_seed = level.fixed_seed,
            .level_modes = own,
            .par = level.par,
            .author = std::move(level.author)};
}

Modes drop_unplayable_modes(RoundChoice& choice) {
    Modes& modes = choice.setup.rules.modes;
    Modes dropped;
    if (modes != choice.level_modes && !match::can_be_played(choice.setup)) {
        std::exchange(modes, choice.level_modes).for_each([&](Mode mode) {
            modes.set(mode);
            if (!match::can_be_played(choice.setup)) {
                modes.set(mode, false);
                dropped.set(mode);
            }
        });
    }
    return dropped;
}

}  // namespace snake::screens
