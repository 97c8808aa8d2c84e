#include "net/lobby.hpp"

#include <gmock/gmock.h>

#include "net/party.hpp"

namespace snake::net {
namespace {

using testing::AllOf;
using testing::Each;
using testing::ElementsAre;
using testing::Field;
using testing::Ge;
using testing::Le;
using testing::Property;

TEST(Lobby, ShowsNamesPingsAndWhoIsReady) {
    Party party(race(3), {20ms});
    Guest& ann = party.join("  Ann\n\xFF");
    Guest& bob = party.join("Борис Борисович Борисов");
    bob.client.set_ready(true);
    party.run(5s);
    const std::vector<Member>& members = ann.client.lobby().members;
    EXPECT_THAT(members, ElementsAre(Property(&Member::name, "Ann \uFFFD"),
                                     Property(&Member::name, "Борис Борисович Бори")));
    EXPECT_THAT(members, ElementsAre(Field(&Member::ready, false), Field(&Member::ready, true)));
    // A client answers in its next frame.
    EXPECT_THAT(members, Each(Field(&Member::ping_ms, AllOf(Ge(40), Le(60)))));
    EXPECT_EQ(ann.client.lobby().players_needed, 3);
}

TEST(Lobby, NamesakesAndTheNamelessAreNumbered) {
    const std::string longest = "Борис Борисович Бори";
    Party party(race(max_seats));
    for (const std::string& name :
         std::vector<std::string>{"Ann", "Ann 2", "Ann", "", "", "", longest, longest}) {
        party.join(name);
    }
    party.make_ready();
    party.run(1s);
    EXPECT_THAT(party.guests[0].view().setup.players,
                ElementsAre("@Ann", "@Ann 2", "@Ann 3", "@", "@2", "@3", "@Борис Борисович Бори",
                            "@Борис Борисович Бо 2"));
}

TEST(Lobby, StartsOnlyWhenEnoughAreInAndAllAreReady) {
    Party party(race(2));
    party.join("Ann").client.set_ready(true);
    party.join("Bob");
    party.run(1s);
    EXPECT_FALSE(party.session().is_playing());
    party.make_ready();
    party.run(1s);
    EXPECT_TRUE(party.session().is_playing());
    EXPECT_TRUE(std::ranges::none_of(party.members(), &Member::ready));
}

TEST(Lobby, SomeoneWhoKeepsEnoughPlayersWaitingIsLeftToWatch) {
    Party party(race(2));
    const Guest& idle = party.join("Idle");
    party.join("Ann").client.set_ready(true);
    party.join("Bob").client.set_ready(true);
    party.run(14s);
    EXPECT_FALSE(party.session().is_playing());
    party.run(3s);
    EXPECT_THAT(idle.view().setup.players, ElementsAre("@Ann", "@Bob"));
    EXPECT_EQ(idle.seat(), std::nullopt);
}

TEST(Lobby, OnePersonNeedsAComputerSnake) {
    Party party(race(1));
    party.join("Ann").client.set_ready(true);
    party.run(1s);
    EXPECT_FALSE(party.session().is_playing());
    party.session().set_settings({race(1).settings.setup, false, {formats::BotKind::easy}});
    EXPECT_FALSE(party.members()[0].ready);
    party.run(1s);
    party.make_ready();
    party.run(1s);
    EXPECT_THAT(party.guests[0].view().setup.players, ElementsAre("@Ann", "easy"));
}

TEST(Lobby, ALargePlanComesWhole) {
    ServerOptions options = race(2);
    MatchSettings& settings = options.settings;
    settings.setup.rules.board = {120, 120};
    settings.setup.level_name = " Große  Halle #1 ";
    for (int cell = 0; cell < 120 * 20; cell += 2) {
        settings.setup.walls.push_back({cell % 120, cell / 120});
    }
    Party party(options, bad_weather);
    EXPECT_EQ(party.join("Ann").client.lobby().settings, validated(settings));
}

TEST(Lobby, GuestsGetTheLevelsScenery) {
    ServerOptions options = race(2);
    options.settings.setup.scenery = Scenery::snow;
    Party party(options);
    EXPECT_EQ(party.join("Ann").client.lobby().settings.setup.scenery, Scenery::snow);
}

TEST(Lobby, APlanThatCannotSeatEveryoneMakesThemUnready) {
    ServerOptions options = race(3);
    options.settings.setup.rules.board = {10, 2};
    Party party(options);
    for (const char* name : {"Ann", "Bob", "Cat"}) {
        party.join(name);
    }
    party.make_ready();
    party.run(1s);
    EXPECT_FALSE(party.session().is_playing());
    EXPECT_TRUE(std::ranges::none_of(party.members(), &Member::ready));
}

TEST(Lobby, ComputerSnakesTakeTheRoomThatIsLeftAndFoodGrowsWithThem) {
    MatchSettings settings{race(2).settings.setup, false, std::vector(8, formats::BotKind::easy)};
    const auto lined_up = [&settings](bool fixed_food = false) {
        return line_up(settings.setup, entrants_for(settings, {{"Ann"}, {"Bob"}}), fixed_food)
            .value();
    };
    EXPECT_EQ(lined_up().seats, 8);
    EXPECT_EQ(lined_up().rules.food, 4);
    EXPECT_EQ(lined_up(true).rules.food, 1);
    settings.setup.rules.food = 2;
    EXPECT_EQ(lined_up().rules.food, 4);
    settings.setup.rules.board.height = 3;
    EXPECT_THAT(lined_up().players, ElementsAre("@Ann", "@Bob", "easy"));
    EXPECT_EQ(lined_up().rules.food, 2);
}

TEST(Lobby, AFixedSeedGivesTheRoundThatSimulateWould) {
    Party party(race(4));
    party.start(4);
    EXPECT_EQ(party.match().state().seed, 7U);
    EXPECT_EQ(party.match().state().food.size(), 1U);
}

TEST(Lobby, FoodThatAFlagAsksForIsNotRaised) {
    ServerOptions options = race(4);
    options.settings.fixed_seed = false;
    options.fixed_food = true;
    Party party(options);
    party.start(4);
    EXPECT_EQ(party.match().state().food.size(), 1U);
}

TEST(Lobby, AFullGameSaysSo) {
    Party party(race(max_seats));
    party.start(max_seats);
    EXPECT_EQ(party.join("Cat").failure(), Failure::full);
}

TEST(Lobby, ALatecomerWatchesKeepsTheReplayAndPlaysTheRematch) {
    Party party(race(2, 3), bad_weather);
    party.start(2);
    Guest& late = party.join("Cat");
    party.run(1s);
    EXPECT_EQ(late.seat(), std::nullopt);
    EXPECT_FALSE(late.press(Direction::up));
    party.finish();
    for (const Guest& guest : party.guests) {
        EXPECT_THAT(guest.finished, ElementsAre(party.match().recording()));
        EXPECT_EQ(guest.view().state, party.match().state());
    }
    party.make_ready();
    party.run(3s);
    EXPECT_EQ(late.seat(), 2);
}

TEST(Lobby, SomeoneWhoComesAfterAMatchIsNotShownIt) {
    Party party(race(2, 1));
    party.start(2);
    party.finish();
    const Guest& late = party.join("Cat");
    party.run(1s);
    EXPECT_FALSE(late.client.view());
}

TEST(Lobby, PlayersWhoAreAlwaysReadyGetEveryStepOfEveryMatch) {
    Party party(race(2, 1), bad_weather);
    party.start(2);
    for (Guest& guest : party.guests) {
        guest.on_frame = [&guest](const ClientEvents&) { guest.client.set_ready(true); };
    }
    party.run_until([&] { return party.match().number() == 3; });
    party.finish();
    EXPECT_EQ(party.guests[0].finished.size(), 3U);
    EXPECT_EQ(party.guests[0].log, party.log);
}

TEST(Lobby, IsDesertedOnceAMatchHasEndedAndAllHaveLeft) {
    Party party(race(2, 2));
    EXPECT_FALSE(party.session().is_deserted());
    party.start(2);
    for (Guest& guest : party.guests) {
        guest.client.leave();
        guest.is_frozen = true;
    }
    party.run(100ms);
    EXPECT_TRUE(party.members().empty());
    EXPECT_FALSE(party.session().is_deserted());
    party.finish();
    EXPECT_TRUE(party.session().is_deserted());
}

}  // namespace
}  // namespace snake::net
