#include <thread>

#include "net/server/hosting.hpp"
#include "tour/tour.hpp"

namespace snake::test {
namespace {

using namespace std::chrono_literals;

/// A server has a real clock, so the player follows that.
void wait_in_real_time_for(Player& player, const std::string& words) {
    const auto has_words = [&words](const std::string& text) {
        return text.find(words) != std::string::npos;
    };
    auto last = std::chrono::steady_clock::now();
    for (const auto end = last + 60s; std::ranges::none_of(player.texts(), has_words);) {
        std::this_thread::sleep_for(10ms);
        const auto now = std::chrono::steady_clock::now();
        if (now > end) {
            throw std::runtime_error("the screen never showed " + words);
        }
        player.game->update(player.now +=
                            std::chrono::duration_cast<Duration>(now - std::exchange(last, now)));
    }
}

}  // namespace

void hosting(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    const ui::Catalogue& text = player.context.text;
    player.settings.match = {
        .board = "pocket", .bouts = 1, .seats = {{formats::LocalPlayer::own_keys}}};
    hand.open({"versus.title", "host.title"});
    tourist.see("host");
    hand.choose("host.open");
    wait_in_real_time_for(player, text["lobby.title"]);
    hand.choose("seat.empty");
    wait_in_real_time_for(player, text["lobby.computer"]);
    tourist.see("lobby");
    hand.choose("lobby.invite");
    tourist.see("invite");
    hand.back();
    hand.choose("lobby.ready");
    wait_in_real_time_for(player, text["bar.round"]);
    tourist.see("online_match");
    hand.open({});
    tourist.see("online_menu");
    hand.back();
    wait_in_real_time_for(player, text["results.wins"]);
    player.wait(400ms);
    tourist.see("online_results");
    hand.back();
    hand.choose("tally.title");
    tourist.see("tally");
}

void joining(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    const ui::Catalogue& text = player.context.text;
    const net::Hosting server(
        {.bind = {"127.0.0.1", 0},
         .settings = {{{.modes = {Mode::keys, Mode::hedges}, .versus = Versus::last_alive}}},
         .password = "abc"});
    player.settings.match.address = fmt::format("127.0.0.1:{}", server.port());
    hand.open({"versus.title", "join.title"});
    tourist.see("join");
    hand.choose("join.by_address");
    hand.choose("common.ok");
    wait_in_real_time_for(player, text["name_prompt.paste"]);
    tourist.see("password");
    player.wait(9s);
    hand.type("abc");
    hand.choose("common.ok");
    wait_in_real_time_for(player, text["lobby.title"]);
    tourist.see("guest_lobby");
    hand.back();
    hand.choose("online.leave");
    hand.choose("menu.about");
}

}  // namespace snake::test
