// Several people at a machine, teams, co-op, latecomers, and what the host can do.

#include <gmock/gmock.h>

#include "net/driver.hpp"
#include "snake/contest.hpp"

namespace snake::net {
namespace {

using formats::LocalPlayer;
using testing::ElementsAre;
using testing::IsEmpty;

ClientOptions couple(std::string name) {
    return {.name = std::move(name), .seats = {{LocalPlayer::own_keys}, {LocalPlayer::wasd}}};
}

const Setup& setup_of(const Party& party) {
    return party.match().recording().setup();
}

std::vector<int> teams_in(const Guest& guest) {
    std::vector<int> teams;
    for (const Person& person : guest.client.lobby().people()) {
        teams.push_back(person.team);
    }
    return teams;
}

TEST(Evening, EachPersonAtAMachineSteersTheirOwnSnakeAndNoOther) {
    Party party(race(3), bad_weather);
    party.join("Ann");
    Guest& two = party.join(couple("Bo"));
    party.start(0);
    party.run(500ms);
    EXPECT_THAT(setup_of(party).players, ElementsAre("@Ann", "@Bo", "@Bo 2"));
    EXPECT_FALSE(two.client.press(0, Direction::up));
    EXPECT_TRUE(two.client.press(1, Direction::up));
    EXPECT_TRUE(two.client.press(2, Direction::down));
    party.run(500ms);
    ASSERT_EQ(party.match().recording().entries().size(), 1U);
    EXPECT_EQ(party.match().recording().entries()[0].turns,
              (Turns{{std::nullopt, Direction::up, Direction::down}}));
}

TEST(Evening, PeopleComeAndGoAtAMachineAsFarAsThereIsRoom) {
    Party party(race(2));
    Guest& crowd = party.join({.seats = std::vector(7, SeatRequest{LocalPlayer::pad})});
    const Guest& two = party.join(couple("Bo"));
    EXPECT_EQ(two.client.self()->people.size(), 1U);
    EXPECT_EQ(party.join("Cat").failure(), Failure::full);
    crowd.client.set_seats({{LocalPlayer::pad}});
    party.run(1s);
    EXPECT_EQ(crowd.client.self()->people.size(), 1U);
    EXPECT_EQ(two.client.self()->people.size(), 2U);
}

TEST(Evening, BothAtAMachineGetTheirSeatsBackAfterARelaunch) {
    Party party(race(3, 60));
    party.join("Ann");
    Guest& two = party.join(couple("Bo"));
    party.start(0);
    two.is_frozen = true;
    const Guest& again = party.join({.name = "Bo", .token = two.client.options().token});
    party.run(1s);
    EXPECT_THAT(again.client.match()->prediction.seats(),
                ElementsAre(OwnSeat{1, LocalPlayer::own_keys}, OwnSeat{2, LocalPlayer::wasd}));
}

TEST(Evening, APlayerKeepsTheirColourWhenSomebodyBeforeThemLeaves) {
    Party party(race(2, 1));
    party.start(3);
    EXPECT_THAT(setup_of(party).colours, IsEmpty());
    party.finish();
    party.guests[0].client.leave();
    party.guests[0].is_frozen = true;
    party.make_ready();
    party.run_until([&] { return party.match().number() == 2; });
    EXPECT_THAT(setup_of(party).colours, ElementsAre(1, 2));
}

TEST(Evening, TeamsAreDealtEvenlyAndEachMayChangeOnlyTheirOwn) {
    ServerOptions options = race(2);
    options.settings.teams = 2;
    options.settings.bots = {formats::BotKind::easy};
    Party party(options);
    Guest& ann = party.join("Ann");
    Guest& two = party.join(couple("Bo"));
    party.run(1s);
    EXPECT_THAT(teams_in(ann), ElementsAre(1, 2, 1));
    two.client.choose_team({1, 2});
    ann.client.choose_team({1, 2});
    ann.client.choose_team({0, 3});
    party.run(1s);
    EXPECT_THAT(teams_in(ann), ElementsAre(1, 2, 2));
    party.start(0);
    EXPECT_THAT(setup_of(party).teams, ElementsAre(1, 2, 2, 1));
}

TEST(Evening, CoOpSeatsFourAndEndsWithTheLastLife) {
    ServerOptions options = bouts(2, 1);
    options.settings.setup.rules.versus = Versus::co_op;
    options.settings.setup.rules.lives = 6;
    Party party(options, bad_weather);
    party.start(5);
    party.finish();
    EXPECT_EQ(party.guests[4].seat(), std::nullopt);
    EXPECT_EQ(lives_left(party.match().state()), 0);
    for (const Guest& guest : party.guests) {
        EXPECT_EQ(guest.log, party.log);
    }
}

/// A third comes during the first bout.
Guest& come_late(Party& party) {
    party.start(2);
    party.guests[0].press(Direction::up);
    Guest& late = party.join("Cat");
    party.run_until([&] { return party.match().number() == 2; });
    party.run(1s);
    return late;
}

TEST(Evening, ALatecomerPlaysFromTheNextRoundAndTheOthersKeepTheirWins) {
    ServerOptions options = bouts(2, 3);
    options.settings.bots = {formats::BotKind::hard};
    Party party(options, bad_weather);
    const Guest& late = come_late(party);
    EXPECT_EQ(late.seat(), 2);
    EXPECT_THAT(setup_of(party).players, ElementsAre("@0", "@1", "@Cat", "hard"));
    EXPECT_THAT(setup_of(party).colours, ElementsAre(0, 1, 3, 2));
    EXPECT_EQ(party.match().state().contest->bout, 2);
    EXPECT_THAT(setup_of(party).head_start.wins, ElementsAre(0, 0, 0, 1));
    party.finish();
    EXPECT_EQ(party.guests[0].log, party.log);
    EXPECT_THAT(late.finished, ElementsAre(party.match().recording()));
    EXPECT_THAT(late.client.lobby().tally.rows,
                testing::Each(testing::Field(&match::Tally::Row::matches, 1)));
}

TEST(Evening, SomebodyWhoseGameWasClosedKeepsTheirSeatThroughALatecomersArrival) {
    Party party(bouts(2, 5));
    party.start(2);
    Guest& closed = party.guests[1];
    closed.client.leave();
    closed.is_frozen = true;
    party.join("Cat");
    party.run_until([&] { return party.match().number() == 2; });
    EXPECT_THAT(setup_of(party).players, ElementsAre("@0", "@Cat", "@1"));
    EXPECT_THAT(setup_of(party).head_start.wins, ElementsAre(0, 0, 1));
    const Guest& again = party.relaunch(closed);
    party.run(1s);
    EXPECT_EQ(again.seat(), 2);
}

TEST(Evening, ALatecomerJoinsTheSmallestTeamAndSharesItsWins) {
    ServerOptions options = bouts(2, 3);
    options.settings.teams = 2;
    options.settings.bots = {formats::BotKind::easy};
    options.settings.setup.starts = {{{10, 1}, Direction::right}, {{3, 8}, Direction::right}};
    Party party(options);
    come_late(party);
    const snake::Setup& setup = setup_of(party);
    EXPECT_THAT(setup.teams, ElementsAre(1, 2, 2, 1));
    EXPECT_EQ(setup.head_start.wins[2], setup.head_start.wins[1]);
    EXPECT_EQ(setup.head_start.wins[0] + setup.head_start.wins[1], 1);
}

TEST(Evening, TheHostStartsWithoutAnIdleGuestWhoCanComeInLater) {
    ServerOptions options = bouts(1, 5);
    options.settings.bots = {formats::BotKind::hard};
    Party party(options);
    Guest& host = party.join("Host");
    Guest& idle = party.join("Idle");
    host.client.set_ready(true);
    party.run(20s);
    ASSERT_FALSE(party.session().is_playing());
    party.session().start_without_the_idle();
    party.run_until(
        [&] { return party.session().match() && party.match().state().contest->bout == 2; });
    EXPECT_EQ(idle.seat(), std::nullopt);
    EXPECT_THAT(setup_of(party).colours, ElementsAre(0, 2)) << "the idle guest's is kept free";
    idle.client.set_ready(true);
    party.run_until([&] { return idle.seat().has_value(); });
    EXPECT_EQ(party.match().state().contest->bout, 3);
}

TEST(Evening, TheHostEndsAMatchWhichNobodyWins) {
    Party party(race(2, 600), bad_weather);
    party.start(2);
    party.session().call_off_match();
    party.run(1s);
    for (const Guest& guest : party.guests) {
        EXPECT_EQ(guest.view().state.phase, Phase::over);
        EXPECT_EQ(replay(guest.finished.at(0)), party.match().state());
    }
}

TEST(Evening, NobodyAgreesToRulesThatTheyHaveNotSeen) {
    Party party(race(3), {100ms});
    Guest& guest = party.join("Ann");
    guest.client.set_ready(true);
    party.run(20ms);
    party.session().set_settings(race(3, 99).settings);
    party.run(1s);
    EXPECT_FALSE(party.members()[0].ready);
    guest.client.set_ready(true);
    party.run(1s);
    EXPECT_TRUE(party.members()[0].ready);
}

TEST(Evening, TheTallyAddsUpTheMatchesAndStartsAfreshInAnEmptyRoom) {
    ServerOptions options = bouts(1, 1);
    options.settings.bots = {formats::BotKind::hard};
    Party party(options);
    Guest& ann = party.join("Ann");
    for (int number = 1; number <= 2; ++number) {
        party.start(0);
        party.finish();
    }
    const auto& rows = ann.client.lobby().tally.rows;
    ASSERT_EQ(rows.size(), 2U);
    EXPECT_EQ(std::pair(rows[0].wins, rows[0].matches), std::pair(2, 2));
    EXPECT_EQ(rows[1].player, formats::Player(formats::NamedPlayer{"Ann"}));

    ann.client.leave();
    ann.is_frozen = true;
    EXPECT_THAT(party.join("Bo").client.lobby().tally.rows, IsEmpty());
}

}  // namespace
}  // namespace snake::net
