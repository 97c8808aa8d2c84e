#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "screens/lobby/match_form.hpp"
#include "screens/lobby/seat_plan.hpp"
#include "screens/menu_screen.hpp"
#include "ui/snake/nameplates.hpp"

namespace snake::screens {

/// Where a match is put together, at this machine alone or over the network. People join with
/// their keys or pads, and whoever is in charge adds computer snakes and chooses the rules.
class Lobby : public MenuScreen {
public:
    Next handle(const ui::Input& input) override;
    Next update() override;
    void draw(ui::Canvas& canvas) override;

protected:
    Lobby(Context& shared, bool is_in_charge);

    struct Tile {
        ui::Nameplate plate;
        std::string status;
        std::string hint;
        bool is_person = true;
        bool ticked = false;
        ui::MenuItem::Act choose;
        std::function<void(int team)> move_to;  ///< Empty if its team is for somebody else to say.
    };

    /// Those that are taken, people first.
    virtual std::vector<Tile> tiles() = 0;

    /// Those of the match to come; a guest's are the host's.
    virtual Versus versus() const { return settings.match.versus; }
    virtual int teams() const;

    /// Of the plan's seat, for whoever is in charge.
    Tile planned_tile(std::size_t index, ui::Nameplate plate);

    /// The seats, and for whoever is in charge the rules.
    void add_seats_and_rules(ui::Menu& menu);

    ui::MenuItem tally_button(const match::Tally& tally);

    /// An item with no hint of its own says how to join.
    void add_join_hints(ui::Menu& menu) const;

    SeatPlan plan{context};
    std::optional<MatchForm> form;  ///< For whoever is in charge.

private:
    ui::MenuItem seat_item(std::size_t seat, const std::vector<Tile>& taken);
    ui::MenuItem team_item(const Tile& tile) const;
    void keep_focus(std::size_t first_seat_row, std::size_t seat_rows);
    int smallest_team();
    void deal_teams();

    std::optional<std::size_t> seat_rows_;
    int dealt_teams_ = Lobby::teams();
};

/// `tally` must outlive it.
std::unique_ptr<Screen> tally_menu(Context& context, const match::Tally& tally);

}  // namespace snake::screens
