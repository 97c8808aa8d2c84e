#include <algorithm>
#include <utility>
#include <vector>

#include "net/discovery/discovery.hpp"
#include "net/lobby.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/online/online.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

/// Who is in a network game, and what they will play. The host's choices go to the server.
class LobbyMenu final : public MenuScreen {
public:
    LobbyMenu(Context& shared, net::Client& client, net::Hosting* hosting)
        : MenuScreen(shared), client_(client), hosting_(hosting) {
        if (hosting != nullptr) {
            form_.emplace(context);
            const NetworkScope scope = context.host.network_scope();
            const std::vector own = scope.lan ? net::own_addresses() : std::vector<std::string>{};
            invitation_ =
                net::to_string({own.empty() ? "127.0.0.1" : own.front(), hosting->port()});
        }
    }

    Next update() override {
        const std::pair choices{context.match_options, bots_};
        if (hosting_ != nullptr && std::exchange(sent_, choices) != choices) {
            context.attempt(formats::Trouble::match_refused, [&] {
                hosting_->set_settings({form_->setup(), false, bots_});
            });
        }
        const net::Lobby& lobby = client_.lobby();
        if (lobby.members.size() != checked_people_ || lobby.settings != checked_settings_) {
            checked_people_ = lobby.members.size();
            checked_settings_ = lobby.settings;
            seats_everyone_ =
                checked_people_ < 2 ||
                net::line_up(lobby.settings, std::vector<std::string>(checked_people_), 0);
        }
        return Stay{};
    }

    void draw(ui::Canvas& canvas) override {
        const auto& members = client_.lobby().members;
        const auto own = std::ranges::find(members, client_.id(), &net::Member::id);
        canvas.wearer.reset();
        if (own != members.end()) {
            canvas.wearer = static_cast<std::size_t>(own - members.begin());
        }
        MenuScreen::draw(canvas);
    }

private:
    ui::Menu build() override {
        ui::Menu menu{.title = dotted({text["lobby.title"], invitation_}),
                      .width = 560,
                      .emblem = form_ ? ui::emblems::host : ui::emblems::join};
        std::vector<ui::MenuItem> tiles;
        tiles.reserve(max_seats);
        for (std::size_t seat = 0; seat < max_seats; ++seat) {
            tiles.push_back(tile(seat).with_height(76));
        }
        menu.add_grid(seats_in_row, std::move(tiles));
        const bool ready = is_ready(client_);
        ui::MenuRow buttons{
            ui::button(
                text["lobby.ready"], [this, ready] { client_.set_ready(!ready); }, ready)
                .with_icon("icons/play")
                .with_hint(waiting_for())
                .with_height(38)
                .as_primary()
                .focused_first()};
        if (form_) {
            form_->add_rows(menu, [this](Next next) { go(std::move(next)); });
            const auto copy = [this] {
                context.host.copy_to_clipboard(invitation_);
                context.notices.confirm(text.format("common.copied", invitation_));
            };
            buttons.insert(buttons.begin(), ui::button(text["lobby.copy"], copy)
                                                .with_icon("icons/copy")
                                                .with_hint(invitation_));
        } else {
            const Setup& setup = client_.lobby().settings.setup;
            menu.rows.push_back({ui::centred_label(
                dotted({describe_match(setup.rules, text), describe(setup, text)}))});
            add_mode_legend(menu, setup.rules.modes, text);
        }
        menu.rows.push_back(std::move(buttons));
        return menu;
    }

    std::string waiting_for() const {
        const net::Lobby& lobby = client_.lobby();
        if (!seats_everyone_) {
            return text["lobby.no_room"];
        }
        const bool too_few = std::ssize(lobby.members) < lobby.players_needed ||
                             lobby.members.size() + lobby.settings.bots.size() < 2;
        return text[too_few ? "lobby.waiting_for_more" : "lobby.starts_when_ready"];
    }

    ui::MenuItem tile(std::size_t seat) {
        const net::Lobby& lobby = client_.lobby();
        if (seat < lobby.members.size()) {
            return member_tile(seat);
        }
        const std::size_t index = seat - lobby.members.size();
        const std::vector<formats::BotKind>& kinds =
            hosting_ != nullptr ? bots_ : lobby.settings.bots;
        const bool taken = index < kinds.size();
        ui::MenuItem item =
            seat_tile(static_cast<int>(seat), taken ? bot_name(kinds[index], text) : "", text);
        item.value = taken ? text["lobby.computer"] : " ";
        if (hosting_ != nullptr) {
            item.hint = text["versus.seat_hint"];
            item.activate = [this, index] { change_bot(index); };
        } else if (!taken) {
            item.picture = [](ui::Canvas& /*canvas*/, gfx::Rect /*area*/) {
            };  // No "+" for a guest.
        }
        return item;
    }

    ui::MenuItem member_tile(std::size_t seat) {
        const net::Member& member = client_.lobby().members[seat];
        const bool own = member.id == client_.id();
        ui::MenuItem item = seat_tile(
            static_cast<int>(seat), own ? text["seat.you"] : player_name(member.name, text), text);
        item.on = member.ready;
        item.value = member.connected
                         ? dotted({text[member.ready ? "lobby.is_ready" : "lobby.not_ready"],
                                   text.format("unit.ms", member.ping_ms)})
                         : text["lobby.away"];
        if (hosting_ != nullptr && !own) {
            const bool asked = to_remove_ == member.id;
            item.value = asked ? text["lobby.remove"] : item.value;
            item.hint = text["lobby.remove_hint"];
            item.activate = [this, asked, id = member.id] {
                to_remove_ = id;
                if (asked) {
                    hosting_->remove(id);
                }
            };
        }
        return item;
    }

    void change_bot(std::size_t index) {
        if (index >= bots_.size()) {
            bots_.push_back(formats::BotKind::easy);
        } else if (const auto next = stronger_bot(bots_[index])) {
            bots_[index] = *next;
        } else {
            bots_.erase(bots_.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }

    net::Client& client_;
    net::Hosting* hosting_;
    std::optional<MatchForm> form_;
    std::vector<formats::BotKind> bots_;
    std::optional<std::pair<MatchOptions, std::vector<formats::BotKind>>> sent_;
    std::optional<net::MemberId> to_remove_;
    std::string invitation_;
    net::MatchSettings checked_settings_;
    std::size_t checked_people_ = 0;
    bool seats_everyone_ = true;
};

}  // namespace

bool is_ready(const net::Client& client) {
    return std::ranges::any_of(client.lobby().members, [&client](const net::Member& member) {
        return member.id == client.id() && member.ready;
    });
}

std::unique_ptr<Screen> lobby_menu(Context& context, net::Client& client, net::Hosting* hosting) {
    return std::make_unique<LobbyMenu>(context, client, hosting);
}

}  // namespace snake::screens
