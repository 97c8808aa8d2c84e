#include "net/client/keep_alive.hpp"

#include <algorithm>
#include <chrono>
#include <iterator>
#include <utility>
#include <variant>

namespace snake::net {
namespace {

std::size_t memory_of(const TransportEvent& event) {
    return sizeof event + event.bytes.size();
}

}  // namespace

KeepAlive::KeepAlive(ClientTransport& inner, Clock clock)
    : inner_(inner), clock_(std::move(clock)), updated_at_(clock_()) {}

void KeepAlive::tick() {
    constexpr Millis longest_frame{250};
    const std::scoped_lock lock(mutex_);
    const Time now = clock_();
    if (now - updated_at_ < longest_frame) {
        return;
    }
    for (int count = 0; count < max_events_per_update; ++count) {
        if (kept_bytes_ >= most_kept_bytes) {
            return;
        }
        auto event = inner_.receive();
        if (!event) {
            break;
        }
        keep(std::move(*event));
    }
    repeat_last_input(now);
    inner_.update();
}

/// The server repeats what it sends unreliably until it is acknowledged, so the latest is enough.
void KeepAlive::keep(TransportEvent event) {
    if (event.delivery == Delivery::unreliable) {
        const auto earlier = std::find_if(kept_.rbegin(), kept_.rend(), [](const auto& each) {
            return each.delivery == Delivery::unreliable;
        });
        if (earlier != kept_.rend()) {
            kept_bytes_ -= memory_of(*earlier);
            kept_.erase(std::next(earlier).base());
        }
    }
    kept_bytes_ += memory_of(event);
    kept_.push_back(std::move(event));
}

void KeepAlive::repeat_last_input(Time now) {
    auto message = last_input_ ? decode_client_message(last_input_->bytes) : std::nullopt;
    if (auto* input = message ? std::get_if<TurnInput>(&*message) : nullptr) {
        // With its old time it would look slow, and the client would run too far ahead afterwards.
        input->sent_at += std::chrono::floor<Millis>(now - last_input_->at);
        inner_.send(last_input_->peer, encode(*message), Delivery::unreliable);
    }
}

std::optional<PeerId> KeepAlive::connect(const Credential& credential) {
    const std::scoped_lock lock(mutex_);
    last_input_.reset();
    return inner_.connect(credential);
}

std::optional<TransportEvent> KeepAlive::receive() {
    const std::scoped_lock lock(mutex_);
    if (kept_.empty()) {
        return inner_.receive();
    }
    TransportEvent event = std::move(kept_.front());
    kept_.pop_front();
    kept_bytes_ -= memory_of(event);
    return event;
}

void KeepAlive::send(PeerId peer, std::string_view bytes, Delivery delivery) {
    const std::scoped_lock lock(mutex_);
    if (delivery == Delivery::unreliable) {
        last_input_ = Sent{peer, std::string(bytes), clock_()};
    }
    inner_.send(peer, bytes, delivery);
}

void KeepAlive::close(PeerId peer, std::uint32_t word) {
    const std::scoped_lock lock(mutex_);
    last_input_.reset();
    inner_.close(peer, word);
}

void KeepAlive::update() {
    const std::scoped_lock lock(mutex_);
    updated_at_ = clock_();
    inner_.update();
}

}  // namespace snake::net
