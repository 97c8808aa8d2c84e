#pragma once

#include "net/client/client.hpp"
#include "net/server/hosting.hpp"
#include "screens/menu_screen.hpp"
#include "screens/versus/match_form.hpp"

namespace snake::screens {

/// Who is in a network game, and what they will play. The host's choices go to the server.
class LobbyMenu final : public MenuScreen {
public:
    /// `hosting` is null for a guest.
    LobbyMenu(Context& shared, net::Client& client, net::Hosting* hosting);

    Next update() override;

private:
    /// The host's choices, as far as they are quick to compare.
    struct Choices {
        std::size_t board = 0;
        Versus versus = Versus::none;
        int bouts = 0;
        int seconds = 0;
        Modes modes;
        std::vector<formats::BotKind> bots;

        bool operator==(const Choices&) const = default;
    };

    ui::Menu build() override;
    ui::MenuItem tile(std::size_t seat);
    ui::MenuItem member_tile(std::size_t seat);
    void change_bot(std::size_t index);
    std::string waiting_for() const;

    net::Client& client_;
    net::Hosting* hosting_;
    std::optional<MatchForm> form_;
    std::vector<formats::BotKind> bots_;
    Choices sent_;
    std::optional<net::MemberId> to_remove_;
    std::string invitation_;
    net::Plan checked_plan_;
    std::size_t checked_people_ = 0;
    bool seats_everyone_ = true;
};

bool is_ready(const net::Client& client);

}  // namespace snake::screens
