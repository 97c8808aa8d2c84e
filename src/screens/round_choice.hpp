#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "career/achievement.hpp"
#include "formats/level/pack.hpp"
#include "match/playhead.hpp"
#include "snake/round.hpp"
#include "storage/records.hpp"
#include "ui/input.hpp"

namespace snake::screens {

/// One level of a pack.
struct PackPlace {
    std::shared_ptr<const formats::Pack> pack;
    std::size_t index = 0;

    const formats::Level& level() const { return pack->levels.at(index); }
    bool is_last() const { return index + 1 == pack->levels.size(); }
};

struct RoundChoice {
    Setup setup;
    bool fixed_seed = false;      ///< Otherwise each round gets its own.
    std::vector<ui::PadId> pads;  ///< Of the seats that pads steer, in order.
    bool keeps_its_day = false;   ///< Otherwise each round of a daily is today's.
    Modes level_modes;            ///< Those that came with the board; the rest are the player's.
    std::optional<formats::Par> par;
    std::string author;
    std::optional<PackPlace> in_pack;
    std::optional<career::Achievement> tried_for;
};

/// A level, with the player's modes added to its own unless it `is_staged`.
RoundChoice choice_of(formats::Level level, Modes modes);

/// With none of the player's modes, as in the campaign.
RoundChoice choice_of(const PackPlace& place);

/// Of the campaign level or the puzzle that a round counts for.
std::optional<formats::Par> built_in_par(const Setup& setup);

/// Takes away each of the player's modes that clashes with another or finds no room on the board,
/// and returns those.
Modes drop_unplayable_modes(RoundChoice& choice);

/// An unfinished round, which opens paused.
struct LoadedSave {
    Round round;
    bool assisted = false;
    storage::SaveId id{};
    bool named = false;  ///< A named save stays; any other goes once the round is saved anew.
    std::vector<Duration> meals;  ///< When each food so far was eaten.
    std::optional<PackPlace> in_pack;
};

/// Who played the round in a challenge code.
struct Challenger {
    std::string name;
    bool assisted = false;
};

/// A recording's round afresh, with the recording as a ghost.
struct GhostRace {
    match::Playhead ghost;
    RoundChoice level;  ///< What a recording does not hold, such as the par. Its setup is unused.
    std::optional<Challenger> challenger;
};

using RoundStart = std::variant<RoundChoice, LoadedSave, GhostRace>;

}  // namespace snake::screens
