#include "net/secure/channel.hpp"

#include <algorithm>
#include <chrono>

#include "formats/bytes.hpp"
#include "formats/text.hpp"
#include "net/secret.hpp"

namespace snake::net {

void Channel::send(std::string_view message, Delivery delivery, Time now) {
    if (delivery == Delivery::reliable) {
        send_in_order(Kind::reliable, message, now);
    } else {
        send_(static_cast<char>(Kind::unreliable) + std::string(message));
    }
}

void Channel::probe(Time now) {
    send_in_order(Kind::probe, {}, now);
}

void Channel::close(std::uint32_t word) {
    constexpr int copies = 3;
    for (int copy = 0; copy < copies; ++copy) {
        send_(static_cast<char>(Kind::close) + formats::write_u32(word));
    }
    closed_ = true;
}

void Channel::send_in_order(Kind kind, std::string_view message, Time now) {
    const std::uint32_t number = next_to_send_++;
    unacknowledged_[number].record =
        static_cast<char>(kind) + formats::write_u32(number).append(message);
    send_what_is_due(now);
}

void Channel::send_what_is_due(Time now) {
    constexpr std::chrono::seconds longest_patience{1};
    bool has_repeated = false;
    for (auto& [number, waiting] : unacknowledged_) {
        if (number - unacknowledged_.begin()->first >= window) {
            break;
        }
        if (waiting.copies == 0 || now - waiting.sent_at >= patience_) {
            send_(waiting.record);
            waiting.sent_at = now;
            has_repeated = ++waiting.copies > 1 || has_repeated;
        }
    }
    if (has_repeated) {
        patience_ = std::min<Duration>(patience_ * 3 / 2, longest_patience);
    }
}

void Channel::update(Time now, std::deque<TransportEvent>& out) {
    if (closed_) {
        return;
    }
    if (unacknowledged_.size() > longest_backlog) {
        close(to_word(DisconnectReason::lost));
        end(to_word(DisconnectReason::lost), out);
    } else {
        send_what_is_due(now);
    }
}

void Channel::receive(std::string_view record, Time now, std::deque<TransportEvent>& out) {
    if (closed_ || record.empty()) {
        return;
    }
    const auto kind = static_cast<Kind>(formats::take_front(record, 1).front());
    if (kind == Kind::unreliable) {
        deliver(std::string(record), Delivery::unreliable, out);
        return;
    }
    const auto word = formats::take_u32(record);
    if (!word) {
        return;
    }
    switch (kind) {
        case Kind::reliable: take_in_order(*word, std::string(record), out); break;
        case Kind::probe: take_in_order(*word, std::nullopt, out); break;
        case Kind::acknowledgement: take_acknowledgement(*word, now); break;
        case Kind::close: end(*word, out); break;
        default: break;
    }
}

void Channel::take_in_order(std::uint32_t number, std::optional<std::string> message,
                            std::deque<TransportEvent>& out) {
    if (number >= next_to_deliver_) {
        if (number - next_to_deliver_ >= window) {
            return;
        }
        early_.emplace(number, std::move(message));
    }
    send_(static_cast<char>(Kind::acknowledgement) + formats::write_u32(number));
    for (; early_.contains(next_to_deliver_); ++next_to_deliver_) {
        if (auto next = std::move(early_.extract(next_to_deliver_).mapped())) {
            deliver(std::move(*next), Delivery::reliable, out);
        }
    }
}

/// Karn's algorithm: a message that was repeated measures nothing, since any copy may be the one
/// that was answered.
void Channel::take_acknowledgement(std::uint32_t number, Time now) {
    constexpr std::chrono::milliseconds margin{40};
    const auto waiting = unacknowledged_.extract(number);
    if (waiting && waiting.mapped().copies == 1) {
        const Duration sample = now - waiting.mapped().sent_at;
        round_trip_ = (3 * round_trip_.value_or(sample) + sample) / 4;
        patience_ = *round_trip_ * 3 / 2 + margin;
    }
}

void Channel::deliver(std::string message, Delivery delivery,
                      std::deque<TransportEvent>& out) const {
    TransportEvent& event = out.emplace_back(blank_);
    event.bytes = std::move(message);
    event.delivery = delivery;
}

void Channel::end(std::uint32_t word, std::deque<TransportEvent>& out) {
    closed_ = true;
    TransportEvent& event = out.emplace_back(blank_);
    event.kind = TransportEvent::Kind::closed;
    event.word = word;
}

}  // namespace snake::net
