#include "net/client/uplink.hpp"

#include <utility>

#include "net/protocol/limits.hpp"

namespace snake::net {

Uplink::Uplink(Dialler& dialler, ClientOptions options)
    : dialler_(dialler), options_(std::move(options)) {}

std::optional<Report> Uplink::receive(Time now) {
    while (++arrivals_ <= max_arrivals_at_once) {
        const auto arrival = dialler_.receive();
        if (!arrival) {
            break;
        }
        if (arrival->peer != peer_) {
            continue;
        }
        // The server may have given up on a handshake that looks complete from here.
        if (arrival->kind == Arrival::Kind::opened) {
            dialled_at_ = now;
        } else {
            opened_ = true;
        }
        if (arrival->kind == Arrival::Kind::closed) {
            if (const auto error = error_in(arrival->word, options_.server)) {
                throw Error(*error);
            }
            hang_up(Farewell::lost);
        } else if (arrival->kind == Arrival::Kind::message) {
            if (auto report = hear(arrival->bytes, now)) {
                return report;
            }
        }
    }
    return std::nullopt;
}

std::optional<Report> Uplink::unpack(std::string_view bytes) {
    auto report = bytes.size() <= max_packet_bytes ? decode_report(bytes) : std::nullopt;
    const auto* chunk = report ? std::get_if<Chunk>(&*report) : nullptr;
    if (chunk != nullptr && admitted_ && parcel_.size() < max_parcel_bytes) {
        parcel_ += chunk->bytes;
        if (!chunk->last) {
            return std::nullopt;
        }
        report = decode_report(std::exchange(parcel_, {}));
    }
    if (!report || std::holds_alternative<Chunk>(*report)) {
        fail(Failure::broken_rules);
    }
    return report;
}

std::optional<Report> Uplink::hear(std::string_view bytes, Time now) {
    auto report = unpack(bytes);
    if (admitted_ || !report) {
        heard_at_ = now;
        return report;
    }
    if (const auto* challenge = std::get_if<Challenge>(&*report)) {
        // Only the first counts, or a server that admits nobody would be waited for without end.
        heard_at_ = std::exchange(challenged_, true) ? heard_at_ : now;
        send(Join{tidy_name(options_.name), prove(options_.password, challenge->nonce),
                  welcome_.token});
    } else if (const auto* welcome = std::get_if<Welcome>(&*report)) {
        welcome_ = *welcome;
        admitted_ = true;
        challenged_ = false;
        heard_at_ = now;
        return report;
    }
    return std::nullopt;
}

void Uplink::keep_up(Time now, Duration passed) {
    constexpr Millis redial_gap{1200};
    arrivals_ = 0;
    const bool was_not_listening = passed > silence_to_redial;
    if (!heard_at_ || was_not_listening) {
        heard_at_ = now;
    }
    const bool has_joined = id() != MemberId{};
    if (now - *heard_at_ > silence_to_give_up) {
        fail(has_joined ? Failure::host_gone : Failure::unreachable);
    }
    if (admitted_ && now - *heard_at_ > silence_to_redial) {
        hang_up(Farewell::lost);
    }
    if (!opened_ && (!dialled_at_ || now - *dialled_at_ > redial_gap)) {
        peer_ = dialler_.dial(to_word());
        dialled_at_ = peer_ ? std::optional(now) : std::nullopt;
    }
}

void Uplink::send(const Request& request) {
    if (peer_) {
        const bool is_repeated = std::holds_alternative<Input>(request);
        dialler_.send(*peer_, encode(request),
                      is_repeated ? Delivery::unreliable : Delivery::reliable);
    }
}

void Uplink::hang_up(Farewell farewell) {
    if (const auto peer = std::exchange(peer_, std::nullopt)) {
        dialler_.close(*peer, to_word(farewell));
    }
    opened_ = false;
    admitted_ = false;
    parcel_.clear();
}

void Uplink::end(const Error& error) {
    hang_up(Farewell::lost);
    error_ = error;
}

}  // namespace snake::net
