#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "net/error.hpp"
#include "net/invitation.hpp"
#include "net/router/port_forwarding.hpp"
#include "net/server/game_session.hpp"

namespace snake::net {

/// A server on a thread of its own. Its destructor tells the clients at once, and then waits for
/// the router to remove any mapping.
class Hosting {
public:
    /// Throws `Error`.
    explicit Hosting(ServerOptions options);
    ~Hosting();

    std::uint16_t port() const;

    /// Counts from the next match, and makes everyone unready. Throws `SetupError`.
    void set_settings(MatchSettings settings);

    void remove(MemberId member);
    void choose_team(MemberId member, ChooseTeam choice);
    void start_without_the_idle();
    void call_off_match();

    /// Asks the router to forward the port, unless it is being asked or has agreed.
    void invite_from_outside();

    /// Nothing until the router has been asked.
    std::optional<Forwarding> forwarding() const;

    /// Nothing until the port is forwarded.
    std::optional<Invitation> invitation() const;

    /// Whether a match has been played to its end, and everyone has left since.
    bool is_deserted() const;

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace snake::net
