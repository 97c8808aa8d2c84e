#include <thread>

#include <natpmp.h>

#include "net/clock.hpp"
#include "net/router/port_mapper.hpp"

namespace snake::net {
namespace {

class NatPmpMapper final : public PortMapper {
public:
    NatPmpMapper(PeerAddress router, std::uint16_t port) : port_(port) {
        initnatpmp(&client_, 1, static_cast<std::uint32_t>(router));
    }

    NatPmpMapper(const NatPmpMapper&) = delete;
    NatPmpMapper& operator=(const NatPmpMapper&) = delete;

    ~NatPmpMapper() override {
        if (outside_port_) {
            ask_for_mapping(0, {});
        }
        closenatpmp(&client_);
    }

    bool has_answered() const { return has_answered_; }

    std::optional<PeerAddress> outside_address() override {
        const auto answer = sendpublicaddressrequest(&client_) > 0
                                ? wait_for(NATPMP_RESPTYPE_PUBLICADDRESS)
                                : std::nullopt;
        return answer ? std::optional(PeerAddress{answer->pnu.publicaddress.addr.s_addr})
                      : std::nullopt;
    }

    std::optional<std::uint16_t> map(std::chrono::seconds lease) override {
        const auto answer = ask_for_mapping(outside_port_.value_or(port_), lease);
        if (!answer || answer->pnu.newportmapping.mappedpublicport == 0) {
            return std::nullopt;
        }
        return outside_port_ = answer->pnu.newportmapping.mappedpublicport;
    }

private:
    std::optional<natpmpresp_t> ask_for_mapping(std::uint16_t outside_port,
                                                std::chrono::seconds lease) {
        return sendnewportmappingrequest(&client_, NATPMP_PROTOCOL_UDP, port_, outside_port,
                                         static_cast<std::uint32_t>(lease.count())) > 0
                   ? wait_for(NATPMP_RESPTYPE_UDPPORTMAPPING)
                   : std::nullopt;
    }

    /// The library would go on asking for two minutes. This lets it ask three times.
    std::optional<natpmpresp_t> wait_for(int type) {
        using std::chrono::milliseconds;
        for (const Time end = read_clock() + milliseconds(1500); read_clock() < end;) {
            std::this_thread::sleep_for(milliseconds(10));
            natpmpresp_t answer{};
            const int result = readnatpmpresponseorretry(&client_, &answer);
            if (result != NATPMP_TRYAGAIN) {
                has_answered_ = has_answered_ || result == 0 ||
                                result == NATPMP_ERR_NOTAUTHORIZED ||
                                result == NATPMP_ERR_NETWORKFAILURE;
                return result == 0 && answer.type == type ? std::optional(answer) : std::nullopt;
            }
        }
        return std::nullopt;
    }

    natpmp_t client_{};
    std::uint16_t port_;
    std::optional<std::uint16_t> outside_port_;
    bool has_answered_ = false;
};

}  // namespace

std::unique_ptr<PortMapper> nat_pmp_mapper(PeerAddress router, std::uint16_t port) {
    auto mapper = std::make_unique<NatPmpMapper>(router, port);
    mapper->outside_address();
    return mapper->has_answered() ? std::move(mapper) : nullptr;
}

}  // namespace snake::net
