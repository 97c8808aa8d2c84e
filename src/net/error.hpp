#pragma once

#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>

#include "formats/names.hpp"
#include "net/address.hpp"

namespace snake::net {

/// Why a game could not be hosted or joined, or has ended for this player.
enum class Failure : std::uint8_t {
    unknown_host,
    unreachable,
    wrong_password,
    too_many_guesses,
    full,
    older_version,  ///< The host's is.
    removed,
    host_left,           ///< It said so, and no seat is kept.
    host_gone,           ///< It fell silent, or the line did.
    protocol_violation,  ///< One side sent what the protocol does not allow.
    port_in_use,
    cannot_open,  ///< Any other refusal of a socket.
    needs_invitation,
    wrong_invitation,
    newer_version,  ///< The host's is.
};

inline constexpr formats::Names<Failure, 15> failure_names{
    {"unknown_host", "unreachable", "wrong_password", "too_many_guesses", "full", "older_version",
     "removed", "host_left", "host_gone", "broken_rules", "port_in_use", "cannot_open",
     "needs_invitation", "wrong_invitation", "newer_version"}};

/// `what()` is one line of English that names the cause and the address.
class Error : public std::runtime_error {
public:
    Error(Failure failure, const std::string& message)
        : std::runtime_error(message), failure_(failure) {}

    Failure failure() const { return failure_; }

private:
    Failure failure_;
};

Error make_error(Failure failure, const Address& address);

/// What the word that a server disconnected with means to its client: nothing, if it may try again.
std::optional<Error> error_for_disconnect(std::uint32_t word, const Address& server);

}  // namespace snake::net
