#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>

#include "net/clock.hpp"
#include "net/protocol.hpp"
#include "net/transport.hpp"

namespace snake::net {

/// A transport that stays connected while its client is not updated, as when a window is dragged on
/// Windows. Every call goes straight through; only `tick`, from any thread, acts by itself.
class KeepAlive final : public ClientTransport {
public:
    static constexpr Millis tick_interval{50};

    /// With this much kept for the client it stops, and the server drops the connection.
    static constexpr std::size_t most_kept_bytes = 2 * max_message_bytes;

    /// `inner` must outlive it.
    KeepAlive(ClientTransport& inner, Clock clock);

    /// If the client has gone quiet, receives for it and repeats its last `TurnInput`.
    void tick();

    std::optional<PeerId> connect(const Credential& credential) override;
    std::optional<TransportEvent> receive() override;
    void send(PeerId peer, std::string_view bytes, Delivery delivery) override;
    void close(PeerId peer, std::uint32_t word) override;
    void update() override;

private:
    struct Sent {
        PeerId peer{};
        std::string bytes;
        Time at;
    };

    void keep(TransportEvent event);
    void repeat_last_input(Time now);

    ClientTransport& inner_;
    Clock clock_;
    std::mutex mutex_;
    Time updated_at_;
    std::optional<Sent> last_input_;
    std::deque<TransportEvent> kept_;
    std::size_t kept_bytes_ = 0;
};

}  // namespace snake::net
