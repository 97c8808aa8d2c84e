#include <gmock/gmock.h>

#include "net/driver.hpp"

namespace snake::net {
namespace {

bool has_turned(const Recording& recording, int seat) {
    return std::ranges::any_of(recording.entries(), [seat](const Recording::Entry& entry) {
        return entry.turns.by_seat[seat].has_value();
    });
}

void corrupt(const Guest& guest) {
    const_cast<State&>(guest.client.match()->confirmed.state()).snakes[1].score += 10;
}

TEST(Faults, AClientThatDiffersIsPutRightAndLogsNothingWrong) {
    Party party(race(2, 15), bad_weather);
    party.start(2);
    const auto drivers = drive_all(party);
    const Guest& guest = party.guests[0];
    for (int times = 0; times < 5; ++times) {
        party.run(1s);
        corrupt(guest);
        party.run_until([&] { return guest.client.match()->desyncs == 1; });
        party.run_until([&] { return guest.client.match()->desyncs == 0; });
    }
    party.finish();
    EXPECT_EQ(guest.log, party.log);
    EXPECT_EQ(guest.view().state, party.match().state());
}

TEST(Faults, AClientThatAlwaysDiffersGivesUp) {
    Party party(race(2, 60));
    party.start(2);
    Guest& guest = party.guests[0];
    guest.on_frame = [&guest](const ClientEvents&) { corrupt(guest); };
    party.run_until([&] { return guest.failure().has_value(); });
    EXPECT_EQ(guest.failure(), Failure::protocol_violation);
}

TEST(Faults, AClientComesBackByItselfAfterAShortBreak) {
    Party party(race(2));
    party.start(2);
    Guest& guest = party.guests[1];
    const MemberId id = guest.client.id();
    guest.end.is_cut = true;
    party.run(3100ms);
    EXPECT_EQ(guest.client.link(), Client::Link::reconnecting);
    EXPECT_FALSE(party.members()[1].connected);
    guest.end.is_cut = false;
    party.run(1s);
    EXPECT_TRUE(guest.is_joined());
    EXPECT_EQ(guest.client.id(), id);
    party.finish();
    EXPECT_EQ(guest.log, party.log);
}

TEST(Faults, AGameThatWasSuspendedComesBackAndMissesNothing) {
    Party party(race(2, 15));
    party.start(2);
    Guest& guest = party.guests[1];
    guest.is_frozen = true;
    party.run(20s);
    guest.is_frozen = false;
    party.run(1s);
    EXPECT_EQ(guest.log, party.log);
    EXPECT_EQ(guest.finished.size(), 1U);
}

/// Returns whether the server counted the guest as connected throughout.
bool stays_through_a_drag(Party& party, Guest& guest, Duration time) {
    bool stayed = true;
    guest.is_dragged = true;
    party.run_until(
        [&, end = party.now + time] {
            stayed = stayed && party.session().participant(guest.client.id()).member.connected;
            return party.now >= end;
        },
        time + 1s);
    guest.is_dragged = false;
    return stayed;
}

TEST(Faults, APlayerAndASpectatorWhoseFramesStandStillStayAndCatchUp) {
    for (const int dragged : {1, 2}) {
        Party party(race(2, 25, 20), bad_weather);
        party.start(2);
        party.join("late");
        party.run(1s);
        Guest& guest = party.guests[dragged];
        EXPECT_TRUE(stays_through_a_drag(party, guest, 15s));
        party.run(1500ms);
        for (int look = 0; look < 10; ++look) {
            party.run(100ms);
            EXPECT_TRUE(guest.is_joined());
            EXPECT_LE(std::abs(guest.view().state.steps - party.match().state().steps), 10);
        }
        party.finish();
        EXPECT_THAT(guest.log, testing::SizeIs(testing::Gt(1200U)));
        EXPECT_TRUE(std::equal(guest.log.rbegin(), guest.log.rend(), party.log.rbegin()));
    }
}

TEST(Faults, ADragDoesNotChangeHowFarAheadAPlayerRuns) {
    Party party(race(2, 60));
    party.start(2);
    Guest& guest = party.guests[1];
    // Each drag is followed by too few frames to outweigh what was measured during it.
    for (int times = 0; times < 8; ++times) {
        ASSERT_TRUE(stays_through_a_drag(party, guest, 2s));
        party.run(100ms);
    }
    const Duration server_time = party.now - party.match().started_at();
    EXPECT_LT(std::chrono::abs(guest.client.match()->clock.time() - server_time), 200ms);
}

TEST(Faults, AMatchThatBeginsAndEndsDuringADragIsNotMissed) {
    Party party(race(2, 5));
    party.join("0");
    Guest& guest = party.join("1");
    party.make_ready();
    guest.update(party.now);
    EXPECT_TRUE(stays_through_a_drag(party, guest, 40s));
    party.run(1s);
    EXPECT_EQ(guest.log, party.log);
    EXPECT_EQ(guest.finished.size(), 1U);
}

TEST(Faults, ADraggedWindowThatIsKilledIsDropped) {
    Party party(race(2, 60));
    party.start(2);
    ASSERT_TRUE(stays_through_a_drag(party, party.guests[1], 5s));
    party.guests[1].is_frozen = true;
    party.run(3100ms);
    EXPECT_FALSE(party.members()[1].connected);
}

TEST(Faults, WhatIsKeptForAClientThatStandsStillIsBounded) {
    Time now{1h};
    struct Flood final : ClientTransport {
        std::size_t left = 0;
        Delivery delivery{};

        std::optional<PeerId> connect(const Credential& /*credential*/) override { return {}; }
        std::optional<TransportEvent> receive() override {
            if (left == 0) {
                return std::nullopt;
            }
            --left;
            return TransportEvent{.bytes = std::string(max_packet_bytes, 'x'),
                                  .delivery = delivery};
        }
        void send(PeerId /*peer*/, std::string_view /*bytes*/, Delivery /*delivery*/) override {}
        void close(PeerId /*peer*/, std::uint32_t /*word*/) override {}
        void update() override {}
    } flood;
    KeepAlive keep_alive(flood, [&now] { return now; });
    const auto kept_of = [&](std::size_t count, Delivery delivery) {
        flood.left = count;
        flood.delivery = delivery;
        for (int ticks = 0; ticks < 100; ++ticks) {
            now += 1s;
            keep_alive.tick();
        }
        flood.left = 0;
        std::size_t kept = 0;
        while (const auto event = keep_alive.receive()) {
            kept += event->bytes.size();
        }
        return kept;
    };
    EXPECT_EQ(kept_of(1000, Delivery::unreliable), max_packet_bytes);
    EXPECT_THAT(
        kept_of(40'000, Delivery::reliable),
        testing::AllOf(testing::Gt(max_message_bytes), testing::Le(KeepAlive::most_kept_bytes)));
}

TEST(Faults, AComputerSnakeSteersUntilThePlayerIsBack) {
    Party party(race(2, 60));
    party.start(2);
    party.guests[1].is_frozen = true;
    party.run(30s);
    EXPECT_TRUE(has_turned(party.match().recording(), 1));
    const Guest& again = party.relaunch(party.guests[1]);
    const auto entries = party.match().recording().entries().size();
    party.run(3s);
    EXPECT_EQ(again.seat(), 1);
    EXPECT_EQ(party.match().recording().entries().size(), entries);
}

TEST(Faults, WhatAStandInScoresIsMarkedInTheMatchAndTheTally) {
    Party party(race(2, 20));
    party.start(2);
    party.guests[1].is_frozen = true;
    party.run_until([&] { return !party.members()[1].connected; });
    const int own_points = party.match().state().snakes[1].score;
    party.finish();
    const int by_stand_in = party.match().state().snakes[1].score - own_points;
    ASSERT_GT(by_stand_in, 0);
    const Lobby& lobby = party.guests[0].client.lobby();
    EXPECT_EQ(lobby.stand_in_points, (match::StandInPoints{0, by_stand_in}));
    EXPECT_EQ(lobby.tally.rows.at(0).stand_in_points, by_stand_in);
}

TEST(Faults, AfterThirtySecondsThePlaceIsFreeButTheTokenStillFindsItsSeat) {
    Party party(race(2, 60));
    party.start(2);
    const Person before = party.members()[1].people[0];
    party.guests[1].is_frozen = true;
    party.run(34s);
    EXPECT_EQ(party.members().size(), 1U);
    party.join("Cat");
    const Guest& again = party.relaunch(party.guests[1]);
    party.run(1s);
    EXPECT_EQ(again.seat(), 1);
    EXPECT_EQ(again.client.self()->people[0], before);
}

TEST(Faults, ASeatGoesToItsTokenAndNeverToItsName) {
    Party party(race(2, 60), bad_weather);
    party.start(2);
    party.guests[1].is_frozen = true;
    party.run(4s);
    Guest& namesake = party.invite({.name = "1"});
    namesake.end.origin = party.guests[1].end.origin;
    const Guest& forger = party.join({.name = "1", .token = random_secret()});
    party.run(3s);
    EXPECT_EQ(namesake.seat(), std::nullopt);
    EXPECT_EQ(forger.seat(), std::nullopt);
    EXPECT_FALSE(party.members()[1].connected);
}

TEST(Faults, AGameRestartedAtOnceGetsItsSeatButASecondOnItsFolderDoesNot) {
    Party party(race(2, 60), bad_weather);
    party.start(2);
    const Guest& second = party.relaunch(party.guests[0]);
    party.guests[1].is_frozen = true;
    const Guest& again = party.relaunch(party.guests[1]);
    party.run(1s);
    EXPECT_TRUE(party.guests[0].is_joined());
    EXPECT_EQ(second.seat(), std::nullopt);
    EXPECT_EQ(again.seat(), 1);
}

TEST(Faults, AClientTriesForTheWholeThirtySecondsAndCountsThemDown) {
    Party party(race(2, 60), bad_weather);
    party.start(2);
    Guest& guest = party.guests[1];
    EXPECT_EQ(guest.client.time_left_to_return(), std::nullopt);
    guest.end.is_cut = true;
    party.run(29s);
    EXPECT_EQ(std::chrono::round<std::chrono::seconds>(guest.client.time_left_to_return().value()),
              3s);
    guest.end.is_cut = false;
    party.finish();
    EXPECT_EQ(guest.log, party.log);
}

TEST(Faults, SomeoneWhoIsAwayDoesNotBlockARematch) {
    Party party(race(3, 5));
    party.start(3);
    party.guests[2].is_frozen = true;
    party.finish();
    party.make_ready();
    party.run(2s);
    EXPECT_EQ(party.match().number(), 2);
}

TEST(Faults, AGameThatSleptThroughItsMatchStillGetsItsEnd) {
    Party party(race(2));
    party.start(2);
    Guest& sleeper = party.guests[0];
    sleeper.is_frozen = true;
    party.run(40s);
    sleeper.is_frozen = false;
    party.run(4s);
    EXPECT_TRUE(sleeper.is_joined());
    EXPECT_EQ(sleeper.finished.size(), 1U);
}

TEST(Faults, ASilentHostIsNoticedAtOnceAndGivenUpThirtySecondsLater) {
    Party party(race(2), bad_weather);
    party.start(2);
    party.end.is_cut = true;
    const Guest& guest = party.guests[0];
    EXPECT_LT(party.run_until([&] { return guest.client.time_left_to_return().has_value(); }), 3s);
    const Duration tried = party.run_until([&] { return guest.failure().has_value(); }, 40s);
    EXPECT_EQ(std::chrono::round<std::chrono::seconds>(tried), 30s);
    EXPECT_EQ(guest.failure(), Failure::host_gone);
}

TEST(Faults, AnAddressThatDoesNotAnswerIsUnreachable) {
    Party party(race(2));
    party.end.is_cut = true;
    EXPECT_EQ(party.join("Ann").failure(), Failure::unreachable);
}

TEST(Faults, AServerThatWasHeldUpDoesNotRush) {
    Party party(race(2));
    party.start(2);
    party.now += 1500ms;
    party.run(50ms);
    EXPECT_EQ(party.match().state().steps, 2);
    party.finish();
    EXPECT_EQ(party.guests[0].log, party.log);
}

TEST(Faults, ARemovedPlayerWhoMissedTheNewsIsNotLetBack) {
    Party party(race(2));
    party.start(2);
    Guest& guest = party.guests[1];
    guest.end.is_cut = true;
    party.server.remove(guest.client.id());
    guest.end.is_cut = false;
    party.run(4s);
    EXPECT_EQ(guest.failure(), Failure::removed);
    EXPECT_EQ(party.members().size(), 1U);
}

}  // namespace
}  // namespace snake::net
