// As much of a home router as a game talks to: NAT-PMP or UPnP, and an nftables rule for each
// mapping. It listens for multicast, so tests run it only inside a network namespace.
//
// stand_in_router nat-pmp|upnp grant|refuse|off|fussy|point-elsewhere OUTSIDE_ADDRESS

#include <array>
#include <cstdlib>
#include <iostream>
#include <string>
#include <thread>
#include <vector>

#include <arpa/inet.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "desktop/process.hpp"

namespace {

constexpr const char* inside_address = "192.168.1.1";
constexpr const char* service = "urn:schemas-upnp-org:service:WANIPConnection:1";
constexpr std::uint16_t http_port = 5000;

sockaddr* generic(sockaddr_in& address) {
    return reinterpret_cast<sockaddr*>(&address);
}

int bound_socket(int type, std::uint16_t port) {
    const int descriptor = socket(AF_INET, type, 0);
    const int on = 1;
    setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
    sockaddr_in own{AF_INET, htons(port), {}};
    if (bind(descriptor, generic(own), sizeof own) != 0) {
        std::perror("bind");
        std::_Exit(EXIT_FAILURE);
    }
    return descriptor;
}

void say(const std::string& line) {
    std::cout << line << '\n' << std::flush;
}

void run_nft(const std::string& rule) {
    if (snake::desktop::run({{"nft", rule}}).exit_code != 0) {
        std::_Exit(EXIT_FAILURE);
    }
}

std::string between(const std::string& text, const std::string& start, const std::string& end) {
    const std::size_t found = text.find(start);
    if (found == std::string::npos) {
        return "";
    }
    const std::size_t first = found + start.size();
    return text.substr(first, text.find(end, first) - first);
}

std::string big_endian(std::uint32_t value, int bytes) {
    std::string text;
    for (int byte = bytes - 1; byte >= 0; --byte) {
        text += static_cast<char>(value >> (8 * byte));
    }
    return text;
}

class Router {
public:
    Router(std::string manner, std::string outside)
        : manner_(std::move(manner)), outside_(std::move(outside)) {}

    [[noreturn]] void serve_nat_pmp() const {
        const int udp = bound_socket(SOCK_DGRAM, 5351);
        for (say("ready");;) {
            answer_datagram(udp, [this](const std::string& request, const std::string& asker) {
                return nat_pmp_answer(request, asker);
            });
        }
    }

    [[noreturn]] void serve_upnp() const {
        const int udp = bound_socket(SOCK_DGRAM, 1900);
        const int tcp = bound_socket(SOCK_STREAM, http_port);
        const ip_mreq group{{inet_addr("239.255.255.250")}, {inet_addr(inside_address)}};
        setsockopt(udp, IPPROTO_IP, IP_ADD_MEMBERSHIP, &group, sizeof group);
        listen(tcp, 8);
        std::array watched{pollfd{udp, POLLIN, 0}, pollfd{tcp, POLLIN, 0}};
        for (say("ready");;) {
            poll(watched.data(), watched.size(), -1);
            if (watched[0].revents != 0) {
                answer_datagram(udp, [this](const std::string&, const std::string&) {
                    return search_answer();
                });
            } else {
                answer_connection(accept(tcp, nullptr, nullptr));
            }
        }
    }

private:
    static void answer_datagram(int udp, const auto& answer_to) {
        std::array<char, 1500> bytes{};
        sockaddr_in from{};
        socklen_t size = sizeof from;
        const auto length = recvfrom(udp, bytes.data(), bytes.size(), 0, generic(from), &size);
        const std::string answer =
            answer_to(std::string(bytes.data(), length), inet_ntoa(from.sin_addr));
        sendto(udp, answer.data(), answer.size(), 0, generic(from), size);
    }

    static void map(int outside_port, const std::string& host, int port) {
        run_nft(fmt::format("add rule ip nat mappings udp dport {} dnat to {}:{}", outside_port,
                            host, port));
        say(fmt::format("mapped {} to {}:{}", outside_port, host, port));
    }

