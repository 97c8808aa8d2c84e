#pragma once

#include <map>
#include <optional>
#include <string>
#include <utility>

#include "net/budget.hpp"
#include "net/protocol/farewell.hpp"
#include "net/protocol/secrets.hpp"
#include "net/transport/transport.hpp"

namespace snake::net {

/// Checks passwords, and limits how fast each address may guess.
class Gate {
public:
    explicit Gate(std::string password) : password_(std::move(password)) {}

    /// Nothing if the proof is good. A member is not locked out by a neighbour's guesses.
    std::optional<Farewell> refusal(Origin origin, const Secret& nonce, const Secret& proof,
                                    bool is_member, Time now);

private:
    std::string password_;
    std::map<Origin, Budget> guesses_;
};

}  // namespace snake::net
