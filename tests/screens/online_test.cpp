#include <fstream>
#include <thread>

#include <gmock/gmock.h>

#include "net/server/hosting.hpp"
#include "network/relay.hpp"
#include "screens/player.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using ui::Key;

bool shows(Player& player, const std::string& words) {
    return testing::Matches(Contains(HasSubstr(words)))(player.texts());
}

/// Two games on loopback. The server has a real clock, so these players follow it.
struct Online : testing::Test {
    Player host;
    Player guest;

    template <typename Condition>
    bool eventually(Condition holds) {
        for (const auto start = std::chrono::steady_clock::now();
             std::chrono::steady_clock::now() < start + 40s;) {
            const auto before = std::chrono::steady_clock::now();
            if (holds()) {
                return true;
            }
            std::this_thread::sleep_for(10ms);
            for (Player* player : {&host, &guest}) {
                player->game->update(player->now += std::chrono::duration_cast<Duration>(
                                         std::chrono::steady_clock::now() - before));
            }
        }
        return false;
    }

    bool comes_to_show(Player& player, const std::string& words) {
        return eventually([&] { return shows(player, words); });
    }

    static void type_password(Player& player, const std::string& password) {
        player.click("Password");
        player.send(ui::TextInput{password});
        player.press(Key::enter);
    }

    void open_lobby(const std::function<void(formats::Settings::Match&)>& change = [](auto&) {}) {
        host.settings.match = {.board = "garden", .bouts = 1, .seats = {{LocalPlayer::own_keys}}};
        change(host.settings.match);
        host.open({"versus.title", "host.title"});
        type_password(host, "пароль");
        host.click("Open the lobby");
        ASSERT_TRUE(comes_to_show(host, "Lobby"));
        const std::vector<std::string> texts = host.texts();
        const auto address = std::ranges::find_if(texts, testing::Matches(HasSubstr("127.0.0.1:")));
        ASSERT_NE(address, texts.end());
        host.click(*address);
    }

    void join(const std::string& password) {
        guest.settings.name = "Ada";
        guest.host.clipboard = host.host.clipboard + "\r\n";
        guest.open({"versus.title", "join.title"});
        type_password(guest, password);
        guest.click("Code or address");
        guest.click("Paste");
        guest.click("OK");
    }

    void start_a_match() {
        ASSERT_TRUE(comes_to_show(guest, "Lobby"));
        guest.click("Ready");
        host.click("Ready");
        ASSERT_TRUE(eventually([&] { return guest.game->wants_music(); }));
    }

    static void long_race(formats::Settings::Match& match) {
        match.board = "classic";
        match.versus = Versus::score_race;
    }
};

TEST_F(Online, TwoPlayersGoFromTheLobbyToARematchAndBothKeepTheReplay) {
    open_lobby();
    join("пароль");
    ASSERT_TRUE(comes_to_show(host, "Ada"));
    ASSERT_TRUE(comes_to_show(guest, "Garden"));
    guest.press(Key::enter);
    host.click("Ready");
    ASSERT_TRUE(eventually([&] { return !shows(guest, "Lobby"); }));
    guest.press(Key::escape);
    ASSERT_TRUE(comes_to_show(host, "for a rematch")) << "a menu pauses nobody";
    guest.press(Key::escape);
    ASSERT_TRUE(comes_to_show(guest, "for a rematch"));
    EXPECT_EQ(guest.archive.load(storage::ScoreId{1}).get().value().recording,
              host.archive.load(storage::ScoreId{1}).get().value().recording);

    host.press(Key::p);
    guest.press(Key::p);
    EXPECT_TRUE(eventually([&] { return guest.archive.totals().get().rounds == 2; }));
}

TEST_F(Online, AClickAsksForARematchNoSoonerThanInALocalMatch) {
    open_lobby();
    join("пароль");
    ASSERT_TRUE(comes_to_show(guest, "Garden"));
    guest.press(Key::enter);
    host.click("Ready");
    ASSERT_TRUE(eventually([&] { return guest.game->wants_music(); }));
    ASSERT_TRUE(eventually([&] { return !guest.game->wants_music(); }));
    const Time end = guest.now;
    guest.now += 1100ms;
    guest.send(ui::Click{{4, 470}});
    ASSERT_TRUE(eventually([&] { return guest.now > end + 2s; }));
    EXPECT_TRUE(shows(guest, "rematch: 0 of 2"));
    guest.send(ui::Click{{4, 470}});
    EXPECT_TRUE(comes_to_show(guest, "rematch: 1 of 2"));
}

