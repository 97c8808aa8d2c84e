#pragma once

#include <array>
#include <cerrno>
#include <cstdint>
#include <optional>
#include <string>
#include <system_error>

#include <netinet/in.h>
#include <sys/socket.h>
#include <unistd.h>

namespace snake::network {

/// A UDP socket on a free port of 127.0.0.1, which can send nowhere but to that address.
class LoopbackSocket {
public:
    struct Received {
        std::uint16_t from = 0;
        std::string bytes;
    };

    LoopbackSocket() {
        sockaddr_in own = at(0);
        socklen_t size = sizeof own;
        if (bind(descriptor_, generic(own), size) != 0 ||
            getsockname(descriptor_, generic(own), &size) != 0) {
            throw std::system_error(errno, std::generic_category(), "a socket on loopback");
        }
        port_ = ntohs(own.sin_port);
    }
    ~LoopbackSocket() { close(descriptor_); }
    LoopbackSocket(const LoopbackSocket&) = delete;
    LoopbackSocket& operator=(const LoopbackSocket&) = delete;

    int descriptor() const { return descriptor_; }
    std::uint16_t port() const { return port_; }

    void send(std::uint16_t port, const std::string& bytes) const {
        sockaddr_in to = at(port);
        sendto(descriptor_, bytes.data(), bytes.size(), 0, generic(to), sizeof to);
    }

    std::optional<Received> receive() const {
        std::array<char, 4096> bytes{};
        sockaddr_in from{};
        socklen_t from_size = sizeof from;
        const auto size =
            recvfrom(descriptor_, bytes.data(), bytes.size(), 0, generic(from), &from_size);
        if (size < 0) {
            return std::nullopt;
        }
        return Received{ntohs(from.sin_port), std::string(bytes.data(), size)};
    }

private:
    static sockaddr_in at(std::uint16_t port) {
        return {AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    }
    static sockaddr* generic(sockaddr_in& address) { return reinterpret_cast<sockaddr*>(&address); }

    int descriptor_ = socket(AF_INET, SOCK_DGRAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
    std::uint16_t port_ = 0;
};

}  // namespace snake::network
