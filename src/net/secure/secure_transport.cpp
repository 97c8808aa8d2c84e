#include "net/secure/secure_transport.hpp"

#include <algorithm>
#include <string>
#include <vector>

#include "net/protocol.hpp"
#include "net/secure/channel.hpp"

namespace snake::net {

class SecureLink {
public:
    /// `role` is the rest of what a `DtlsSession` takes.
    template <typename... Role>
    SecureLink(DtlsContext& context, DatagramSocket& socket, Endpoint to, PeerId name,
               Role&&... role)
        : other_end(to),
          id(name),
          session(
              context, [&socket, to](std::string_view datagram) { socket.send(to, datagram); },
              std::forward<Role>(role)...),
          channel([this](std::string_view record) { session.send(record); },
                  event(TransportEvent::Kind::message)),
          context_(context) {}

    bool is_open() const { return session.stage() == DtlsSession::Stage::open; }

    TransportEvent event(TransportEvent::Kind kind) const {
        return {.kind = kind, .peer = id, .origin = other_end.host, .login = login};
    }

    void receive(std::string_view datagram, std::deque<TransportEvent>& out) {
        const bool was_open = is_open();
        const std::vector<std::string> records = session.receive(datagram);
        if (is_open() && !was_open) {
            out.push_back(event(TransportEvent::Kind::opened));
        }
        for (const std::string& record : records) {
            if (record.size() <= max_record_bytes) {
                channel.receive(record, context_.now(), out);
            }
        }
    }

    void send(std::string_view bytes, Delivery delivery) {
        if (is_open()) {
            channel.send(bytes, delivery, context_.now());
        }
    }

    void update(std::deque<TransportEvent>& out) {
        session.update();
        channel.update(context_.now(), out);
    }

    Endpoint other_end;
    PeerId id;
    Login login;
    DtlsSession session;
    Channel channel;

private:
    static constexpr std::size_t max_record_bytes = max_packet_bytes + 8;

