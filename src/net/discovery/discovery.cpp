#include "net/discovery/discovery.hpp"

#include <random>

#include "net/discovery/answer_quota.hpp"
#include "net/discovery/game_list.hpp"

namespace snake::net {
namespace {

constexpr Duration between_questions = std::chrono::seconds(1);

lan::Token new_lan_token() {
    return lan::Token{std::random_device{}()};
}

}  // namespace

class Search::Parts {
public:
    void update(Time now) {
        if (now >= next_question_) {
            ask();
            next_question_ = now + between_questions;
        }
        for (const lan::Datagram& datagram : socket_.receive()) {
            const auto answer = lan::read_answer(datagram.bytes);
            if (answer && answer->search == token_) {
                list_.hear(datagram.host, *answer, now);
            }
        }
        list_.forget_the_silent(now);
        games_ = list_.games();
    }

    const std::vector<FoundGame>& games() const { return games_; }

private:
    // On each network by its own address, since 255.255.255.255 leaves by one of them at most.
    void ask() const {
        for (const lan::Interface& network : lan::interfaces()) {
            socket_.send({network.broadcast, lan::discovery_port, lan::write_question(token_)});
        }
    }

    lan::Socket socket_{0};
    lan::Token token_ = new_lan_token();
    Time next_question_ = Time::min();
    lan::GameList list_;
    std::vector<FoundGame> games_;
};

Search::Search() : parts_(std::make_unique<Parts>()) {}

Search::~Search() = default;

void Search::update(Time now) {
    parts_->update(now);
}

const std::vector<FoundGame>& Search::games() const {
    return parts_->games();
}

class Beacon::Parts {
public:
    void update(const Advert& advert, Time now) {
        for (const lan::Datagram& datagram : socket_.receive()) {
            const auto search = lan::read_question(datagram.bytes);
            if (search && quota_.allows(datagram.host, now)) {
                socket_.send(
                    {datagram.host, datagram.port, lan::write_answer({*search, token_, advert})});
            }
        }
    }

private:
    lan::Socket socket_{lan::discovery_port};
    lan::Token token_ = new_lan_token();
    lan::AnswerQuota quota_;
};

Beacon::Beacon() : parts_(std::make_unique<Parts>()) {}

Beacon::~Beacon() = default;

void Beacon::update(const Advert& advert, Time now) {
    parts_->update(advert, now);
}

std::vector<std::string> own_addresses() {
    std::vector<std::string> addresses;
    for (const lan::Interface& network : lan::interfaces()) {
        if (!network.is_loopback) {
            addresses.push_back(lan::dotted(network.address));
        }
    }
    return addresses;
}

}  // namespace snake::net
