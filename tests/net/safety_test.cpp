#include <gmock/gmock.h>

#include "net/party.hpp"
#include "net/protocol.hpp"

namespace snake::net {
namespace {

ServerOptions locked() {
    ServerOptions options = race(2, 60);
    options.password = "sesame";
    return options;
}

/// A peer that sends whatever the test says.
class RawPeer {
public:
    explicit RawPeer(Party& party, std::uint32_t word = to_word())
        : party_(party), end_(party.now, &party.end, 99), peer_(end_.connect(word).value()) {
        listen();
    }

    Secret nonce{};
    std::optional<DisconnectReason> reason;

    void send(std::string_view bytes) { end_.send(peer_, bytes, Delivery::reliable); }

    void join(std::string_view password = {}) {
        send(encode(Join{"Raw", password_proof(password, nonce)}));
        listen();
    }

    void listen(Duration time = 50ms) {
        party_.run(time);
        while (const auto event = end_.receive()) {
            const auto report = decode_server_message(event->bytes);
            if (event->kind == TransportEvent::Kind::closed) {
                reason = reason_in(event->word);
            } else if (report && std::holds_alternative<PasswordChallenge>(*report)) {
                nonce = std::get<PasswordChallenge>(*report).nonce;
            }
        }
    }

private:
    Party& party_;
    FakeEnd end_;
    PeerId peer_;
};

TEST(Safety, AProofIsGoodForOneConnectionOnly) {
    Party party(locked());
    RawPeer first(party);
    RawPeer second(party);
    first.join("sesame");
    second.nonce = first.nonce;
    second.join("sesame");
    EXPECT_EQ(first.reason, std::nullopt);
    EXPECT_EQ(second.reason, DisconnectReason::wrong_password);
}

TEST(Safety, GuessesAreLimitedForEachAddress) {
    Party party(locked());
    const auto attempt = [&party](const char* password, std::uint32_t origin) {
        Guest& guest = party.invite("Eve", password);
        guest.end.origin = PeerAddress{origin};
        party.run(200ms);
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

TEST(Safety, ASeatIsNotGivenBackWithoutThePassword) {
    Party party(locked());
    party.join("Ann", "sesame").is_frozen = true;
    party.run(4s);
    EXPECT_EQ(party.join("Ann").failure(), Failure::wrong_password);
}

TEST(Safety, APeerThatDoesNotJoinIsDropped) {
    Party party(locked());
    RawPeer idle(party);
    idle.listen(time_to_join);
    EXPECT_EQ(idle.reason, DisconnectReason::lost);
}

TEST(Safety, OtherRulesOrAnotherProtocolAreRefused) {
    Party party(race(2));
    RawPeer rules(party, to_word({}, {protocol_version, rules_version + 1}));
    RawPeer protocol(party, to_word({}, {protocol_version + 1, rules_version}));
    EXPECT_EQ(rules.reason, DisconnectReason::other_version);
    EXPECT_EQ(protocol.reason, DisconnectReason::other_version);
    EXPECT_THAT(error_for_disconnect(0x007'009'01, {"host"}).value().what(),
                testing::HasSubstr("protocol 7 and rules 9"));
}

TEST(Safety, NothingButAJoinIsTakenFromAStranger) {
    Party party(locked());
    RawPeer stranger(party);
    stranger.send(encode(Ready{0, true}));
    stranger.listen();
    EXPECT_EQ(stranger.reason, DisconnectReason::protocol_violation);
}

TEST(Safety, AMemberThatBreaksALimitIsDroppedAndTheMatchGoesOn) {
    const std::vector<std::pair<std::string, int>> offences{
        {"", 1},
        {"nonsense", 1},
        {encode(Join{}), 1},
        {encode(TurnInput{.turns = std::vector<StampedTurn>(max_pending_turns + 1)}), 1},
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
            peer.send(bytes);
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
    watcher.send(encode(TurnInput{{}, 1, 1'000'000, {{5, Direction::up}}}));
    watcher.listen(1s);
    EXPECT_TRUE(party.match().recording().entries().empty());
}

TEST(Safety, AClientReadsOneSnapshotInAFrame) {
    const Recording match(snake::Setup{.seats = 2, .players = {"@Ann", "easy"}});
    Party party(race(2));
    Guest& guest = party.join("Ann");
    guest.on_frame = [](const ClientEvents& out) { EXPECT_LE(out.confirmed.size(), 1U); };
    for (int number = 1; number <= 10; ++number) {
        party.end.send(PeerId{1}, encode(Snapshot{number, 0, match}), Delivery::reliable);
    }
    party.run(1s);
    EXPECT_EQ(guest.log.size(), 10U);
}

TEST(Safety, AClientEndsTheLinkToAServerThatSendsWhatIsNotAllowed) {
    const Recording two_seats(snake::Setup{.seats = 2, .players = {"@Ann", "easy"}});
    for (const std::string& bytes :
         {std::string("nonsense"), encode(PasswordChallenge{}), encode(Snapshot{1, 2, two_seats}),
          encode(Snapshot{1, 0, Recording(snake::Setup{.seats = 2})}),
          encode(Snapshot{1, 0, Recording(snake::Setup{.seats = 2, .players = {"Ann", "easy"}})}),
          encode(Snapshot{1, 0, Recording(snake::Setup{.seats = 2, .players = {"wasd", "easy"}})}),
          encode(MatchSettings{{{.step_ms = 0}}}), encode(Roster{{{MemberId{1}, "two\nlines"}}}),
          encode(Roster{std::vector<Member>(9)}), encode(Chunk{true, encode(Chunk{})})}) {
        Party party(race(2));
        const Guest& guest = party.join("Ann");
        party.end.send(PeerId{1}, bytes, Delivery::reliable);
        party.run(100ms);
        EXPECT_EQ(guest.failure(), Failure::protocol_violation) << bytes;
    }
}

}  // namespace
}  // namespace snake::net
