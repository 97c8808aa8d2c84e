#include <array>
#include <string>
#include <string_view>
#include <utility>

#include <enet/enet.h>
#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpcommands.h>

#include "net/interfaces.hpp"
#include "net/router/port_mapper.hpp"

namespace snake::net {
namespace {

/// Any device on the network may answer a search, and may name any machine in the world.
bool leads_to(PeerAddress router, const char* url) {
    const std::string_view text = url != nullptr ? url : "";
    const std::string start = "http://" + dotted(router);
    return (text.starts_with(start + ':') || text.starts_with(start + '/')) &&
           text.find('@') == std::string_view::npos;
}

class UpnpMapper final : public PortMapper {
public:
    explicit UpnpMapper(std::uint16_t port) : port_(port) {}

    UpnpMapper(const UpnpMapper&) = delete;
    UpnpMapper& operator=(const UpnpMapper&) = delete;

    ~UpnpMapper() override {
        if (outside_port_) {
            UPNP_DeletePortMapping(urls_.controlURL, device_.first.servicetype,
                                   std::to_string(*outside_port_).c_str(), "UDP", nullptr);
        }
        FreeUPNPUrls(&urls_);
    }

    /// Returns whether it describes a service of the router's that maps ports.
    bool read_description(PeerAddress router, const char* url) {
        if (UPNP_GetIGDFromUrl(url, &urls_, &device_, own_address_.data(),
                               static_cast<int>(own_address_.size())) != 1 ||
            device_.first.servicetype[0] == '\0' || !leads_to(router, urls_.controlURL)) {
            return false;
        }
        // A modem may list both an IP and a PPP connection, and use only one.
        if (device_.second.servicetype[0] != '\0' && UPNPIGD_IsConnected(&urls_, &device_) == 0) {
            std::swap(device_.first, device_.second);
            FreeUPNPUrls(&urls_);
            GetUPNPUrls(&urls_, &device_, url, 0);
        }
        return leads_to(router, urls_.controlURL);
    }

    std::optional<PeerAddress> outside_address() override {
        constexpr int action_failed = 501;
        std::array<char, 64> text{};
        const int result =
            UPNP_GetExternalIPAddress(urls_.controlURL, device_.first.servicetype, text.data());
        // A router with no address fails the action, or succeeds with an empty one.
        if (result != UPNPCOMMAND_SUCCESS && result != action_failed &&
            result != UPNPCOMMAND_UNKNOWN_ERROR) {
            return std::nullopt;
        }
        ENetAddress address{};
        return PeerAddress{enet_address_set_host_ip(&address, text.data()) == 0 ? address.host : 0};
    }

    std::optional<std::uint16_t> map(std::chrono::seconds lease) override {
        constexpr int port_is_taken = 718;
        constexpr int only_permanent_leases = 725;
        constexpr int most_ports_tried = 8;
        std::uint16_t wanted = outside_port_.value_or(port_);
        for (int tried = 0; tried < most_ports_tried && wanted != 0; ++tried, ++wanted) {
            int result = add_mapping(wanted, lease);
            result = result == only_permanent_leases ? add_mapping(wanted, {}) : result;
            if (result == UPNPCOMMAND_SUCCESS) {
                return outside_port_ = wanted;
            }
            if (result != port_is_taken) {
                break;
            }
        }
        return std::nullopt;
    }

private:
    int add_mapping(std::uint16_t outside_port, std::chrono::seconds lease) {
        return UPNP_AddPortMapping(urls_.controlURL, device_.first.servicetype,
                                   std::to_string(outside_port).c_str(),
                                   std::to_string(port_).c_str(), own_address_.data(), "Snake",
                                   "UDP", nullptr, std::to_string(lease.count()).c_str());
    }

    std::uint16_t port_;
    std::optional<std::uint16_t> outside_port_;
    UPNPUrls urls_{};
    IGDdatas device_{};
    std::array<char, 64> own_address_{};
};

}  // namespace

std::unique_ptr<PortMapper> upnp_mapper(PeerAddress router, std::uint16_t port) {
    constexpr int wait_ms = 2000;
    constexpr unsigned char only_this_network = 1;
    constexpr std::array<const char*, 3> kinds{
        "urn:schemas-upnp-org:device:InternetGatewayDevice:1",
        "urn:schemas-upnp-org:service:WANIPConnection:1", nullptr};
    const std::string own = dotted(own_address().value_or(PeerAddress{}));
    int error = 0;
    const std::unique_ptr<UPNPDev, decltype(&freeUPNPDevlist)> devices(
        upnpDiscoverDevices(kinds.data(), wait_ms, own.c_str(), "", UPNP_LOCAL_PORT_ANY, 0,
                            only_this_network, &error, 1),
        freeUPNPDevlist);
    for (const UPNPDev* device = devices.get(); device != nullptr; device = device->pNext) {
        auto mapper = std::make_unique<UpnpMapper>(port);
        if (leads_to(router, device->descURL) &&
            mapper->read_description(router, device->descURL)) {
            return mapper;
        }
    }
    return nullptr;
}

}  // namespace snake::net
