#include "net/discovery/discovery.hpp"

#include <random>

#include <enet/enet.h>

#include "net/enet_library.hpp"
#include "net/interfaces.hpp"

namespace snake::net {
namespace {

LanToken new_lan_token() {
    return LanToken{std::random_device{}()};
}

ENetSocket open_socket(std::uint16_t port) {
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    if (socket == ENET_SOCKET_NULL) {
        return ENET_SOCKET_NULL;
    }
    const ENetAddress anywhere{ENET_HOST_ANY, port};
    const ENetSocketOption role =
        port == discovery_port ? ENET_SOCKOPT_REUSEADDR : ENET_SOCKOPT_BROADCAST;
    if (enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1) != 0 ||
        enet_socket_set_option(socket, role, 1) != 0 || enet_socket_bind(socket, &anywhere) != 0) {
        enet_socket_destroy(socket);
        return ENET_SOCKET_NULL;
    }
    return socket;
}

ENetBuffer buffer_over(std::string& bytes) {
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    return buffer;
}

}  // namespace

/// It never blocks. If the system refuses it, it sends and receives nothing.
class UdpSocket {
public:
    struct Datagram {
        PeerAddress host{};
        std::uint16_t port = 0;
        std::string bytes;
    };

    /// With port 0, the system picks one. `discovery_port` is shared, so that each game on a
    /// machine hears a broadcast.
    explicit UdpSocket(std::uint16_t port) : handle_(open_socket(port)) {}
    ~UdpSocket() { enet_socket_destroy(handle_); }

    bool is_open() const { return handle_ != ENET_SOCKET_NULL; }

    void send(Datagram datagram) const {
        if (handle_ != ENET_SOCKET_NULL) {
            const ENetAddress to{static_cast<std::uint32_t>(datagram.host), datagram.port};
            const ENetBuffer buffer = buffer_over(datagram.bytes);
            enet_socket_send(handle_, &to, &buffer, 1);
        }
    }

    /// Some of what has received: a flood cannot keep the caller here.
    std::vector<Datagram> receive() const {
        constexpr int most_reads = 64;
        std::vector<Datagram> received;
        std::string bytes(question_size, '\0');
        for (int read = 0; handle_ != ENET_SOCKET_NULL && read < most_reads; ++read) {
            ENetAddress from{};
            ENetBuffer buffer = buffer_over(bytes);
            const int size = enet_socket_receive(handle_, &from, &buffer, 1);
            if (size == 0) {
                break;
            }
            // One that is too large for the buffer is an error, and is gone.
            if (size > 0) {
                received.push_back({PeerAddress{from.host}, from.port, bytes.substr(0, size)});
            }
        }
        return received;
    }

private:
    EnetLibrary library_;
    ENetSocket handle_;
};

// A firewall that goes by ports cannot tell that an answer belongs to a broadcast, so it needs a
// fixed port to open. Those of Windows and macOS go by programs, and would only ask about one.
#if defined(_WIN32) || defined(__APPLE__)
constexpr std::uint16_t preferred_search_port = 0;
#else
constexpr std::uint16_t preferred_search_port = search_port;
#endif

LanSearch::LanSearch()
    : socket_(std::make_unique<UdpSocket>(preferred_search_port)), token_(new_lan_token()) {
    if (!socket_->is_open()) {
        socket_ = std::make_unique<UdpSocket>(0);  // Another search on this machine has the port.
    }
}

LanSearch::~LanSearch() = default;

void LanSearch::update(Time now) {
    if (now >= next_question_) {
        // On each network by its own address, since 255.255.255.255 leaves by one of them at most.
        for (const NetworkInterface& network : network_interfaces()) {
            socket_->send({network.broadcast(), discovery_port, write_question(token_)});
        }
        next_question_ = now + std::chrono::seconds(1);
    }
    for (const auto& datagram : socket_->receive()) {
        const auto answer = read_answer(datagram.bytes);
        if (answer && answer->search == token_) {
            list_.add(datagram.host, *answer, now);
        }
    }
    list_.expire(now);
    games_ = list_.games();
}

LanResponder::LanResponder()
    : socket_(std::make_unique<UdpSocket>(discovery_port)), token_(new_lan_token()) {}

LanResponder::~LanResponder() = default;

void LanResponder::update(const GameListing& listing, Time now) {
    for (const auto& datagram : socket_->receive()) {
        const auto search = read_question(datagram.bytes);
        if (search && limiter_.allows(datagram.host, now)) {
            socket_->send({datagram.host, datagram.port, write_answer({*search, token_, listing})});
        }
    }
}

}  // namespace snake::net
