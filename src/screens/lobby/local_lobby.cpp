#include <algorithm>
#include <utility>

#include "match/round_kinds.hpp"
#include "match/teams.hpp"
#include "screens/board/seating.hpp"
#include "screens/lobby/lobby.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class LocalLobby final : public Lobby {
public:
    explicit LocalLobby(Context& shared) : Lobby(shared, true) {}

private:
    std::vector<formats::Player> players() const {
        std::vector<formats::Player> all(plan.seats().size());
        std::ranges::transform(plan.seats(), all.begin(), &SeatPlan::Seat::player);
        return all;
    }

    std::vector<Tile> tiles() override {
        std::vector<Tile> taken;
        for (ui::Nameplate& plate : nameplates(players(), context)) {
            if (teams() > 0) {
                plate.livery.team = std::clamp(plan.seats()[taken.size()].team, 1, teams());
            }
            taken.push_back(planned_tile(taken.size(), std::move(plate)));
        }
        return taken;
    }

    ui::Menu build() override {
        ui::Menu menu{.title = text["versus.title"],
                      .rows = {{online("host", ui::emblems::host, opens(host_menu)),
                                online("join", ui::emblems::join, opens(join_menu))}},
                      .width = 560,
                      .emblem = ui::emblems::versus,
                      .header_width = 260};
        add_seats_and_rules(menu);
        ui::MenuRow& buttons = menu.rows.emplace_back();
        if (can_rejoin_) {
            buttons.push_back(ui::button(text["online.rejoin"], [this] { rejoin(); })
                                  .with_icon("icons/join")
                                  .with_hint(text["online.rejoin_hint"])
                                  .with_weight(0.6F)
                                  .focused_first());
        }
        if (!context.tally.rows.empty()) {
            buttons.push_back(tally_button(context.tally).with_weight(0.5F));
        }
        buttons.push_back(ui::button(text["common.play"], [this] { start(); })
                              .with_icon("icons/play")
                              .with_height(40)
                              .as_primary());
        buttons.back().has_first_focus = !can_rejoin_;
        add_join_hints(menu);
        return menu;
    }

    ui::MenuItem online(const std::string& section, ui::Emblem emblem,
                        ui::MenuItem::Act open) const {
        ui::MenuItem button = ui::button(text[section + ".title"], std::move(open));
        button.emblem = emblem;
        return std::move(button).with_hint(text[section + ".hint"]);
    }

    void rejoin() {
        if (auto game = rejoined_game(context)) {
            go(Switch{std::move(game)});
        }
        can_rejoin_ = false;
    }

    void start() {
        std::vector<formats::Player> seated = players();
        seated.resize(std::min<std::size_t>(seated.size(), match::most_seats(versus())));
        std::vector<int> their_teams;
        for (std::size_t seat = 0; teams() > 0 && seat < seated.size(); ++seat) {
            their_teams.push_back(plan.seats()[seat].team);
        }
        if (seated.size() < 2 || match::is_one_team(their_teams)) {
            context.notices.confirm(text[seated.size() < 2 ? "versus.too_few" : "lobby.one_team"]);
            return;
        }
        context.attempt(formats::Trouble::match_refused, [&] {
            RoundChoice choice{.setup = form->setup(), .pads = context.seated_pads};
            formats::seat_players(choice.setup, seated);
            choice.setup.teams = their_teams;
            choice.setup.rules.food = match::food_for(choice.setup.seats, choice.setup.rules.food);
            initial_state(choice.setup);
            play(std::move(choice));
        });
    }

    bool can_rejoin_ = has_a_ticket(context);
};

}  // namespace

std::unique_ptr<Screen> versus_menu(Context& context) {
    return std::make_unique<LocalLobby>(context);
}

}  // namespace snake::screens
