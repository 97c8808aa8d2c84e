#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <vector>

#include "formats/player.hpp"
#include "snake/state.hpp"

namespace snake::bots {

using formats::BotKind;

/// Steers one seat. It never reads the state's seed, nor what fog hides. It counts
/// its work rather than its time, so the same states always give the same turns.
class Bot {
public:
    virtual ~Bot() = default;

    /// The heading for the living snake's next step. Any state may come next: a player may have
    /// steered in between, or a new round have begun.
    virtual Direction steer(const State& state, int seat) = 0;

    /// For one that thinks elsewhere, and can start before it is asked. It may be shown a state
    /// many times, and is also shown those in which it cannot steer. It comes before `steer`.
    virtual void show(const State& /*state*/, int /*seat*/) {}

    /// Whether `steer` would come too soon for its answer to the state last shown.
    virtual bool is_thinking() { return false; }

    /// The cells that it meant to go through when it last steered, the next one first.
    virtual std::vector<Cell> plan() const { return {}; }
};

/// A normal snake stands in for a `program`.
std::unique_ptr<Bot> make_bot(BotKind kind);

/// The bot of a round's first, second or later seat for a `program`, from 0. Null if there is none.
using ProgramBots = std::function<std::unique_ptr<Bot>(std::size_t number)>;

// Each lives in the folder of its name. A rival takes the state as it is given, fog or no fog.
std::unique_ptr<Bot> make_rival(BotKind kind);
std::unique_ptr<Bot> make_autopilot();

}  // namespace snake::bots
