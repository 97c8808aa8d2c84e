#include "screens/lobby/lobby.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "match/teams.hpp"
#include "screens/board/seating.hpp"
#include "screens/describe.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::screens {

Lobby::Lobby(Context& shared, bool is_in_charge) : MenuScreen(shared) {
    if (is_in_charge) {
        form.emplace(context);
    }
}

int Lobby::teams() const {
    return match::team_count(settings.match.versus, settings.match.teams);
}

Next Lobby::handle(const ui::Input& input) {
    if (const auto* removed = std::get_if<ui::PadRemoved>(&input)) {
        plan.unplug(removed->pad);
    }
    if (plan.claim_waiting_seat(input)) {
        context.host.play(ui::Sound::eat);
        return Stay{};
    }
    auto applicant = plan.applicant(input);
    if (applicant && std::ranges::count_if(tiles(), &Tile::is_person) < max_seats &&
        plan.people() < max_seats) {
        applicant->team = smallest_team();
        plan.seat(std::move(*applicant), input);
        context.host.play(ui::Sound::eat);
        return Stay{};
    }
    Next next = MenuScreen::handle(input);
    deal_teams();
    return next;
}

Next Lobby::update() {
    deal_teams();
    return Stay{};
}

/// Round and round, whenever their number changes.
void Lobby::deal_teams() {
    const int count = Lobby::teams();
    if (!form || count == 0) {
        return;
    }
    const bool deals_afresh = std::exchange(dealt_teams_, count) != count;
    const auto people = static_cast<std::size_t>(std::ranges::count_if(tiles(), &Tile::is_person));
    for (std::size_t index = 0; index < plan.seats().size(); ++index) {
        const int team = plan.seats()[index].team;
        const std::size_t place = index < plan.people() ? index : index - plan.people() + people;
        if (deals_afresh || team < 1 || team > count) {
            plan.set_team(index, match::team_in_turn(static_cast<int>(place), count));
        }
    }
}

int Lobby::smallest_team() {
    std::vector<int> taken;
    for (const Tile& tile : tiles()) {
        taken.push_back(tile.plate.livery.team.value_or(0));
    }
    return teams() == 0 ? 0 : match::smallest_team(taken, teams());
}

void Lobby::draw(ui::Canvas& canvas) {
    std::vector<ui::Nameplate> plates;
    for (Tile& tile : tiles()) {
        plates.push_back(std::move(tile.plate));
    }
    ui::dress_seats(canvas, plates);
    MenuScreen::draw(canvas);
}

Lobby::Tile Lobby::planned_tile(std::size_t index, ui::Nameplate plate) {
    const bool is_person = is_local(plan.seats().at(index).player);
    return {.plate = std::move(plate),
            .status = plan.waits_for_a_pad(index) ? text["lobby.press_a_button"] : "",
            .hint = text[is_person ? "versus.leave_hint" : "versus.seat_hint"],
            .is_person = is_person,
            .choose = [this, index] { plan.change(index); },
            .move_to = [this, index](int team) { plan.set_team(index, team); }};
}

ui::MenuItem Lobby::seat_item(std::size_t seat, const std::vector<Tile>& taken) {
    ui::MenuItem item{.kind = ui::MenuItem::Kind::tile, .label = text["seat.empty"]};
    if (seat >= taken.size()) {
        item.picture = [can_add = form.has_value()](ui::Canvas& canvas, gfx::Rect area) {
            if (can_add) {
                canvas.icon("icons/plus", area.centre(), 14, canvas.theme().muted_text);
            }
        };
        if (form) {
            item.hint = text["versus.seat_hint"];
            item.activate = [this] { plan.add_bot(smallest_team()); };
        }
        return item;
    }
    const Tile& tile = taken[seat];
    item.label = tile.plate.strength.empty() ? tile.plate.name : tile.plate.strength;
    item.value =
        std::cmp_less(seat, match::most_seats(versus())) ? tile.status : text["lobby.sits_out"];
    item.hint = tile.hint;
    item.on = tile.ticked;
    item.activate = tile.choose;
    item.picture = [seat](ui::Canvas& canvas, gfx::Rect area) {
        ui::draw_seat_snake(canvas, static_cast<int>(seat), area.grown(-canvas.px(2)));
    };
    return item;
}

ui::MenuItem Lobby::team_item(const Tile& tile) const {
    const int team = tile.plate.livery.team.value_or(1);
    if (!tile.move_to) {
        return ui::centred_label(team_name(team, text));
    }
    const auto move_on = [move_to = tile.move_to, next = team % teams() + 1] { move_to(next); };
    return ui::button(team_name(team, text), move_on).with_hint(text["lobby.team_hint"]);
}

/// The seats take the same room whatever the match, so that no rule moves from under the pointer.
void Lobby::add_seats_and_rules(ui::Menu& menu) {
    constexpr std::size_t seats_in_row = 4;
    constexpr float team_height = 22;
    constexpr float team_room = team_height + 5;
    const std::vector<Tile> taken = tiles();
    const bool has_statuses =
        std::ranges::any_of(taken, [](const Tile& tile) { return !tile.status.empty(); });
    const float height = (has_statuses ? 88.F : 78.F) - (teams() > 0 ? team_room : 0);
    const auto shown = std::max<std::size_t>(match::most_seats(versus()), taken.size());
    const std::size_t first_row = menu.rows.size();
    for (std::size_t first = 0; first < max_seats; first += seats_in_row) {
        if (first >= shown) {
            menu.rows.push_back({ui::note(text["lobby.co_op_note"]).with_height(height)});
            break;
        }
        ui::MenuRow seats;
        ui::MenuRow their_teams;
        for (std::size_t seat = first; seat < first + seats_in_row; ++seat) {
            seats.push_back(seat_item(seat, taken).with_height(height));
            their_teams.push_back(seat < taken.size() && teams() > 0
                                      ? team_item(taken[seat]).with_height(team_height)
                                      : ui::label("").with_height(team_height));
        }
        menu.rows.push_back(std::move(seats));
        if (teams() > 0) {
            menu.rows.push_back(std::move(their_teams));
        }
    }
    keep_focus(first_row, menu.rows.size() - first_row);
    if (form) {
        form->add_rows(menu, [this](Next next) { go(std::move(next)); });
    }
}

/// The teams' rows come and go above it.
void Lobby::keep_focus(std::size_t first_seat_row, std::size_t seat_rows) {
    const std::size_t before = std::exchange(seat_rows_, seat_rows).value_or(seat_rows);
    ui::MenuPosition focus = control.position();
    if (before != seat_rows && std::cmp_greater_equal(focus.row, first_seat_row + before)) {
        focus.row = focus.row + seat_rows - before;
        control.focus(focus);
    }
}

ui::MenuItem Lobby::tally_button(const match::Tally& tally) {
    return ui::button(text["tally.title"], [this, &tally] { go(Open{tally_menu(context, tally)}); })
        .with_icon("icons/scores")
        .with_hint(text["tally.hint"]);
}

void Lobby::add_join_hints(ui::Menu& menu) const {
    std::vector<std::string> keys;
    for (const KeySet& set : key_sets) {
        if (!set.shared_key(settings.keys)) {
            keys.push_back(context.key_label(set.keys.front()));
        }
    }
    const std::string hint =
        keys.empty() ? text["versus.join_by_pad"]
                     : text.format("versus.join", fmt::to_string(fmt::join(keys, ", ")));
    for (ui::MenuRow& row : menu.rows) {
        for (ui::MenuItem& item : row) {
            item.hint = item.hint.empty() ? hint : item.hint;
        }
    }
}

}  // namespace snake::screens
