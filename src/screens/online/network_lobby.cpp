#include <algorithm>
#include <utility>
#include <vector>

#include "match/teams.hpp"
#include "screens/board/seating.hpp"
#include "screens/describe.hpp"
#include "screens/lobby/lobby.hpp"
#include "screens/menu_parts.hpp"
#include "screens/online/online.hpp"

namespace snake::screens {
namespace {

/// The lobby of a network game. What is chosen here goes to the server, and what it shows is the
/// server's answer.
class NetworkLobby final : public Lobby {
public:
    NetworkLobby(Context& shared, net::Client& client, net::Hosting* hosting)
        : Lobby(shared, hosting != nullptr), client_(client), hosting_(hosting) {}

    Next update() override {
        plan.seat_somebody();
        Lobby::update();
        client_.set_seats(seat_requests(plan, hosting_ != nullptr));
        if (hosting_ != nullptr && std::exchange(sent_, settings.match) != settings.match) {
            context.attempt(formats::Trouble::match_refused,
                            [this] { hosting_->set_settings(chosen_settings()); });
        }
        if (ready_for_ != settings.match || has_running_match(client_)) {
            ready_for_.reset();
        }
        const bool was_ready = std::exchange(was_ready_, is_ready(client_));
        if (std::exchange(revision_, client_.settings_revision()) != client_.settings_revision()) {
            checked_people_.reset();
            // The host got ready while their own change was still on its way.
            if (hosting_ != nullptr && ready_for_ == settings.match) {
                client_.set_ready(true);
            }
            if (was_ready && hosting_ == nullptr) {
                context.notices.tell(text["lobby.rules_changed"]);
            }
        }
        if (const auto people = lobby_.people(); std::exchange(checked_people_, people) != people) {
            obstacle_ = obstacle_to_a_match(people);
        }
        return Stay{};
    }

private:
    void set_ready(bool ready) {
        client_.set_ready(ready);
        ready_for_ = ready ? std::optional(settings.match) : std::nullopt;
    }

    net::MatchSettings chosen_settings() const {
        net::MatchSettings chosen{.setup = form->setup(), .teams = Lobby::teams()};
        for (const auto& [player, team] : plan.seats()) {
            if (const auto* kind = std::get_if<formats::BotKind>(&player)) {
                chosen.bots.push_back(*kind);
                chosen.bot_teams.push_back(chosen.teams == 0 ? 0 : team);
            }
        }
        return chosen;
    }

    /// As a key of the catalogue. Empty if there is none.
    std::string_view obstacle_to_a_match(const std::vector<net::Person>& people) const {
        const std::vector<net::Entrant> entrants = net::entrants_for(lobby_.settings, people);
        if (std::ssize(people) < lobby_.players_needed || entrants.size() < 2) {
            return "lobby.waiting_for_more";
        }
        std::vector<int> their_teams(entrants.size());
        std::ranges::transform(entrants, their_teams.begin(), &net::Entrant::team);
        if (match::is_one_team(their_teams)) {
            return "lobby.one_team";
        }
        return net::line_up(lobby_.settings.setup, entrants, false) ? "" : "lobby.no_room";
    }

    Versus versus() const override { return lobby_.settings.setup.rules.versus; }
    int teams() const override { return lobby_.settings.teams; }

    std::vector<Tile> tiles() override {
        std::vector<Tile> taken;
        for (const net::Member& member : lobby_.members) {
            for (int index = 0; index < std::ssize(member.people); ++index) {
                taken.push_back(person_tile(member, index));
            }
        }
        const std::size_t people = taken.size();
        const std::vector<net::Entrant> entrants =
            net::entrants_for(lobby_.settings, lobby_.people());
        for (std::size_t seat = people; seat < entrants.size(); ++seat) {
            ui::Nameplate plate = nameplate(entrants[seat].player, 1, false, context);
            plate.livery = livery_of(entrants[seat].colour.value(), entrants[seat].team);
            const std::size_t planned = plan.people() + seat - people;
            Tile& tile = taken.emplace_back(form && planned < plan.seats().size()
                                                ? planned_tile(planned, std::move(plate))
                                                : Tile{std::move(plate)});
            tile.is_person = false;
            tile.status = text["lobby.computer"];
        }
        return taken;
    }

    static ui::Livery livery_of(int colour, int team) {
        return {colour, team == 0 ? std::nullopt : std::optional(team)};
    }

    Tile person_tile(const net::Member& member, int index) {
        const net::Person& person = member.people[index];
        Tile tile{.plate = {player_name(person.name, text)}, .ticked = member.ready};
        tile.status = member.connected
                          ? dotted({text[member.ready ? "lobby.is_ready" : "lobby.not_ready"],
                                    text.format("unit.ms", member.ping_ms)})
                          : text["lobby.away"];
        if (member.id == client_.id()) {
            make_own(tile, member.people, index);
        } else if (hosting_ != nullptr) {
            const bool asked = to_remove_ == member.id;
            tile.status = asked ? text["lobby.remove"] : tile.status;
            tile.hint = text["lobby.remove_hint"];
            tile.choose = [this, asked, id = member.id] {
                to_remove_ = id;
                if (asked) {
                    hosting_->remove(id);
                }
            };
            tile.move_to = [this, index, id = member.id](int team) {
                hosting_->choose_team(id, {index, team});
            };
        }
        tile.plate.livery = livery_of(person.colour, person.team);
        return tile;
    }

