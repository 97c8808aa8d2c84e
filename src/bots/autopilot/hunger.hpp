#pragma once

#include <optional>

#include "bots/bot.hpp"

namespace snake::bots::pilot {

/// A careful snake can follow its tail for ever. This takes more risk the longer it has not eaten.
class Hunger {
public:
    /// To be called at every step. Any other state than the next starts the count again.
    void note(const State& state);

    /// A move to make instead of the careful one, if it is time for that.
    std::optional<Direction> gamble(const State& state, int seat);

private:
    std::unique_ptr<Bot> daredevil_ = make_rival(BotKind::easy);
    std::int64_t next_step_ = 0;
    int foods_eaten_ = 0;
    std::int64_t fast_ = 0;  ///< In steps.
};

}  // namespace snake::bots::pilot
