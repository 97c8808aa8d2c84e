#include "net/protocol/farewell.hpp"

#include <fmt/core.h>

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
    "the host at {} has gone, or the connection was lost",
    "the connection to {} was ended by a message that the protocol does not allow",
    "the port of {} is already in use",
    "a socket for {} could not be opened",
}};

Error version_error(Version theirs, const Address& server) {
    return {Failure::other_version,
            fmt::format("{}: it has protocol {} and rules {}, and this one has {} and {}",
                        make_error(Failure::other_version, server).what(), theirs.protocol,
                        theirs.rules, protocol_version, rules_version)};
}

}  // namespace

Error make_error(Failure failure, const Address& address) {
    return {failure, fmt::format(fmt::runtime(failure_sentences[failure]), to_string(address))};
}

std::optional<Error> error_in(std::uint32_t word, const Address& server) {
    switch (farewell_in(word)) {
        case Farewell::lost: return std::nullopt;
        case Farewell::other_version: return version_error(version_in(word), server);
        case Farewell::leaving: return make_error(Failure::host_gone, server);
        case Farewell::wrong_password: return make_error(Failure::wrong_password, server);
        case Farewell::too_many_guesses: return make_error(Failure::too_many_guesses, server);
        case Farewell::full: return make_error(Failure::full, server);
        case Farewell::removed: return make_error(Failure::removed, server);
        case Farewell::broken_rules: break;
    }
    return make_error(Failure::broken_rules, server);
}

}  // namespace snake::net
