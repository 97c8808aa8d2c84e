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
    explicit BotSeats(const Setup& setup = {}, const ProgramBots& programs = {});

    /// Gives a seat to a bot, or back to a person.
    void assign(int seat, std::optional<BotKind> kind);

    /// Null for a person's seat.
    const Bot* at(int seat) const { return bots_.at(seat).get(); }

    /// Whether another program steers any seat.
    bool has_programs() const { return has_programs_; }

    /// Lets the programs think about a state before `turns` is asked, or see how a round has ended.
    void show(const State& state);

    /// The bots' turns for the next step, and nothing for the other seats.
    Turns turns(const State& state);

private:
    std::array<std::unique_ptr<Bot>, max_seats> bots_;
    bool has_programs_ = false;
};

}  // namespace snake::bots
