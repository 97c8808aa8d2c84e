#pragma once

#include <array>
#include <memory>
#include <optional>

#include "bots/bot.hpp"
#include "snake/step.hpp"

namespace snake::bots {

/// The computer snakes of one round.
class BotSeats {
public:
    /// Takes each seat that the setup gives to a bot.
    explicit BotSeats(const Setup& setup = {});

    /// Gives a seat to a bot, or back to a person.
    void assign(int seat, std::optional<BotKind> kind);

    /// Null for a person's seat.
    const Bot* at(int seat) const { return bots_.at(seat).get(); }

    /// The bots' turns for the next step, and nothing for the other seats.
    Turns turns(const State& state);

private:
    std::array<std::unique_ptr<Bot>, max_seats> bots_;
};

}  // namespace snake::bots
