// All that reads the network below the messages: logins, refusals, records and handshakes.

#include <stdexcept>

#include "formats/text.hpp"
#include "net/secure/channel.hpp"
#include "net/secure/secure_transport.hpp"
#include "target.hpp"

namespace snake::net {
namespace {

/// Each is a byte for its length, and then that many.
std::vector<std::string> pieces_of(std::string_view bytes) {
    std::vector<std::string> pieces;
    while (!bytes.empty()) {
        const auto length = static_cast<unsigned char>(formats::take_front(bytes, 1).front());
        pieces.emplace_back(formats::take_front(bytes, length));
    }
    return pieces;
}

void check_login(std::string_view bytes) {
    const auto login = read_login(bytes);
    if (login && read_login(write_login(*login)) != login) {
        throw std::logic_error("an accepted login changes when it is written and read");
    }
    const auto word = read_refusal(bytes);
    if (word && write_refusal(*word) != bytes) {
        throw std::logic_error("an accepted refusal changes when it is written");
    }
}

void check_channel(const std::vector<std::string>& records) {
    std::deque<TransportEvent> events;
    Channel channel([](std::string_view /*record*/) {}, {});
    Time now;
    for (const std::string& record : records) {
        channel.send("a message", Delivery::reliable, now);
        channel.receive(record, now += std::chrono::milliseconds(100), events);
        channel.update(now, events);
    }
    if (events.size() > records.size() + 1) {
        throw std::logic_error("a record was delivered twice");
    }
}

class Stranger final : public DatagramSocket {
public:
    explicit Stranger(std::vector<std::string> datagrams) : left_(std::move(datagrams)) {}

    std::optional<Datagram> receive() override {
        if (left_.empty()) {
            return std::nullopt;
        }
        Datagram next{{}, with_checksum(left_.back())};
        left_.pop_back();
        return next;
    }

    void send(Endpoint /*to*/, std::string_view /*bytes*/) override {}

private:
    std::vector<std::string> left_;
};

void check_server(std::vector<std::string> datagrams) {
    Stranger stranger(std::move(datagrams));
    SecureServer server(stranger, [] { return Time{}; });
    server.find_keys_with([](const Login&, PeerAddress) { return random_secret(); });
    if (server.receive()) {
        throw std::logic_error("somebody with no key got through");
    }
    server.update();
}

}  // namespace
}  // namespace snake::net

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace snake::net;
    const std::string bytes(data, data + size);
    check_login(bytes);
    check_channel(pieces_of(bytes));
    check_server(pieces_of(bytes));
    return 0;
}