    void make_own(Tile& tile, const std::vector<net::Person>& people, int index) {
        const LocalPlayer controls = people[index].controls;
        const auto number = std::ranges::count(people.begin(), people.begin() + index + 1, controls,
                                               &net::Person::controls);
        tile.plate = nameplate(controls, static_cast<int>(number), people.size() == 1, context);
        const auto planned = plan.index_of(controls, static_cast<int>(number));
        if (planned && people.size() > 1) {
            tile.hint = text["versus.leave_hint"];
            tile.choose = [this, planned] { plan.change(*planned); };
        }
        tile.move_to = [this, index, planned](int team) {
            client_.choose_team({index, team});
            if (planned && form) {
                plan.set_team(*planned, team);
            }
        };
    }

    ui::Menu build() override {
        ui::Menu menu{.title = text["lobby.title"],
                      .rows = {{tally_button(lobby_.tally)}},
                      .width = 560,
                      .emblem = form ? ui::emblems::host : ui::emblems::join,
                      .header_width = form ? 320.F : 120.F};
        if (form) {
            menu.rows.front().insert(menu.rows.front().begin(), address_button());
        }
        add_seats_and_rules(menu);
        if (!form) {
            menu.rows.push_back({ui::centred_label(match_heading(lobby_.settings.setup, text))});
            add_mode_legend(menu, lobby_.settings.setup.rules.modes, text);
        }
        if (const auto words = reconnecting_words(client_, text)) {
            menu.rows.push_back({ui::centred_label(*words)});
        }
        menu.rows.push_back(buttons());
        add_join_hints(menu);
        return menu;
    }

    ui::MenuItem address_button() {
        const std::string address = net::to_string({own_address_, hosting_->port()});
        const auto copy = [this, address] {
            context.host.copy_to_clipboard(address);
            context.notices.confirm(text.format("lobby.copied", address));
        };
        return ui::button(address, copy)
            .with_icon("icons/copy")
            .with_hint(text["lobby.address_hint"])
            .with_weight(1.9F);
    }

    /// Ready comes first, so that it keeps the focus as the others come and go.
    ui::MenuRow buttons() {
        const bool ready = is_ready(client_);
        ui::MenuRow row{ui::button(
                            text["lobby.ready"], [this, ready] { set_ready(!ready); }, ready)
                            .with_icon("icons/play")
                            .with_height(38)
                            .as_primary()
                            .focused_first()};
        if (!obstacle_.empty() || ready) {
            row.front().hint = text[obstacle_.empty() ? "lobby.starts_when_ready" : obstacle_];
        }
        if (hosting_ == nullptr) {
            return row;
        }
        if (obstacle_.empty() && lobby_.members.size() == 1) {
            row.front().hint = text["lobby.nobody_yet"];
        }
        if (const auto label = start_anyway_label(client_, text)) {
            row.push_back(ui::button(*label, [this] {
                              hosting_->start_without_the_idle();
                          }).with_hint(text["lobby.start_anyway_hint"]));
        }
        const bool has_code = hosting_->invitation().has_value();
        row.push_back(ui::button(text[has_code ? "lobby.invitation" : "lobby.invite"],
                                 [this] { go(Open{invite_menu(context, *hosting_)}); })
                          .with_icon("icons/globe")
                          .with_hint(text[has_code ? "invite.open" : "lobby.invite_hint"]));
        return row;
    }

    net::Client& client_;
    const net::Lobby& lobby_ = client_.lobby();
    net::Hosting* hosting_;
    std::string own_address_ = hosting_ != nullptr ? address_in_the_house(context) : "";
    std::optional<formats::Settings::Match> sent_;
    std::optional<formats::Settings::Match> ready_for_;
    std::optional<net::MemberId> to_remove_;
    int revision_ = 0;
    bool was_ready_ = false;
    std::optional<std::vector<net::Person>> checked_people_;
    std::string_view obstacle_;
};

}  // namespace

std::vector<net::SeatRequest> seat_requests(const SeatPlan& plan, bool with_teams) {
    std::vector<net::SeatRequest> requests;
    for (std::size_t index = 0; index < plan.people(); ++index) {
        const auto& [player, team] = plan.seats()[index];
        if (index == 0 || !plan.waits_for_a_pad(index)) {
            requests.push_back({std::get<LocalPlayer>(player), with_teams ? team : 0});
        }
    }
    return requests;
}

bool is_ready(const net::Client& client) {
    return client.self() != nullptr && client.self()->ready;
}

std::unique_ptr<Screen> network_lobby(Context& context, net::Client& client,
                                      net::Hosting* hosting) {
    return std::make_unique<NetworkLobby>(context, client, hosting);
}

}  // namespace snake::screens
