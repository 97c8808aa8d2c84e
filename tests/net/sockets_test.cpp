// The real server thread and real sockets, on loopback.

#include <algorithm>
#include <thread>

#include <enet/enet.h>
#include <gmock/gmock.h>

#include "match/time.hpp"
#include "net/client/client.hpp"
#include "net/protocol.hpp"
#include "net/server/hosting.hpp"

namespace snake::net {
namespace {

bool eventually(const std::function<bool()>& holds) {
    for (const Time end = read_clock() + std::chrono::seconds(30); read_clock() < end;) {
        if (holds()) {
            return true;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(2));
    }
    return false;
}

class Sockets : public testing::Test {
protected:
    static ServerOptions options(std::uint16_t port = 0) {
        const Rules rules{.edges = Edges::walls, .step_ms = 20, .versus = Versus::last_alive};
        return {.bind = {"127.0.0.1", port},
                .settings = {{rules}, false, {formats::BotKind::normal}},
                .password = "sesame"};
    }

    static bool reaches(Client& client, Client::Link link) {
        return eventually([&] {
            client.update(read_clock());
            return client.link() == link;
        });
    }

    static Failure failure_of(Client& client) {
        reaches(client, Client::Link::ended);
        return client.error().value().failure();
    }

    using Enet = std::unique_ptr<ENetHost, void (*)(ENetHost*)>;

    /// As the games of protocols 1 and 2 have one.
    static Enet old_socket() {
        ENetAddress own{};
        enet_address_set_host_ip(&own, "127.0.0.1");
        return {enet_host_create(&own, 1, 1, 0, 0), enet_host_destroy};
    }

