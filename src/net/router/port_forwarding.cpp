#include "net/router/port_forwarding.hpp"

#include <algorithm>
#include <csignal>

#include <fmt/format.h>

#include "net/enet_library.hpp"
#include "net/interfaces.hpp"
#include "net/router/port_mapper.hpp"

namespace snake::net {
namespace {

using Outcome = Forwarding::Outcome;

/// Short, so that a game that crashes leaves the port open for no longer.
constexpr std::chrono::minutes mapping_lease{10};

/// A router that hangs up on a request must not take the game with it.
void block_broken_pipes() {
#ifndef _WIN32
    sigset_t signals;
    sigemptyset(&signals);
    sigaddset(&signals, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &signals, nullptr);
#endif
}

/// A router that is behind another has a private address, which some give as none.
Forwarding ask_router(PortMapper& mapper) {
    const auto address = mapper.outside_address();
    if (!address) {
        return {Outcome::refused};
    }
    if (is_private(*address)) {
        return {Outcome::behind_another};
    }
    const auto port = mapper.map(mapping_lease);
    return {port ? Outcome::open : Outcome::refused, {*address, port.value_or(0)}};
}

}  // namespace

std::string explain(const Forwarding& failed, std::uint16_t port) {
    if (failed.outcome == Outcome::behind_another) {
        return fmt::format(
            "the router is itself behind another, or offline, so nobody outside can reach this "
            "machine; let the friend host, forward UDP port {} on both routers, or run snake serve "
            "on a rented machine",
            port);
    }
    return fmt::format(
        "the router {} to forward the port; let the friend host, forward UDP port {} in the "
        "router's settings, or run snake serve on a rented machine",
        failed.outcome == Outcome::refused ? "refused" : "did not answer the request", port);
}

PortForwarding::PortForwarding(std::uint16_t port) : thread_([this, port] { run(port); }) {}

PortForwarding::~PortForwarding() {
    {
        const std::scoped_lock lock(mutex_);
        stopping_ = true;
    }
    stop_asked_.notify_one();
    thread_.join();
}

Forwarding PortForwarding::status() const {
    const std::scoped_lock lock(mutex_);
    return status_;
}

void PortForwarding::publish(Forwarding status) {
    const std::scoped_lock lock(mutex_);
    status_ = status;
}

bool PortForwarding::is_stopping() const {
    const std::scoped_lock lock(mutex_);
    return stopping_;
}

void PortForwarding::run(std::uint16_t port) {
    const EnetLibrary library;
    block_broken_pipes();
    const auto router = default_gateway();
    Forwarding best{Outcome::no_answer};
    for (const auto make_mapper : {nat_pmp_mapper, upnp_mapper}) {
        const auto mapper = router && !is_stopping() ? make_mapper(*router, port) : nullptr;
        if (mapper) {
            best = std::ranges::max(best, ask_router(*mapper), {}, &Forwarding::outcome);
        }
        if (best.outcome == Outcome::open) {
            publish(best);
            renew_until_stopped(*mapper);
            return;
        }
    }
    // A rented machine has no router to ask, and needs none.
    const auto own = own_address();
    const bool is_outside = best.outcome == Outcome::no_answer && own && !is_private(*own);
    publish(is_outside ? Forwarding{Outcome::open, {*own, port}} : best);
}

/// A renewal that fails is tried again well within the lease, and the code stays on offer.
void PortForwarding::renew_until_stopped(PortMapper& mapper) {
    std::unique_lock lock(mutex_);
    while (!stop_asked_.wait_for(lock, mapping_lease / 4, [this] { return stopping_; })) {
        lock.unlock();
        if (const Forwarding renewed = ask_router(mapper); renewed.outcome == Outcome::open) {
            publish(renewed);
        }
        lock.lock();
    }
}

}  // namespace snake::net
