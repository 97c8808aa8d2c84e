#pragma once

#include <future>
#include <memory>
#include <optional>

#include <enet/enet.h>

#include "net/address.hpp"

namespace snake::net {

struct EnetHostDeleter {
    void operator()(ENetHost* host) const { enet_host_destroy(host); }
};

using EnetHost = std::unique_ptr<ENetHost, EnetHostDeleter>;

// Both throw `Error`, which names `address`.
EnetHost open_server_host(const ENetAddress& local, const Address& address);
EnetHost open_client_host(const ENetAddress& server, const Address& address);

/// Neither this nor the future's destructor waits. An empty host is every local address.
std::future<std::optional<ENetAddress>> look_up(const Address& address);

}  // namespace snake::net
