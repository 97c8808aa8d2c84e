#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "net/address.hpp"
#include "net/transport.hpp"

namespace snake::net {

/// Keeps the system's sockets usable. Any number may live at once.
class EnetLibrary {
public:
    EnetLibrary();
    ~EnetLibrary();
    EnetLibrary(const EnetLibrary&) = delete;
    EnetLibrary& operator=(const EnetLibrary&) = delete;

private:
    bool started_;
};

/// A transport over UDP. Its socket is opened by `listen` or the first `connect`.
class EnetTransport final : public ClientTransport {
public:
    /// Where to listen or to connect.
    explicit EnetTransport(Address address);
    ~EnetTransport() override;

    /// Returns the port. It blocks if a name must be looked up. Throws `Error`.
    std::uint16_t listen();

    std::optional<PeerId> connect(std::uint32_t word) override;
    std::optional<TransportEvent> receive() override;
    void send(PeerId peer, std::string_view bytes, Delivery delivery) override;
    void close(PeerId peer, std::uint32_t word) override;
    Duration round_trip(PeerId peer) const override;
    void flush() override;

    /// Sleeps until something arrives, but no longer than this.
    void wait(Duration longest);

private:
    struct Socket;
    std::unique_ptr<Socket> socket_;
};

}  // namespace snake::net
