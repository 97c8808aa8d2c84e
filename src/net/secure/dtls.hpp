#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "net/clock.hpp"
#include "net/secret.hpp"

// DTLS 1.2 with TLS_ECDHE_PSK_WITH_CHACHA20_POLY1305_SHA256 on X25519, all of it by Mbed TLS.

namespace snake::net {

/// What the sessions of one socket share: the clock, random numbers and the key of the cookies.
class DtlsContext {
public:
    /// Throws `Error`.
    explicit DtlsContext(Clock clock);
    ~DtlsContext();

    Time now() const { return clock_(); }

private:
    friend class DtlsSession;
    struct Library;

    Clock clock_;
    std::unique_ptr<Library> library_;
};

/// One side of one connection. It has no socket, and never blocks.
class DtlsSession {
public:
    enum class Stage : std::uint8_t {
        handshake,
        open,
        wrong_key,  ///< The other side does not have the key that it named.
        failed,     ///< On a server, also once it has asked for a cookie: it keeps nothing of that.
    };

    using Send = std::function<void(std::string_view datagram)>;
    using FindKey = std::function<std::optional<Secret>(std::string_view identity)>;

    /// A client's, which begins at once.
    DtlsSession(DtlsContext& context, Send send, std::string_view identity, const Secret& key);

    /// A server's, for whoever is at `client_address`.
    DtlsSession(DtlsContext& context, Send send, std::string_view client_address, FindKey find_key);

    ~DtlsSession();

    Stage stage() const;

    /// On a server: whether the client has shown that it receives at its address.
    bool has_seen_its_cookie() const;

    /// The records in it that are genuine and new. Anything else changes nothing once it is open.
    std::vector<std::string> receive(std::string_view datagram);

    /// In a datagram of its own. Does nothing unless it is open.
    void send(std::string_view record);

    /// Repeats its part of the handshake, when that is due.
    void update();

    /// Whether a datagram could begin a session.
    static bool is_client_hello(std::string_view datagram);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace snake::net
