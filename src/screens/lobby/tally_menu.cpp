#include <algorithm>
#include <utility>

#include "screens/board/seating.hpp"
#include "screens/lobby/lobby.hpp"

namespace snake::screens {
namespace {

class TallyMenu final : public MenuScreen {
public:
    TallyMenu(Context& shared, const match::Tally& tally) : MenuScreen(shared), tally_(tally) {}

private:
    static std::vector<ui::MenuItem::Cell> cells(std::string name, std::string wins,
                                                 std::string matches, std::string points) {
        return {{std::move(name), 2.6F},
                {std::move(wins), 1, ui::Align::right},
                {std::move(matches), 1.1F, ui::Align::right},
                {std::move(points), 1.1F, ui::Align::right}};
    }

    ui::Menu build() override {
        ui::Menu menu{.title = text["tally.heading"], .width = 480, .emblem = ui::emblems::scores};
        if (tally_.rows.empty()) {
            menu.rows.push_back({ui::note(text["tally.empty"])});
        } else {
            menu.rows.push_back({ui::table_row(cells("", text["results.wins"],
                                                     text["tally.matches"], text["results.points"]))
                                     .with_height(18)});
        }
        const bool alone =
            std::ranges::count_if(tally_.rows, is_local, &match::Tally::Row::player) == 1;
        for (const match::Tally::Row& row : tally_.rows) {
            const std::string name = nameplate(row.player, row.number, alone, context).name;
            ui::MenuItem item =
                ui::table_row(cells(name, std::to_string(row.wins), std::to_string(row.matches),
                                    ui::starred(std::to_string(row.points), row.stand_in_points)),
                              [] {});
            if (row.stand_in_points > 0) {
                item.hint = text.format("match.stand_in_points", name, row.stand_in_points);
            }
            menu.rows.push_back({std::move(item).with_height(28)});
        }
        menu.rows.push_back(
            {ui::button(text["common.ok"], [this] { go(Back{}); }).focused_first()});
        return menu;
    }

    const match::Tally& tally_;
};

}  // namespace

std::unique_ptr<Screen> tally_menu(Context& context, const match::Tally& tally) {
    return std::make_unique<TallyMenu>(context, tally);
}

}  // namespace snake::screens
