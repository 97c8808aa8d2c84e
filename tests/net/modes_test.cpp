#include <gmock/gmock.h>

#include "formats/replay/work.hpp"
#include "formats/rule_fields.hpp"
#include "net/driver.hpp"

namespace snake::net {
namespace {

ServerOptions race_with(Modes modes) {
    ServerOptions options = race(3, 6, 40);
    Rules& rules = options.settings.setup.rules;
    rules.board = {14, 12};
    rules.food = 4;
    rules.modes = modes;
    return options;
}

/// Each of `wanted` that does not clash with one before it.
Modes blend_of(auto wanted) {
    Modes modes;
    for (const Mode mode : all_modes) {
        modes.set(mode, wanted());
        modes.set(mode, modes.has(mode) && !clash_in(modes));
    }
    return modes;
}

TEST(NetModes, PlayersAndALatecomerAgreeWithTheServerOnAnyBlend) {
    std::mt19937 random(1);
    for (unsigned blend = 0; blend < 12; ++blend) {
        const Modes modes = blend_of([&] { return blend == 0 || random() % 4 == 0; });
        SCOPED_TRACE(formats::write_modes(modes));
        Party party(race_with(modes), bad_weather);
        party.start(3);
        const auto drivers = drive_all(party);
        party.run(2s);
        const Guest& late = party.join("Late");
        party.finish();
        EXPECT_EQ(late.client.lobby().settings.setup.rules.modes, modes);
        ASSERT_FALSE(late.log.empty());
        EXPECT_TRUE(std::equal(late.log.rbegin(), late.log.rend(), party.log.rbegin()));
        for (int seat = 0; seat < 3; ++seat) {
            EXPECT_EQ(party.guests[seat].log, party.log);
        }
    }
}

TEST(NetModes, TheLongestRaceOfEightFitsASnapshotWithEveryMode) {
    ServerOptions options = race(max_seats, max_race_seconds);
    snake::Setup& setup = options.settings.setup;
    setup.seats = max_seats;
    setup.rules.food = 4;
    setup.rules.modes = blend_of([] { return true; });
    EXPECT_GT(formats::most_steps_within(max_snapshot_work, initial_state(setup)),
              max_race_seconds * 1000 / setup.rules.step_ms);
}

TEST(NetModes, WhatARivalsTurnSetsOffIsAnnouncedThoughItWasNotForeseen) {
    Party party(race_with({Mode::mines, Mode::arrows}), bad_weather);
    party.start(3);
    const auto drivers = drive_all(party);
    EventList announced;
    EventList confirmed;
    Guest& guest = party.guests[0];
    guest.on_frame = [&, drive = guest.on_frame](const ClientEvents& out) {
        announced.insert(announced.end(), out.events.begin(), out.events.end());
        for (const ClientEvents::Step& each : out.confirmed) {
            confirmed.insert(confirmed.end(), each.events.begin(), each.events.end());
        }
        drive(out);
    };
    party.finish();
    EXPECT_TRUE(happened(confirmed, EventKind::passed));
    EXPECT_TRUE(happened(confirmed, EventKind::removed));
    EXPECT_THAT(announced, testing::IsSupersetOf(confirmed));
}

}  // namespace
}  // namespace snake::net
