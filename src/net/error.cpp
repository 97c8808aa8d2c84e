#include "net/error.hpp"

#include <fmt/format.h>

#include "net/protocol.hpp"

namespace snake::net {
namespace {

constexpr formats::Names<Failure, failure_names.words.size()> failure_sentences{{
    "the name in {} is not known",
    "no game answers at {}",
    "the password for {} is wrong",
    "too many wrong passwords were tried at {}; wait a minute",
    "the game at {} is full",
    "the game at {} is another version",
    "the host of {} removed you from the game",
    "the host at {} has gone, and the game is over",
    "the host at {} has gone, or the connection was lost",
    "the connection to {} was ended by a message that the protocol does not allow",
    "the port of {} is already in use",
    "a socket for {} could not be opened",
}};

}  // namespace

Error make_error(Failure failure, const Address& address) {
    return {failure, fmt::format(fmt::runtime(failure_sentences[failure]), to_string(address))};
}

std::optional<Error> error_for_disconnect(std::uint32_t word, const Address& server) {
    const auto error = [&server](Failure failure) { return make_error(failure, server); };
    switch (reason_in(word)) {
        case DisconnectReason::lost: return std::nullopt;
        case DisconnectReason::leaving: return error(Failure::host_left);
        case DisconnectReason::wrong_password: return error(Failure::wrong_password);
        case DisconnectReason::too_many_guesses: return error(Failure::too_many_guesses);
        case DisconnectReason::full: return error(Failure::full);
        case DisconnectReason::removed: return error(Failure::removed);
        case DisconnectReason::other_version:
            return Error(
                Failure::other_version,
                fmt::format("{}: it has protocol {} and rules {}, and this one has {} and {}",
                            error(Failure::other_version).what(), version_in(word).protocol,
                            version_in(word).rules, protocol_version, rules_version));
        default: return error(Failure::protocol_violation);
    }
}

}  // namespace snake::net
