#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

namespace snake::network {

/// What befalls a datagram, in each direction. Jitter also reorders them.
struct Weather {
    std::chrono::milliseconds delay{};
    std::chrono::milliseconds jitter{};  ///< The delay varies evenly, by this much either way.
    double loss = 0;
};

inline constexpr Weather rough{std::chrono::milliseconds(50), std::chrono::milliseconds(20), 0.05};

/// Of one client. The bytes include the IP and UDP headers, and the datagrams that were dropped.
struct Traffic {
    std::size_t bytes_up = 0;
    std::size_t bytes_down = 0;
    int dropped = 0;
    int reordered = 0;
};

/// Carries UDP between clients and one server, all on loopback, on a thread of its own.
class Relay {
public:
    Relay(std::uint16_t server_port, Weather weather);
    ~Relay();

    /// For the clients to send to.
    std::uint16_t port() const;

    /// While it is, every datagram is lost.
    void set_cut(bool is_cut);

    /// In the order of the clients' coming.
    std::vector<Traffic> traffic() const;

private:
    class Worker;
    std::unique_ptr<Worker> worker_;
};

}  // namespace snake::network
