#include <utility>

#include "career/achievements.hpp"
#include "career/unlocks.hpp"
#include "screens/home_tiles.hpp"
#include "screens/menu_screen.hpp"
#include "screens/own_round.hpp"
#include "screens/screens.hpp"
#include "screens/share/challenge.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

class MainMenu final : public MenuScreen {
public:
    MainMenu(Context& shared, std::optional<gfx::Point> corner)
        : MenuScreen(shared), corner_(corner) {
        tiles_.ask_again();
    }

    Next update() override {
        tiles_.update();
        return Stay{};
    }

private:
    ui::Menu build() override {
        namespace emblems = ui::emblems;
        ui::MenuRow shelf = tiles_.shelf([this](Next next) { go(std::move(next)); });
        shelf.front().has_first_focus = round_.waits;
        return {
            .title = text["menu.title"],
            .rows = {round_buttons(),
                     earned_pages(),
                     {page("levels.title", "levels.hint", emblems::levels, opens(levels_menu)),
                      page("saves.title", "saves.hint", emblems::saves, opens(saves_menu)),
                      page("menu.settings", "menu_hint.settings", emblems::settings,
                           opens(settings_menu)),
                      page("menu.help", "menu_hint.help", emblems::help, opens(help_page)),
                      page("menu.about", "menu_hint.about", emblems::about, opens(about_page)),
                      page("menu.quit", "menu_hint.quit", emblems::quit, [this] { go(Quit{}); })},
                     std::move(shelf)},
            .width = 590,
            .corner = corner_,
            .shelf = round_.waits ? ui::Shelf::standing : ui::Shelf::entering};
    }

    ui::MenuRow earned_pages() {
        namespace emblems = ui::emblems;
        ui::MenuRow row{
            page("scores.title", "scores.hint", emblems::scores, opens(scores_menu)),
            page("achievements.title", "achievements.hint", emblems::achievements,
                 opens(achievements_menu)),
            page("wardrobe.title", "wardrobe.hint", emblems::wardrobe, opens(wardrobe_menu)),
            page("challenge.title", "challenge.hint", emblems::challenge,
                 [this] { go(paste_challenge(context)); })};
        for (ui::MenuItem& item : row) {
            item.height = 56;
            item.value = " ";  // Holds the line until the rounds are counted.
        }
        row[1].weight = 1.2F;
        row[2].weight = 1.1F;
        row[0].value = text["home.all_played"];
        row[3].value = text["challenge.paste"];
        if (const auto career = context.archive.career()) {
            row[1].value = text.format("home.share", career::earned_achievements(*career).size(),
                                       career::all_achievements.size());
            row[2].value = open_garments(*career);
        }
        return row;
    }

    std::string open_garments(const career::Career& career) const {
        const auto open = std::ranges::count_if(career::all_garments, [&](career::Garment each) {
            return settings.unlock_all || career::is_open(career, each);
        });
        return text.format("home.share", open, career::all_garments.size());
    }

    ui::MenuItem page(std::string_view title_key, std::string_view hint_key, ui::Emblem emblem,
                      ui::MenuItem::Act act) const {
        return ui::tile(text[title_key], emblem, std::move(act))
            .with_hint(text[hint_key])
            .with_height(66);
    }

    ui::MenuItem::Act closes_after(const std::function<void()>& command) {
        return [this, &command] {
            command();
            go(Back{});
        };
    }

    ui::MenuRow round_buttons() {
        const bool ended = round_.has_ended;
        ui::MenuRow row{
            ui::button(text[ended ? "card.again" : "menu.resume"], closes_after(round_.resume))
                .with_icon(ended ? "icons/restart" : "icons/play")
                .with_hint(text[ended ? "menu_hint.again" : "menu_hint.resume"])
                .with_height(44)
                .as_primary()};
        if (round_.finish) {
            row.push_back(ui::button(text["menu.finish"], closes_after(round_.finish))
                              .with_icon("icons/tick")
                              .with_hint(text["menu_hint.finish"]));
        }
        if (round_.restart) {
            row.push_back(ui::button(text["menu.restart"], closes_after(round_.restart))
                              .with_icon("icons/restart")
                              .with_hint(text["menu_hint.restart"]));
        }
        return row;
    }

    std::optional<gfx::Point> corner_;
    RoundCommands round_ = context.round->commands();
    HomeTiles& tiles_ = *context.home_tiles;
};

}  // namespace

std::unique_ptr<Screen> main_menu(Context& context, std::optional<gfx::Point> corner) {
    return std::make_unique<MainMenu>(context, corner);
}

}  // namespace snake::screens
