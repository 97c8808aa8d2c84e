#include <gmock/gmock.h>

#include "formats/bytes.hpp"
#include "net/driver.hpp"
#include "net/protocol.hpp"

namespace snake::net {
namespace {

using testing::Each;
using testing::HasSubstr;
using testing::Not;

ServerOptions locked() {
    ServerOptions options = race(2, 60);
    options.password = "sesame";
    return options;
}

/// A peer that sends whatever the test says.
class RawPeer {
public:
    explicit RawPeer(Party& party, const Credential& credential = password_credential(""))
        : party_(party),
          end_(party.now, &party.end, 99),
          secure_(end_, [&party] { return party.now; }),
          peer_(secure_.connect(credential).value()) {
        listen();
    }

    std::optional<DisconnectReason> reason;

    void send(std::string_view bytes, Delivery delivery = Delivery::reliable) {
        secure_.send(peer_, bytes, delivery);
    }

    void join() {
        send(encode(Join{"Raw"}));
        listen();
    }

    void listen(Duration time = 50ms) {
        party_.run_until([this, end = party_.now + time] {
            while (const auto event = secure_.receive()) {
                if (event->kind == TransportEvent::Kind::closed) {
                    reason = reason_in(event->word);
                }
            }
            secure_.update();
            return party_.now >= end;
        });
    }

private:
    Party& party_;
    FakeEnd end_;
    SecureClient secure_;
    PeerId peer_;
};

TEST(Safety, NothingOnTheWireShowsANameAPasswordOrAToken) {
    Party party(locked());
    const Guest& guest = party.join("Wilhelmina", "sesame");
    party.run(1s);
    ASSERT_TRUE(guest.is_joined());
    for (const std::string& secret :
         {std::string("Wilhelmina"), std::string("sesame"), std::string("match race"),
          formats::byte_string(password_credential("sesame").key),
          formats::byte_string(*guest.client.options().token)}) {
        EXPECT_THAT(guest.end.sent, Each(Not(HasSubstr(secret))));
        EXPECT_THAT(party.end.sent, Each(Not(HasSubstr(secret))));
    }
}

// Only with the ephemeral exchange does a recorded login give nothing to test a password against.
TEST(Safety, AClientOffersOnlyTheSuiteWithAnEphemeralExchange) {
    Party party(locked());
    const std::string hello = party.join("Ann", "sesame").end.sent.front();
    // After the headers, the version, the random bytes, and an empty session id and cookie.
    constexpr std::size_t suites_at = 13 + 12 + 2 + 32 + 1 + 1;
    // Their length, ECDHE_PSK_WITH_CHACHA20_POLY1305, and the mark for no renegotiation.
    EXPECT_EQ(formats::to_hex(hello.substr(suites_at, 6)), "0004CCAC00FF");
}

TEST(Safety, ARecordedLoginAdmitsNobodyAndEndsNothing) {
    Party party(locked());
    Guest& guest = party.join("Ann", "sesame");
    const auto play_back = [&party, recorded = guest.end.sent, from = guest.end.endpoint()] {
        for (const std::string& datagram : recorded) {
            party.end.inject({from, datagram});
            party.run(10ms);
        }
    };
    const Endpoint connection = guest.end.endpoint();
    play_back();
    party.run(5s);
    EXPECT_EQ(guest.end.endpoint(), connection) << "it had to connect again";

    guest.client.leave();
    guest.is_frozen = true;
    party.run(100ms);
    play_back();
    EXPECT_TRUE(party.members().empty());
}

TEST(Safety, AlteredRepeatedAndCutDatagramsChangeNothing) {
    ServerOptions options = race(3, 10);
    options.password = "sesame";
    Party party(options, {20ms, 10ms, 0, 50});
    for (const char* name : {"Ann", "Bob", "Cat"}) {
        ASSERT_EQ(party.join(name, "sesame").failure(), std::nullopt);
    }
    party.start(0);
    const auto drivers = drive_all(party);
    std::vector<Endpoint> connections;
    connections.reserve(party.guests.size());
    for (const Guest& guest : party.guests) {
        connections.push_back(guest.end.endpoint());
    }
    party.finish();
    for (std::size_t each = 0; each < party.guests.size(); ++each) {
        EXPECT_EQ(party.guests[each].log, party.log);
        EXPECT_EQ(party.guests[each].end.endpoint(), connections[each]);
    }
    const auto made =
        std::ranges::count_if(party.match().recording().entries(),
                              [](const auto& entry) { return entry.turns.by_seat[0].has_value(); });
    EXPECT_THAT(made, testing::AllOf(testing::Gt(10), testing::Le(std::ssize(drivers[0].presses))));
}

TEST(Safety, AForgedRefusalOrAlertDoesNotEndAConnection) {
    Party party(locked());
    Guest& guest = party.join("Ann", "sesame");
    const Endpoint connection = guest.end.endpoint();
    const std::string fatal_alert = formats::from_hex("15FEFD000000000000009900020228").value();
    for (const std::string& forged :
         {write_refusal(to_word(DisconnectReason::removed)), with_checksum(fatal_alert)}) {
        guest.end.inject({party.end.endpoint(), forged});
        party.end.inject({connection, forged});
    }
    party.run(5s);
    EXPECT_TRUE(guest.is_joined());
    EXPECT_EQ(guest.end.endpoint(), connection);
}

TEST(Safety, ForgedRefusalsDuringAReconnectCostNeitherTheSeatNorThePassword) {
    Party party(locked());
    Guest& guest = party.join("Ann", "sesame");
    const ClientOptions before = guest.client.options();
    guest.end.is_cut = true;
    party.run(3s);
    for (const auto reason : {DisconnectReason::no_such_seat, DisconnectReason::no_password}) {
        guest.end.inject({party.end.endpoint(), write_refusal(to_word(reason))});
        party.run(1s);
    }
    guest.end.is_cut = false;
    party.run_until([&] { return guest.is_joined(); });
    EXPECT_EQ(guest.client.options().token, before.token);
    EXPECT_EQ(guest.client.options().password, before.password);
}

TEST(Safety, HellosWithNoCookieTakeNoPlaceWhateverAddressTheyClaim) {
    Party party(race(2));
    const std::string hello = party.join("Ann").end.sent.front();
    const std::string broken = with_checksum(hello.substr(0, 14));
    for (std::uint32_t forged = 0; forged < 2 * SecureServer::most_links; ++forged) {
        party.end.inject({{PeerAddress{100 + forged}, 9999}, forged % 2 == 0 ? hello : broken});
        party.end.inject({{PeerAddress{2}, static_cast<std::uint16_t>(9000 + forged)}, broken});
        party.run(4ms);
    }
    const Guest& guest = party.invite({});
    party.run(300ms);
    EXPECT_TRUE(guest.is_joined());
}

TEST(Safety, OneAddressGetsOnlyItsShareOfConnections) {
    Party party(race(2));
    std::deque<RawPeer> crowd;
    for (int each = 0; each < SecureServer::most_from_one_address; ++each) {
        crowd.emplace_back(party);
    }
    Guest& one_more = party.invite({});
    one_more.end.origin = PeerAddress{99};
    const Guest& from_elsewhere = party.invite({});
    party.run(300ms);
    EXPECT_FALSE(one_more.is_joined());
    EXPECT_TRUE(from_elsewhere.is_joined());
}

TEST(Safety, AnInvitationOpensALockedGameAndNoOtherDoes) {
    Party party(locked());
    const InvitationSecret secret{1, 2, 3};
    EXPECT_EQ(party.join({.invitation = secret}).failure(), Failure::wrong_invitation);
    party.server.logins().invite(secret);
    EXPECT_EQ(party.join({.invitation = secret}).failure(), std::nullopt);
    EXPECT_EQ(party.join({.invitation = InvitationSecret{9}}).failure(), Failure::wrong_invitation);
}

TEST(Safety, AForwardedGameWithNoPasswordIsOpenOnlyWithinTheHouse) {
    Party party(race(2));
    const InvitationSecret secret{1, 2, 3};
    party.server.logins().invite(secret);
    party.server.logins().keep_out([](PeerAddress origin) { return origin != PeerAddress{1}; });
    EXPECT_EQ(party.join("Sister").failure(), std::nullopt);
    EXPECT_EQ(party.join("Stranger").failure(), Failure::needs_invitation);
    EXPECT_EQ(party.join({.invitation = secret}).failure(), std::nullopt);
}

TEST(Safety, APasswordDoesNoHarmWhereNoneIsAskedFor) {
    Party party(race(2));
    const Guest& guest = party.join("Ann", "sesame");
    EXPECT_EQ(guest.failure(), std::nullopt);
    EXPECT_EQ(guest.client.options().password, "");
}

TEST(Safety, RightPasswordsUseUpNoGuessesAndWrongOnesLockNoMemberOut) {
    Party party(locked());
    const auto from_one_house = [&party](ClientOptions options) -> Guest& {
        Guest& guest = party.invite(std::move(options));
        guest.end.origin = PeerAddress{1};
        party.run(300ms);
        return guest;
    };
    for (int each = 0; each < 7; ++each) {
        EXPECT_TRUE(from_one_house({.password = "sesame"}).is_joined());
    }
    for (int guess = 0; guess < 6; ++guess) {
        from_one_house({.password = "guess"});
    }
    party.guests[0].end.is_cut = true;
    party.run(4s);
    party.guests[0].end.is_cut = false;
    party.run(1s);
    EXPECT_TRUE(party.guests[0].is_joined());
}

TEST(Safety, GuessesAreLimitedForEachAddress) {
    Party party(locked());
    const auto attempt = [&party](const char* password, std::uint32_t origin) {
        Guest& guest = party.invite({.name = "Eve", .password = password});
        guest.end.origin = PeerAddress{origin};
        party.run(300ms);
        return guest.failure();
    };
    for (int guess = 0; guess < 5; ++guess) {
        EXPECT_EQ(attempt("guess", 1), Failure::wrong_password);
    }
    EXPECT_EQ(attempt("guess", 1), Failure::too_many_guesses);
    EXPECT_EQ(attempt("sesame", 1), Failure::too_many_guesses);
    EXPECT_EQ(attempt("sesame", 2), std::nullopt);
    party.run(12s);
    EXPECT_EQ(attempt("sesame", 1), std::nullopt);
}

TEST(Safety, ASeatsTokenNeedsNoPasswordAndItsNameIsNoUseWithoutOne) {
    Party party(locked());
    party.join("Ann", "sesame").is_frozen = true;
    party.run(4s);
    EXPECT_EQ(party.join("Ann").failure(), Failure::wrong_password);
    EXPECT_EQ(party.relaunch(party.guests[0]).client.id(), party.guests[0].client.id());
}

TEST(Safety, APeerThatDoesNotJoinIsDropped) {
    Party party(race(2));
    RawPeer idle(party);
    idle.listen(time_to_join);
    EXPECT_EQ(idle.reason, DisconnectReason::lost);
}

TEST(Safety, OtherRulesOrAnotherProtocolAreRefused) {
    Party party(race(2));
    RawPeer rules(party, {{.version = {protocol_version, rules_version + 1}}});
    RawPeer protocol(party, {{.version = {protocol_version + 1, rules_version}}});
    EXPECT_EQ(rules.reason, DisconnectReason::other_version);
    EXPECT_EQ(protocol.reason, DisconnectReason::other_version);
    EXPECT_THAT(error_for_disconnect(0x007'009'01, {"host"}).value().what(),
                HasSubstr("update this one: it has protocol 7 and rules 9"));
}

TEST(Safety, NothingButAJoinIsTakenFromAStranger) {
    Party party(race(2));
    RawPeer stranger(party);
    stranger.send(encode(Ready{0, 0, true}));
    stranger.listen();
    EXPECT_EQ(stranger.reason, DisconnectReason::protocol_violation);
}

TEST(Safety, AMemberThatBreaksALimitIsDroppedAndTheMatchGoesOn) {
    const std::vector<std::pair<std::string, int>> offences{
        {"", 1},
        {"nonsense", 1},
        {encode(Join{}), 1},
        {encode(TurnInput{.turns = {std::vector<StampedTurn>(max_pending_turns + 1)}}), 1},
        {encode(ChangeSeats{std::vector<SeatRequest>()}), 1},
        {std::string(max_client_message_bytes + 1, '\0'), 1},
        {encode(TurnInput{}), 500},
        {encode(Resync{}), 100}};
    Party party(race(2));
    party.start(2);
    std::deque<RawPeer> peers;
    for (const auto& [bytes, copies] : offences) {
        RawPeer& peer = peers.emplace_back(party);
        peer.join();
        ASSERT_EQ(party.members().size(), 3U);
        for (int copy = 0; copy < copies; ++copy) {
            peer.send(bytes, Delivery::unreliable);
        }
        peer.listen();
        EXPECT_EQ(peer.reason, DisconnectReason::protocol_violation);
    }
    party.finish();
    EXPECT_EQ(party.guests[0].log, party.log);
}

TEST(Safety, AWatcherSteersNothing) {
    Party party(race(2));
    party.start(2);
    RawPeer watcher(party);
    watcher.join();
    watcher.send(encode(TurnInput{{}, 1, 1'000'000, {{{5, Direction::up}}}}));
    watcher.listen(1s);
    EXPECT_TRUE(party.match().recording().entries().empty());
}

TEST(Safety, AClientReadsOneSnapshotInAFrame) {
    const Recording match(snake::Setup{.seats = 2, .players = {"@Ann", "easy"}});
    Party party(race(2));
    Guest& guest = party.join("Ann");
    guest.on_frame = [](const ClientEvents& out) { EXPECT_LE(out.confirmed.size(), 1U); };
    for (int number = 1; number <= 10; ++number) {
        party.transport.send(PeerId{1}, encode(Snapshot{number, {{0}}, match}), Delivery::reliable);
    }
    party.run(1s);
    EXPECT_EQ(guest.log.size(), 10U);
}

TEST(Safety, AClientEndsTheLinkToAServerThatSendsWhatIsNotAllowed) {
    const Recording two_seats(snake::Setup{.seats = 2, .players = {"@Ann", "easy"}});
    for (const std::string& bytes :
         {std::string("nonsense"), encode(Snapshot{1, {{2}}, two_seats}),
          encode(Snapshot{1, {{1}, {1}}, two_seats}),
          encode(Snapshot{1, {{0}}, Recording(snake::Setup{.seats = 2})}),
          encode(
              Snapshot{1, {{0}}, Recording(snake::Setup{.seats = 2, .players = {"Ann", "easy"}})}),
          encode(
              Snapshot{1, {{0}}, Recording(snake::Setup{.seats = 2, .players = {"wasd", "easy"}})}),
          encode(Proposal{0, {{{.step_ms = 0}}}}),
          encode(Roster{{{MemberId{1}, {{"two\nlines"}}}}}), encode(Roster{std::vector<Member>(1)}),
          encode(Roster{std::vector(3, Member{MemberId{1}, std::vector<Person>(3)})}),
          encode(Chunk{true, encode(Chunk{})})}) {
        Party party(race(2));
        const Guest& guest = party.join("Ann");
        party.transport.send(PeerId{1}, bytes, Delivery::reliable);
        party.run(100ms);
        EXPECT_EQ(guest.failure(), Failure::protocol_violation) << bytes;
    }
}

}  // namespace
}  // namespace snake::net