    DtlsContext& context_;
};

namespace {

/// Reads until something has happened, but a flood cannot keep the caller here.
std::optional<TransportEvent> next_event(DatagramSocket& socket, std::deque<TransportEvent>& events,
                                         const auto& take) {
    for (int count = 0; events.empty() && count < max_events_per_update; ++count) {
        const auto datagram = socket.receive();
        if (!datagram) {
            break;
        }
        take(*datagram);
    }
    if (events.empty()) {
        return std::nullopt;
    }
    TransportEvent event = std::move(events.front());
    events.pop_front();
    return event;
}

/// A token cannot be mistyped, so its holder may simply try again.
DisconnectReason refusal_of_wrong_key(Login::Kind kind) {
    switch (kind) {
        case Login::Kind::password: return DisconnectReason::wrong_password;
        case Login::Kind::invitation: return DisconnectReason::wrong_invitation;
        default: return DisconnectReason::lost;
    }
}

void forget_events_of(PeerId peer, std::deque<TransportEvent>& events) {
    std::erase_if(events, [peer](const TransportEvent& event) { return event.peer == peer; });
}

}  // namespace

SecureClient::SecureClient(ClientSocket& socket, Clock clock)
    : socket_(socket), context_(std::move(clock)) {}

SecureClient::~SecureClient() = default;

std::optional<PeerId> SecureClient::connect(const Credential& credential) {
    if (link_) {
        close(link_->id, to_word(DisconnectReason::lost));
    }
    const auto server = socket_.reopen();
    if (!server) {
        return std::nullopt;
    }
    link_ = std::make_unique<SecureLink>(context_, socket_, *server, PeerId{++last_id_},
                                         write_login(credential.login), credential.key);
    return link_->id;
}

std::optional<TransportEvent> SecureClient::receive() {
    return next_event(socket_, events_, [this](const Datagram& datagram) { take(datagram); });
}

void SecureClient::take(const Datagram& datagram) {
    if (!link_ || datagram.from != link_->other_end) {
        return;
    }
    // Anyone could have sent a refusal, so only a handshake heeds one.
    if (const auto refusal = link_->is_open() ? std::nullopt : read_refusal(datagram.bytes)) {
        end_handshake(*refusal);
    } else {
        link_->receive(datagram.bytes, events_);
    }
}

void SecureClient::end_handshake(std::uint32_t word) {
    events_.emplace_back(link_->event(TransportEvent::Kind::closed)).word = word;
    link_.reset();
}

void SecureClient::send(PeerId peer, std::string_view bytes, Delivery delivery) {
    if (link_ && link_->id == peer) {
        link_->send(bytes, delivery);
    }
}

void SecureClient::close(PeerId peer, std::uint32_t word) {
    if (link_ && link_->id == peer) {
        std::exchange(link_, nullptr)->channel.close(word);
    }
    forget_events_of(peer, events_);
}

void SecureClient::update() {
    if (!link_) {
        return;
    }
    link_->update(events_);
    if (!link_->is_open() && link_->session.stage() != DtlsSession::Stage::handshake) {
        end_handshake(to_word(DisconnectReason::lost));
    }
}

/// Somebody who has shown that they can be reached at their address.
struct SecureServer::Caller {
    Time since;
    std::optional<SecureLink> link;
    /// Stays until it is overdue, to say so again and to count against its address.
    std::optional<DisconnectReason> refusal;
};

SecureServer::SecureServer(DatagramSocket& socket, Clock clock)
    : socket_(socket), context_(std::move(clock)) {}

SecureServer::~SecureServer() = default;

std::optional<TransportEvent> SecureServer::receive() {
    return next_event(socket_, events_, [this](const Datagram& datagram) { take(datagram); });
}

void SecureServer::take(const Datagram& datagram) {
    const auto known = callers_.find(datagram.from);
    if (known == callers_.end()) {
        greet(datagram);
        return;
    }
    Caller& caller = *known->second;
    SecureLink& link = *caller.link;
    link.receive(datagram.bytes, events_);
    if (link.session.stage() == DtlsSession::Stage::wrong_key) {
        caller.refusal = refusal_of_wrong_key(link.login.kind);
    }
    if (caller.refusal) {
        const std::string refusal = write_refusal(to_word(*caller.refusal));
        if (datagram.bytes.size() >= refusal.size()) {
            socket_.send(datagram.from, refusal);
        }
    }
}

/// A first hello only gets a cookie, which costs little and leaves nothing behind.
void SecureServer::greet(const Datagram& hello) {
    const auto is_its_address = [&hello](const auto& entry) {
        return entry.first.host == hello.from.host;
    };
    if (!DtlsSession::is_client_hello(hello.bytes) || callers_.size() >= most_links ||
        std::ranges::count_if(callers_, is_its_address) >= most_from_one_address ||
        !handshake_limit_.allows(context_.now())) {
        return;
    }
    auto caller = std::make_unique<Caller>();
    caller->since = context_.now();
    SecureLink& link = caller->link.emplace(
        context_, socket_, hello.from, PeerId{last_id_ + 1},
        to_string({dotted(hello.from.host), hello.from.port}),
        [this, its = caller.get()](std::string_view identity) { return key_for(*its, identity); });
    link.receive(hello.bytes, events_);
    if (link.session.has_seen_its_cookie()) {
        ++last_id_;
        handshake_limit_.spend(context_.now());
        callers_.emplace(hello.from, std::move(caller));
    }
}

std::optional<Secret> SecureServer::key_for(Caller& caller, std::string_view identity) const {
    const auto login = read_login(identity);
    KeyOrRefusal found = DisconnectReason::protocol_violation;
    if (login && login->version != PeerVersion{}) {
        found = DisconnectReason::other_version;
    } else if (login) {
        caller.link->login = *login;
        found = find_key_(*login, caller.link->other_end.host);
    }
    if (const auto* refusal = std::get_if<DisconnectReason>(&found)) {
        caller.refusal = *refusal;
        return std::nullopt;
    }
    return std::get<Secret>(found);
}

SecureServer::Caller* SecureServer::find(PeerId peer) const {
    const auto found =
        std::ranges::find(callers_, peer, [](const auto& entry) { return entry.second->link->id; });
    return found == callers_.end() ? nullptr : found->second.get();
}

void SecureServer::send(PeerId peer, std::string_view bytes, Delivery delivery) {
    if (Caller* caller = find(peer)) {
        caller->link->send(bytes, delivery);
    }
}

void SecureServer::close(PeerId peer, std::uint32_t word) {
    if (Caller* caller = find(peer)) {
        caller->link->channel.close(word);
        callers_.erase(Endpoint(caller->link->other_end));
    }
    forget_events_of(peer, events_);
}

Duration SecureServer::round_trip(PeerId peer) const {
    const Caller* caller = find(peer);
    return caller == nullptr ? Duration{} : caller->link->channel.round_trip();
}

void SecureServer::update() {
    const Time now = context_.now();
    std::erase_if(callers_, [now](const auto& entry) {
        const SecureLink& link = *entry.second->link;
        return link.is_open() ? link.channel.is_closed() : now - entry.second->since > time_to_join;
    });
    const bool probes_are_due = probe_limit_.spend(now);
    for (const auto& [endpoint, caller] : callers_) {
        SecureLink& link = *caller->link;
        if (probes_are_due && link.is_open()) {
            link.channel.probe(now);
        }
        link.update(events_);
    }
}

}  // namespace snake::net
