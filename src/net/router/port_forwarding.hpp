#pragma once

#include <condition_variable>
#include <cstdint>
#include <mutex>
#include <string>
#include <thread>

#include "formats/names.hpp"
#include "net/datagram_socket.hpp"

namespace snake::net {

class PortMapper;

struct Forwarding {
    /// From the least that is known to the most.
    enum class Outcome : std::uint8_t { asking, no_answer, refused, behind_another, open };

    Outcome outcome = Outcome::asking;
    Endpoint
        outside;  ///< Where friends reach an `open` port. Of a `refused` one, the host if known.

    bool operator==(const Forwarding&) const = default;
};

inline constexpr formats::Names<Forwarding::Outcome, 5> forwarding_names{
    {"asking", "no_answer", "refused", "behind_another", "open"}};

/// One line of English: why the port is not forwarded, and what to do about it.
std::string explain(const Forwarding& failed, std::uint16_t port);

/// Has the router forward a UDP port for as long as it lives, from a thread of its own.
class PortForwarding {
public:
    explicit PortForwarding(std::uint16_t port);

    /// Removes the mapping, so it waits for the router.
    ~PortForwarding();

    Forwarding status() const;

private:
    void run(std::uint16_t port);
    void renew_until_stopped(PortMapper& mapper);
    void publish(Forwarding status);
    bool is_stopping() const;

    mutable std::mutex mutex_;
    std::condition_variable stop_asked_;
    bool stopping_ = false;
    Forwarding status_;
    std::thread thread_;
};

}  // namespace snake::net