TEST_F(Online, TheErrorOfAFailedJoinGoesOnceThePlayerIsIn) {
    open_lobby();
    guest.context.notices.warn("Nothing answers", ui::Snag::no_connection);
    join("пароль");
    ASSERT_TRUE(comes_to_show(guest, "Garden"));
    EXPECT_FALSE(shows(guest, "Nothing answers"));
}

TEST_F(Online, ADroppedReplayDoesNotEndTheGameEvenUnderAMenu) {
    open_lobby();
    host.press(Key::escape);
    host.send(ui::FileDrop{SNAKE_SAMPLES "/replay-v1.snakereplay"});
    EXPECT_TRUE(shows(host, host.context.text["online.leave_first"]));
    host.press(Key::escape);
    EXPECT_TRUE(shows(host, "Lobby"));
}

TEST_F(Online, AWrongPasswordIsSaidAndAskedForAgain) {
    open_lobby();
    join("password");
    EXPECT_TRUE(comes_to_show(guest, "is wrong"));
    guest.settle();
    guest.send(ui::TextInput{"пароль"});
    guest.press(Key::enter);
    EXPECT_TRUE(comes_to_show(guest, "Lobby"));
}

TEST_F(Online, CancellingGoesBackToJoinWithThePassword) {
    open_lobby();
    join("пароль");
    guest.click("Cancel");
    EXPECT_TRUE(shows(guest, "Code or address"));
    EXPECT_TRUE(shows(guest, "******"));
}

TEST_F(Online, APasswordIsRememberedForItsOwnGameAndGoesToNoOther) {
    open_lobby();
    join("пароль");
    const net::Hosting other({.bind = {"127.0.0.1", 0},
                              .settings = {{{.versus = Versus::last_alive}}},
                              .password = "пароль"});
    const auto leave_and_join = [this](const std::string& address) {
        ASSERT_TRUE(comes_to_show(guest, "Lobby"));
        guest.open({"online.leave", "versus.title", "join.title"});
        guest.host.clipboard = address;
        guest.send(ui::KeyPress{.key = Key::v, .control = true});
        guest.click("OK");
    };
    leave_and_join(host.host.clipboard);
    leave_and_join("127.0.0.1:" + std::to_string(other.port()));
    EXPECT_TRUE(comes_to_show(guest, "is wrong or missing"));
}

TEST_F(Online, TheHostCanRemoveAPlayer) {
    open_lobby();
    join("пароль");
    ASSERT_TRUE(comes_to_show(host, "Ada"));
    host.click("Ada");
    host.click("Remove?");
    EXPECT_TRUE(comes_to_show(guest, "has removed you"));
}

TEST_F(Online, GuestsAreToldWhenTheHostLeaves) {
    open_lobby();
    join("пароль");
    ASSERT_TRUE(comes_to_show(guest, "Lobby"));
    ASSERT_TRUE(comes_to_show(host, "Ada"));
    host.open({"online.leave", "online.leave_sure"});
    EXPECT_TRUE(comes_to_show(guest, "has gone"));
}

TEST_F(Online, TwoAtEachKeyboardPlayInTheTeamsThatTheHostSetUpAtHome) {
    open_lobby([](formats::Settings::Match& match) {
        long_race(match);
        match.teams = 2;
        match.seats = {{LocalPlayer::own_keys, 2}, {LocalPlayer::ijkl, 2}};
    });
    join("пароль");
    ASSERT_TRUE(comes_to_show(guest, "Lobby"));
    guest.press(Key::w);
    ASSERT_TRUE(comes_to_show(host, "Ada 2"));
    ASSERT_TRUE(comes_to_show(guest, "WASD"));
    start_a_match();
    const auto has_turned = [this](Key key, std::size_t seat) {
        return eventually([&] {
            guest.press(key);
            return host.host.confirmed.snakes.at(seat).heading == Direction::up;
        });
    };
    EXPECT_TRUE(has_turned(Key::w, 3));
    EXPECT_NE(host.host.confirmed.snakes[2].heading, Direction::up);
    EXPECT_TRUE(has_turned(Key::up, 2));
    EXPECT_THAT(host.host.confirmed.contest->teams, testing::ElementsAre(2, 2, 1, 1));
}

TEST_F(Online, TheHostStartsWithoutAnIdleGuestEndsTheMatchAndSeesTheTally) {
    open_lobby([](formats::Settings::Match& match) {
        long_race(match);
        match.seats.push_back({formats::BotKind::hard});
    });
    join("пароль");
    ASSERT_TRUE(comes_to_show(host, "Ada"));
    host.click("Ready");
    ASSERT_TRUE(comes_to_show(host, "Start without Ada"));
    host.click("Start without Ada");
    ASSERT_TRUE(comes_to_show(guest, "You are watching"));
    ASSERT_TRUE(eventually([&] { return host.game->wants_music(); }));
    host.open({"online.end_match"});
    EXPECT_TRUE(comes_to_show(guest, "Ended by the host"));
    host.press(Key::escape);
    host.click("Standings");
    EXPECT_TRUE(comes_to_show(host, "Fang"));
}

