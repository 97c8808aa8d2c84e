#include <functional>
#include <thread>

#include <natpmp.h>

#include "match/time.hpp"
#include "net/router/port_mapper.hpp"

namespace snake::net {
namespace {

struct NatPmpAnswer {
    int result = NATPMP_TRYAGAIN;
    natpmpresp_t content{};

    bool is_from_a_router() const {
        return result == 0 || result == NATPMP_ERR_NOTAUTHORIZED ||
               result == NATPMP_ERR_NETWORKFAILURE;
    }
};

/// On a socket of its own, where no second answer to an earlier request can wait. The library would
/// go on asking for two minutes; this lets it ask three times.
NatPmpAnswer ask_by_nat_pmp(PeerAddress router, const std::function<int(natpmp_t*)>& send) {
    using std::chrono::milliseconds;
    NatPmpAnswer answer;
    natpmp_t client{};
    if (initnatpmp(&client, 1, static_cast<std::uint32_t>(router)) == 0 && send(&client) > 0) {
        const Time end = read_clock() + milliseconds(1500);
        while (answer.result == NATPMP_TRYAGAIN && read_clock() < end) {
            std::this_thread::sleep_for(milliseconds(10));
            answer.result = readnatpmpresponseorretry(&client, &answer.content);
        }
    }
    closenatpmp(&client);
    return answer;
}

class NatPmpMapper final : public PortMapper {
public:
    NatPmpMapper(PeerAddress router, std::uint16_t port) : router_(router), port_(port) {}

    NatPmpMapper(const NatPmpMapper&) = delete;
    NatPmpMapper& operator=(const NatPmpMapper&) = delete;

    ~NatPmpMapper() override {
        if (may_have_mapped_) {
            ask_for_mapping(0, {});
        }
    }

    std::optional<PeerAddress> outside_address() override {
        const NatPmpAnswer answer = ask_by_nat_pmp(router_, sendpublicaddressrequest);
        if (answer.result == NATPMP_ERR_NETWORKFAILURE) {
            return PeerAddress{};
        }
        return answer.result == 0
                   ? std::optional(PeerAddress{answer.content.pnu.publicaddress.addr.s_addr})
                   : std::nullopt;
    }

    std::optional<std::uint16_t> map(std::chrono::seconds lease) override {
        const NatPmpAnswer answer = ask_for_mapping(outside_port_, lease);
        // An answer that never came may have been a yes.
        may_have_mapped_ =
            may_have_mapped_ || answer.result == 0 || answer.result == NATPMP_TRYAGAIN;
        if (answer.result != 0 || answer.content.pnu.newportmapping.mappedpublicport == 0) {
            return std::nullopt;
        }
        return outside_port_ = answer.content.pnu.newportmapping.mappedpublicport;
    }

private:
    NatPmpAnswer ask_for_mapping(std::uint16_t outside_port, std::chrono::seconds lease) const {
        return ask_by_nat_pmp(router_, [&](natpmp_t* client) {
            return sendnewportmappingrequest(client, NATPMP_PROTOCOL_UDP, port_, outside_port,
                                             static_cast<std::uint32_t>(lease.count()));
        });
    }

    PeerAddress router_;
    std::uint16_t port_;
    std::uint16_t outside_port_ = port_;
    bool may_have_mapped_ = false;
};

}  // namespace

std::unique_ptr<PortMapper> nat_pmp_mapper(PeerAddress router, std::uint16_t port) {
    return ask_by_nat_pmp(router, sendpublicaddressrequest).is_from_a_router()
               ? std::make_unique<NatPmpMapper>(router, port)
               : nullptr;
}

}  // namespace snake::net
