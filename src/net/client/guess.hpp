#pragma once

#include <optional>

#include "net/client/client.hpp"

namespace snake::net {

/// The likely step after `state`, in which only `seat` turns and nobody dies. A rival that would
/// crash has most likely turned, so it stands still until the server says. Nothing if the step
/// would kill the player, or end the bout or the match.
std::optional<News::Step> guess_step(const State& state, int seat, std::optional<Direction> turn);

}  // namespace snake::net