TEST_F(Online, AGuestSeesChangedRulesAndTheHostsNameForTheLevelBeforeARematch) {
    std::filesystem::create_directories(host.context.levels_folder);
    std::ofstream(host.context.levels_folder / "draft3.snakelevel")
        << "snakelevel 1\nname: The Moat\nmap:\n>.......\n........\n...##...\n........\n";
    open_lobby();
    join("пароль");
    start_a_match();
    ASSERT_TRUE(comes_to_show(host, "for a rematch"));
    host.press(Key::escape);
    host.click("Board");
    host.click("draft3");
    EXPECT_TRUE(comes_to_show(host, "The Moat"));
    EXPECT_TRUE(comes_to_show(guest, "New rules: The Moat"));
    EXPECT_FALSE(shows(guest, "Rematch"));
}

TEST_F(Online, AGameThatIsClosedMidMatchRejoinsItsSeatWithNoPassword) {
    open_lobby(long_race);
    join("пароль");
    start_a_match();
    guest.relaunch();
    guest.context.passwords.clear();
    ASSERT_TRUE(comes_to_show(host, "Ada (stand-in)"));
    guest.open({"versus.title", "online.rejoin"});
    ASSERT_TRUE(eventually([&] { return guest.game->wants_music(); }));
    EXPECT_TRUE(shows(guest, "You"));
    EXPECT_TRUE(eventually([&] { return !shows(host, "(stand-in)"); }));

    guest.open({"online.leave"});
    guest.click("Versus");
    EXPECT_FALSE(shows(guest, "Rejoin")) << "somebody who leaves gives up the seat";
}

TEST_F(Online, ALostLineIsCountedDownAndThenOffersRejoin) {
    open_lobby(long_race);
    network::Relay line(net::parse_address(host.host.clipboard).value().port, {});
    host.host.clipboard = net::to_string({"127.0.0.1", line.port()});
    join("пароль");
    start_a_match();
    line.set_cut(true);
    ASSERT_TRUE(comes_to_show(guest, "Trying for"));
    for (int second = 0; second < 28; ++second) {
        guest.game->update(guest.now += 1s);
    }
    EXPECT_TRUE(shows(guest, "Trying for 2 s more"));
    ASSERT_TRUE(comes_to_show(guest, "Rejoin"));
    line.set_cut(false);
    guest.press(Key::enter);
    EXPECT_TRUE(eventually([&] { return guest.game->wants_music() && shows(guest, "You"); }));
}

TEST_F(Online, AHostWhoIsReadyRightAfterAChangeStaysReady) {
    open_lobby(
        [](formats::Settings::Match& match) { match.seats.push_back({formats::BotKind::easy}); });
    ASSERT_TRUE(comes_to_show(host, "Computer"));
    host.click("Score race");
    host.click("Ready");
    EXPECT_TRUE(comes_to_show(host, "TIME"));
}

TEST_F(Online, AMatchClosesTheTallyThatAReadyGuestWasReading) {
    open_lobby(long_race);
    join("пароль");
    ASSERT_TRUE(comes_to_show(guest, "Lobby"));
    guest.click("Ready");
    guest.click("Standings");
    host.click("Ready");
    EXPECT_TRUE(eventually([&] { return guest.game->wants_music(); }));
    EXPECT_FALSE(shows(guest, "The evening so far"));
    EXPECT_TRUE(shows(guest, "You"));
}

TEST_F(Online, APastedCodeThatIsCutShortIsNamedAndNeverRemembered) {
    guest.host.clipboard = "Join me! SNAKEJOIN1-7F0000-01BA25";
    guest.open({"versus.title", "join.title"});
    guest.send(ui::KeyPress{.key = Key::v, .control = true});
    EXPECT_TRUE(shows(guest, "cut short"));
    EXPECT_EQ(guest.settings.match.address, "");
}

TEST_F(Online, APortInUseIsSaid) {
    const net::Hosting other(
        {.bind = {"127.0.0.1", 0}, .settings = {{{.versus = Versus::last_alive}}}});
    host.open({"versus.title", "host.title", "host.port"});
    host.send(ui::TextInput{std::to_string(other.port())});
    host.press(Key::enter);
    host.click("Open the lobby");
    EXPECT_TRUE(shows(host, "Another program is using"));
}

}  // namespace
}  // namespace snake::screens
