#pragma once

#include <cstdint>
#include <functional>
#include <string>

#include "net/client/client.hpp"

namespace snake::network {

/// A client inside the test, which sees the lobby and, never being ready, holds up the start.
class Onlooker {
public:
    /// Waits until it is in.
    explicit Onlooker(std::uint16_t port, const std::string& password = "");

    /// Waits until `count` of the members meet `condition`.
    void wait_for_members(std::ptrdiff_t count,
                          const std::function<bool(const net::Member&)>& condition);

    void wait_for_members(std::ptrdiff_t count);

    const net::Lobby& lobby() const { return client_.lobby(); }

private:
    net::Client client_;
};

}  // namespace snake::network