    static void unmap() {
        run_nft("flush chain ip nat mappings");
        say("unmapped");
    }

    std::string nat_pmp_answer(const std::string& request, const std::string& asker) const {
        const auto head = [&request](int result) {
            return big_endian(128 + request.at(1), 2) + big_endian(result, 2) + big_endian(1, 4);
        };
        if (request.at(1) == 0) {
            // Slow enough to be asked twice.
            std::this_thread::sleep_for(std::chrono::milliseconds(manner_ == "fussy" ? 300 : 0));
            return head(manner_ == "off" ? 2 : 0) +
                   big_endian(ntohl(inet_addr(outside_.c_str())), 4);
        }
        const auto byte = [&request](int at) { return static_cast<unsigned char>(request.at(at)); };
        const int port = byte(4) << 8 | byte(5);
        const int outside_port = manner_ == "fussy" ? port + 1 : port;
        const std::string lifetime = request.substr(8, 4);
        const bool refuses = manner_ == "refuse";
        if (lifetime == big_endian(0, 4)) {
            unmap();
        } else if (!refuses) {
            map(outside_port, asker, port);
        }
        return head(refuses ? 2 : 0) + big_endian(port, 2) + big_endian(outside_port, 2) + lifetime;
    }

    std::string search_answer() const {
        return fmt::format(
            "HTTP/1.1 200 OK\r\nST: {0}\r\nUSN: uuid:1::{0}\r\nLOCATION: "
            "http://{1}:{2}/root\r\n\r\n",
            service, manner_ == "point-elsewhere" ? outside_ : inside_address, http_port);
    }

    void answer_connection(int connection) const {
        std::string request;
        const auto is_whole = [&request] {
            return request.starts_with("GET") ? request.ends_with("\r\n\r\n")
                                              : request.find("</s:Envelope>") != std::string::npos;
        };
        for (std::array<char, 4096> bytes{}; !is_whole();) {
            const auto length = read(connection, bytes.data(), bytes.size());
            if (length <= 0) {
                break;
            }
            request.append(bytes.data(), length);
        }
        say("asked");
        const std::string body =
            request.starts_with("GET")
                ? fmt::format(
                      "<root><service><serviceType>{}</serviceType>"
                      "<controlURL>/control</controlURL></service></root>",
                      service)
                : "<s:Envelope><s:Body>" + soap_answer(request) + "</s:Body></s:Envelope>";
        const std::string answer =
            fmt::format("HTTP/1.1 200 OK\r\nContent-Length: {}\r\n\r\n{}", body.size(), body);
        send(connection, answer.data(), answer.size(), MSG_NOSIGNAL);
        close(connection);
    }

    /// A fussy one has the game's own port taken, and knows only leases with no end.
    std::string soap_answer(const std::string& request) const {
        const auto value = [&request](const std::string& name) {
            return between(request, '<' + name + '>', "<");
        };
        const std::string action = between(request, "#", "\"");
        if (manner_ == "off") {
            return "<errorCode>606</errorCode>";
        }
        if (action == "GetExternalIPAddress") {
            return "<NewExternalIPAddress>" + outside_ + "</NewExternalIPAddress>";
        }
        if (action == "DeletePortMapping") {
            unmap();
        } else if (manner_ == "refuse") {
            return "<errorCode>606</errorCode>";
        } else if (manner_ == "fussy" && value("NewLeaseDuration") != "0") {
            return "<errorCode>725</errorCode>";
        } else if (manner_ == "fussy" && value("NewExternalPort") == value("NewInternalPort")) {
            return "<errorCode>718</errorCode>";
        } else {
            map(std::stoi(value("NewExternalPort")), value("NewInternalClient"),
                std::stoi(value("NewInternalPort")));
        }
        return "";
    }

    std::string manner_;
    std::string outside_;
};

}  // namespace

int main(int count, char** words) {
    const std::vector<std::string> arguments(words, words + count);
    const Router router(arguments.at(2), arguments.at(3));
    if (arguments.at(1) == "nat-pmp") {
        router.serve_nat_pmp();
    }
    router.serve_upnp();
}
