#pragma once

#include <memory>

#include "net/address.hpp"
#include "net/transport/transport.hpp"

namespace snake::net {

/// A transport over UDP. Its socket is opened by `listen` or the first `dial`.
class EnetTransport final : public Dialler {
public:
    /// Where to listen or to dial.
    explicit EnetTransport(Address address);
    ~EnetTransport() override;

    /// Returns the port. It waits if a name must be looked up. Throws `Error`.
    std::uint16_t listen();

    std::optional<PeerId> dial(std::uint32_t word) override;
    std::optional<Arrival> receive() override;
    void send(PeerId peer, std::string_view bytes, Delivery delivery) override;
    void close(PeerId peer, std::uint32_t word) override;
    Duration round_trip(PeerId peer) const override;

    /// Puts on the wire what has been sent.
    void flush();

    /// Sleeps until something arrives, but no longer than this.
    void wait(Duration longest);

private:
    struct Socket;
    std::unique_ptr<Socket> socket_;
};

}  // namespace snake::net
