#include "screens/round_choice.hpp"

#include <utility>

#include "levels/challenges.hpp"
#include "match/round_kinds.hpp"

namespace snake::screens {

RoundChoice choice_of(formats::Level level, Modes modes) {
    const Modes own = level.setup.rules.modes;
    if (!match::is_staged(level.setup)) {
        level.setup.rules.modes.add(modes);
    }
    return {.setup = std::move(level.setup),
            .fixed_seed = level.fixed_seed,
            .level_modes = own,
            .par = level.par,
            .author = std::move(level.author)};
}

RoundChoice choice_of(const PackPlace& place) {
    RoundChoice choice = choice_of(place.level(), {});
    if (choice.author.empty()) {
        choice.author = place.pack->author;
    }
    choice.in_pack = place;
    return choice;
}

std::optional<formats::Par> built_in_par(const Setup& setup) {
    const auto challenge = levels::Challenge::parse(setup.challenge);
    if (const auto number = challenge.level()) {
        return levels::campaign_level(*number).par;
    }
    const auto number = challenge.puzzle();
    return number ? levels::puzzle_level(*number).par : std::nullopt;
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
