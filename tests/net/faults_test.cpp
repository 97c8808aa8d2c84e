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
    FakeEnd server(now, nullptr, 0);
    FakeEnd end(now, &server, 1);
    KeepAlive keep_alive(end, [&now] { return now; });
    const PeerId peer = keep_alive.connect(0).value();
    const auto kept_of = [&](std::size_t count, Delivery delivery) {
        for (std::size_t sent = 1; sent <= count; ++sent) {
            server.send(peer, std::string(max_packet_bytes, 'x'), delivery);
            if (sent % 500 == 0) {
                now += 1s;
                keep_alive.tick();
            }
        }
        while (end.receive()) {
        }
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
    const Guest& again = party.join("1");
    const auto entries = party.match().recording().entries().size();
    party.run(3s);
    EXPECT_EQ(again.view().seat, 1);
    EXPECT_EQ(party.match().recording().entries().size(), entries);
}

TEST(Faults, TheSeatIsLostAfterThirtySeconds) {
    Party party(race(2, 60));
    party.start(2);
    party.guests[1].is_frozen = true;
    party.run(34s);
    const Guest& again = party.join("1");
    party.run(1s);
    EXPECT_EQ(again.view().seat, std::nullopt);
}

TEST(Faults, AGameRestartedAtOnceGetsItsSeatButANamesakeDoesNot) {
    Party party(race(2), bad_weather);
    party.start(2);
    const Guest& namesake = party.join("0");
    party.guests[1].is_frozen = true;
    const Guest& again = party.join("1");
    party.run(1s);
    EXPECT_EQ(namesake.view().seat, std::nullopt);
    EXPECT_EQ(again.view().seat, 1);
}

TEST(Faults, NamesakesWhoRestartGetTheirOwnSeatsAndNumbersBack) {
    for (const char* name : {"Ann", ""}) {
        Party party(race(2, 60));
        party.join(name);
        party.join(name);
        party.start(0);
        const Member second = party.members()[1];
        party.guests[0].is_frozen = party.guests[1].is_frozen = true;
        party.run(4s);
        Guest& again = party.invite(name);
        again.end.origin = party.guests[1].end.origin;
        party.run(1s);
        EXPECT_EQ(again.view().seat, 1);
        EXPECT_EQ(again.client.id(), second.id);
        EXPECT_EQ(party.members()[1].name, second.name);
    }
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

TEST(Faults, AGameThatSleptThroughItsMatchAndItsSeatIsBackInTheLobby) {
    Party party(race(2));
    party.start(2);
    Guest& sleeper = party.guests[0];
    sleeper.is_frozen = true;
    party.run(40s);
    sleeper.is_frozen = false;
    party.run(4s);
    EXPECT_TRUE(sleeper.is_joined());
    EXPECT_FALSE(sleeper.client.view());
}

TEST(Faults, ASilentHostIsGivenUpWithinFiveSeconds) {
    Party party(race(2), bad_weather);
    party.start(2);
    party.end.is_cut = true;
    const Guest& guest = party.guests[0];
    EXPECT_LT(party.run_until([&] { return guest.failure().has_value(); }), 5s);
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