    std::optional<Hosting> hosting{std::in_place, options()};
    Address address{"127.0.0.1", hosting->port()};
};

TEST_F(Sockets, AMatchIsPlayedToItsEnd) {
    std::optional<Client> client(std::in_place, ClientOptions{address, "Ann", "sesame"});
    client->set_ready(true);
    std::optional<Recording> finished;
    ASSERT_TRUE(
        eventually([&] { return (finished = client->update(read_clock()).finished).has_value(); }));
    EXPECT_THAT(finished->setup().players, testing::ElementsAre("@Ann", "normal"));
    EXPECT_EQ(replay(*finished), client->view()->state);
    EXPECT_FALSE(hosting->is_deserted());
    client.reset();
    EXPECT_TRUE(eventually([&] { return hosting->is_deserted(); }));
}

TEST_F(Sockets, AClientOfTheOldProtocolIsToldOurVersion) {
    const Enet old = old_socket();
    const ENetAddress server{old->address.host, address.port};
    enet_host_connect(old.get(), &server, 1, to_word({}, {2, rules_version}));
    ENetEvent event{};
    ASSERT_TRUE(eventually([&] {
        return enet_host_service(old.get(), &event, 0) > 0 &&
               event.type == ENET_EVENT_TYPE_DISCONNECT;
    }));
    EXPECT_EQ(event.data, to_word(DisconnectReason::other_version));
}

TEST_F(Sockets, AServerOfTheOldProtocolIsNamedAsSuch) {
    const Enet old = old_socket();
    Client client(ClientOptions{{"127.0.0.1", old->address.port}});
    ASSERT_TRUE(eventually([&] {
        if (ENetEvent event{};
            enet_host_service(old.get(), &event, 0) > 0 && event.type == ENET_EVENT_TYPE_CONNECT) {
            enet_peer_disconnect(event.peer,
                                 to_word(DisconnectReason::other_version, {2, rules_version}));
        }
        client.update(read_clock());
        return client.error().has_value();
    }));
    EXPECT_EQ(client.error()->failure(), Failure::older_version);
}

TEST_F(Sockets, StrayDatagramsOfAnySizeDisturbNobody) {
    const Enet stray = old_socket();
    const ENetAddress server{stray->address.host, address.port};
    for (const std::size_t size : {0, 1, 13, 100, 2000, 9000}) {
        for (const char filler : {'\0', '\x16', '\x17', '\xFF'}) {
            std::string bytes(size, filler);
            const ENetBuffer buffer{bytes.data(), bytes.size()};
            enet_socket_send(stray->socket, &server, &buffer, 1);
        }
    }
    Client client({address, "Ann", "sesame"});
    EXPECT_TRUE(reaches(client, Client::Link::joined));
}

TEST_F(Sockets, AWrongPasswordIsNamed) {
    Client client({address, "Ann", "Sesame"});
    EXPECT_EQ(failure_of(client), Failure::wrong_password);
    EXPECT_THAT(client.error()->what(), testing::HasSubstr(to_string(address)));
}

TEST_F(Sockets, TheHostRemovesAPlayer) {
    Client client({address, "Ann", "sesame"});
    ASSERT_TRUE(reaches(client, Client::Link::joined));
    hosting->remove(client.id());
    EXPECT_EQ(failure_of(client), Failure::removed);
}

TEST_F(Sockets, TheHostSaysThatItIsGoing) {
    Client client({address, "Ann", "sesame"});
    ASSERT_TRUE(reaches(client, Client::Link::joined));
    const Time frozen = read_clock();  // So that it cannot be the silence that tells.
    hosting.reset();
    ASSERT_TRUE(eventually([&] {
        client.update(frozen);
        return client.error().has_value();
    }));
    EXPECT_EQ(client.error()->failure(), Failure::host_left);
}

TEST_F(Sockets, AClientThatHearsNothingDialsAgainAndKeepsItsPlace) {
    Client client({address, "Ann", "sesame"});
    ASSERT_TRUE(reaches(client, Client::Link::joined));
    const MemberId id = client.id();
    Time now = read_clock();
    while (client.link() == Client::Link::joined) {
        client.update(now += std::chrono::seconds(1));
    }
    EXPECT_EQ(client.link(), Client::Link::reconnecting);
    ASSERT_TRUE(eventually([&] {
        client.update(now);
        return client.link() == Client::Link::joined;
    }));
    EXPECT_EQ(client.id(), id);
}

TEST_F(Sockets, AClientThatIsNotUpdatedForTenSecondsStaysAndCatchesUp) {
    constexpr std::int64_t steps_missed = 500;
    hosting->set_settings({{{.step_ms = 20, .versus = Versus::score_race, .seconds = 600}}});
    Client dragged({address, "Ann", "sesame"});
    Client witness({address, "Bo", "sesame"});
    std::vector<std::uint64_t> dragged_log;
    std::vector<std::uint64_t> witness_log;
    const auto follow = [](Client& client, std::vector<std::uint64_t>& log) {
        client.set_ready(log.empty());
        for (const ClientEvents::Step& step : client.update(read_clock()).confirmed) {
            log.push_back(hash(step.state));
        }
        return std::ssize(log);
    };
    ASSERT_TRUE(eventually(
        [&] { return std::min(follow(dragged, dragged_log), follow(witness, witness_log)) > 1; }));

    bool stayed = true;
    ASSERT_TRUE(eventually([&] {
        stayed =
            stayed && std::ranges::count(witness.lobby().members, true, &Member::connected) == 2;
        return follow(witness, witness_log) > std::ssize(dragged_log) + steps_missed;
    }));
    EXPECT_TRUE(stayed);

    ASSERT_TRUE(eventually([&] {
        stayed = stayed && dragged.link() == Client::Link::joined;
        return follow(dragged, dragged_log) >= std::ssize(witness_log);
    }));
    EXPECT_TRUE(stayed);
    dragged_log.resize(witness_log.size());
    EXPECT_EQ(dragged_log, witness_log);
}

TEST_F(Sockets, APortInUseIsNamed) {
    try {
        const Hosting second(options(address.port));
        FAIL() << "two servers have one port";
    } catch (const Error& error) {
        EXPECT_EQ(error.failure(), Failure::port_in_use);
    }
}

TEST_F(Sockets, APlanThatCannotBePlayedIsRefused) {
    EXPECT_THROW(hosting->set_settings({{{.step_ms = 1}}}), SetupError);
}

}  // namespace
}  // namespace snake::net
