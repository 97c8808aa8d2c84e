#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "match/time.hpp"
#include "net/datagram_socket.hpp"

namespace snake::net {

/// The game's UDP socket, which `listen` or `reopen` opens. Protocols 1 and 2 ran on ENet, so it
/// also speaks enough of that for an old game and a new one to learn each other's version.
class GameSocket final : public ClientSocket {
public:
    /// Where to listen or to connect.
    explicit GameSocket(Address address);
    ~GameSocket() override;

    /// Returns the port. It blocks if a name must be looked up. Throws `Error`.
    std::uint16_t listen();

    std::optional<Endpoint> reopen() override;
    std::optional<Datagram> receive() override;
    void send(Endpoint to, std::string_view bytes) override;

    /// Sleeps until something arrives, but no longer than this.
    void wait(Duration longest);

private:
    struct Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace snake::net
