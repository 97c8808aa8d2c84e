#include <thread>

#include <gmock/gmock.h>

#include "net/server/hosting.hpp"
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

    void open_lobby() {
        host.context.match_options = {.board = 5, .bouts = 1};
        host.open({"versus.title", "host.title"});
        type_password(host, "пароль");
        host.click("Open the lobby");
        ASSERT_TRUE(comes_to_show(host, "Lobby"));
        host.click("Copy address");
    }

    void join(const std::string& password) {
        guest.settings.name = "Ada";
        guest.host.clipboard = host.host.clipboard + "\r\n";
        guest.open({"versus.title", "join.title"});
        type_password(guest, password);
        guest.click("Join by address");
        guest.click("Paste");
        guest.click("OK");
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
    EXPECT_TRUE(shows(guest, "Join by address"));
    EXPECT_TRUE(shows(guest, "******"));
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
