#include "net/client/client.hpp"

#include <utility>

#include "net/client/session.hpp"
#include "net/transport/enet_transport.hpp"

namespace snake::net {

class Client::Parts {
public:
    explicit Parts(ClientOptions options)
        : transport(options.server), session(transport, std::move(options)) {}

    EnetTransport transport;
    Session session;
};

Client::Client(ClientOptions options) : parts_(std::make_unique<Parts>(std::move(options))) {}

Client::~Client() {
    parts_->session.leave();
}

News Client::update(Time now) {
    News news = parts_->session.update(now);
    parts_->transport.flush();
    return news;
}

Client::Link Client::link() const {
    return parts_->session.link();
}

const std::optional<Error>& Client::error() const {
    return parts_->session.error();
}

const Lobby& Client::lobby() const {
    return parts_->session.lobby();
}

MemberId Client::id() const {
    return parts_->session.id();
}

void Client::set_ready(bool ready) {
    parts_->session.set_ready(ready);
}

std::optional<Sight> Client::sight() const {
    return parts_->session.sight();
}

bool Client::press(Direction direction) {
    return parts_->session.press(direction);
}

Direction Client::planned_heading() const {
    return parts_->session.planned_heading();
}

}  // namespace snake::net
