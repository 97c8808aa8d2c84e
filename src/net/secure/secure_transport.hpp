#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "net/datagram_socket.hpp"
#include "net/rate_limiter.hpp"
#include "net/secure/dtls.hpp"
#include "net/transport.hpp"

// The two ends of a connection: a `Channel` inside a `DtlsSession`, on a socket that outlives it.

namespace snake::net {

class SecureLink;

class SecureClient final : public ClientTransport {
public:
    /// Throws `Error`.
    SecureClient(ClientSocket& socket, Clock clock);
    ~SecureClient() override;

    std::optional<PeerId> connect(const Credential& credential) override;
    std::optional<TransportEvent> receive() override;
    void send(PeerId peer, std::string_view bytes, Delivery delivery) override;
    void close(PeerId peer, std::uint32_t word) override;
    void update() override;

private:
    void take(const Datagram& datagram);
    void end_handshake(std::uint32_t word);

    ClientSocket& socket_;
    DtlsContext context_;
    std::unique_ptr<SecureLink> link_;
    std::uint32_t last_id_ = 0;
    std::deque<TransportEvent> events_;
};

class SecureServer final : public ServerTransport {
public:
    static constexpr std::size_t most_links = 128;
    static constexpr std::ptrdiff_t most_from_one_address = 32;

    /// Throws `Error`.
    SecureServer(DatagramSocket& socket, Clock clock);
    ~SecureServer() override;

    void find_keys_with(FindKey find_key) override { find_key_ = std::move(find_key); }
    std::optional<TransportEvent> receive() override;
    void send(PeerId peer, std::string_view bytes, Delivery delivery) override;
    void close(PeerId peer, std::uint32_t word) override;
    Duration round_trip(PeerId peer) const override;
    void update() override;

private:
    struct Caller;

    void take(const Datagram& datagram);
    void greet(const Datagram& hello);
    std::optional<Secret> key_for(Caller& caller, std::string_view identity) const;
    Caller* find(PeerId peer) const;

    DatagramSocket& socket_;
    DtlsContext context_;
    FindKey find_key_;
    std::map<Endpoint, std::unique_ptr<Caller>> callers_;
    std::uint32_t last_id_ = 0;
    std::deque<TransportEvent> events_;
    RateLimiter handshake_limit_{64, std::chrono::milliseconds(20)};
    RateLimiter probe_limit_{1, std::chrono::seconds(2)};
};

}  // namespace snake::net
