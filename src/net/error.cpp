#include "net/error.hpp"

#include <utility>

#include <fmt/format.h>

#include "net/version.hpp"

namespace snake::net {
namespace {

constexpr formats::Names<Failure, failure_names.words.size()> failure_sentences{{
    "the name in {} is not known",
    "no game answers at {}",
    "the password for {} is wrong",
    "too many wrong passwords were tried at {}; wait a minute",
    "the game at {} is full",
    "the game at {} is another version, and its host must update",
    "the host of {} removed you from the game",
    "the host at {} has gone, and the game is over",
    "the host at {} has gone, or the connection was lost",
    "the connection to {} was ended by a message that the protocol does not allow",
    "the port of {} is already in use",
    "a socket for {} could not be opened",
    "the game at {} takes guests from outside only with its invitation code",
    "the invitation is not for the game that now runs at {}; ask for a new one",
    "the game at {} is another version, so update this one",
}};

Error version_error(PeerVersion theirs, const Address& server) {
    const bool is_newer =
        std::pair(theirs.protocol, theirs.rules) > std::pair(protocol_version, PeerVersion{}.rules);
    const Failure failure = is_newer ? Failure::newer_version : Failure::older_version;
    return {failure, fmt::format("{}: it has protocol {} and rules {}, and this one has {} and {}",
                                 make_error(failure, server).what(), theirs.protocol, theirs.rules,
                                 protocol_version, rules_version)};
}

}  // namespace

Error make_error(Failure failure, const Address& address) {
    return {failure, fmt::format(fmt::runtime(failure_sentences[failure]), to_string(address))};
}

std::optional<Error> error_for_disconnect(std::uint32_t word, const Address& server) {
    const auto error = [&server](Failure failure) { return make_error(failure, server); };
    switch (reason_in(word)) {
        case DisconnectReason::lost:
        case DisconnectReason::no_such_seat:
        case DisconnectReason::no_password: return std::nullopt;
        case DisconnectReason::leaving: return error(Failure::host_left);
        case DisconnectReason::wrong_password: return error(Failure::wrong_password);
        case DisconnectReason::too_many_guesses: return error(Failure::too_many_guesses);
        case DisconnectReason::full: return error(Failure::full);
        case DisconnectReason::removed: return error(Failure::removed);
        case DisconnectReason::needs_invitation: return error(Failure::needs_invitation);
        case DisconnectReason::wrong_invitation: return error(Failure::wrong_invitation);
        case DisconnectReason::other_version: return version_error(version_in(word), server);
        default: return error(Failure::protocol_violation);
    }
}

}  // namespace snake::net
