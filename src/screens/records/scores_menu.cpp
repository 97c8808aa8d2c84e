#include "formats/text.hpp"
#include "screens/async_value.hpp"
#include "screens/describe.hpp"
#include "screens/loading.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/play/current_round.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

using ui::Align;

/// What can be done with one finished round.
class StoredRoundMenu final : public MenuScreen {
public:
    StoredRoundMenu(Context& shared, storage::Score score)
        : MenuScreen(shared), score_(std::move(score)) {}

    Next update() override {
        if (auto replay = take_if_found(to_watch_)) {
            return Open{loading_replay(context, std::move(*replay))};
        }
        if (auto replay = take_if_found(to_race_)) {
            return Open{loading_ghost(context, std::move(replay->recording))};
        }
        if (const auto file = take_if_found(exported_)) {
            context.notices.tell(text.format("score.exported", formats::to_utf8(*file)));
        }
        return Stay{};
    }

private:
    ui::Menu build() override {
        const storage::Summary& round = score_.summary;
        storage::Archive& archive = context.archive;
        ui::Menu menu{
            text.format("score.title", round.score, player_name(round.player, text)),
            {
                {ui::button(text["score.watch"],
                            [this, &archive] { to_watch_ = archive.load(score_.id); })
                     .with_hint(text["score.watch_hint"])},
                {ui::button(text["score.race"],
                            [this, &archive] { to_race_ = archive.load(score_.id); })
                     .with_hint(text["score.race_hint"])},
                {ui::button(text["score.export"],
                            [this, &archive] { exported_ = archive.export_replay(score_.id); })
                     .with_hint(text["score.export_hint"])},
            },
            360};
        if (round.setup.seats > 1) {
            menu.rows.erase(menu.rows.begin() + 1);  // A match has no ghost.
        }
        return menu;
    }

    storage::Score score_;
    std::future<std::optional<formats::Replay>> to_watch_;
    std::future<std::optional<formats::Replay>> to_race_;
    std::future<std::optional<std::filesystem::path>> exported_;
};

class ScoresMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    enum class Page : std::uint8_t { best, latest, progress };

    ui::Menu build() override {
        ui::Menu menu{text["scores.title"],
                      {
                          {category_choice()},
                          {page_tab(text["scores.best"], Page::best, page_),
                           page_tab(text["scores.latest"], Page::latest, page_),
                           page_tab(text["scores.progress"], Page::progress, page_)},
                      },
                      500};
        // As tall with one score as with ten, so that the tabs stay under the pointer.
        menu.least_height = 440;
        const storage::ScoreBoard& board = board_.get();
        if (page_ == Page::progress) {
            add_progress(menu, board);
        } else {
            add_table(menu, page_ == Page::best ? board.best : board.latest);
        }
        return menu;
    }

    ui::MenuItem category_choice() {
        std::vector<storage::Category> all = categories_.get();
        if (std::ranges::count(all, context.round->category()) == 0) {
            all.insert(all.begin(), context.round->category());
        }
        std::vector<std::string> names;
        names.reserve(all.size());
        for (const storage::Category& category : all) {
            names.push_back(describe(category, text));
        }
        return ui::choice("", names, std::ranges::find(all, category_) - all.begin(),
                          [this, all](std::size_t option) {
                              category_ = all[option];
                              board_.renew(context.archive.score_board(category_));
                          });
    }

    static std::vector<ui::MenuItem::Cell> columns(const std::array<std::string, 6>& texts) {
        return {{texts[0], 0.4F},
                {texts[1], 2.5F},
                {texts[2], 1, Align::right},
                {texts[3], 1, Align::right},
                {texts[4], 1.1F, Align::right},
                {texts[5], 1.7F, Align::right}};
    }

    void add_table(ui::Menu& menu, const std::vector<storage::Score>& scores) {
        if (scores.empty()) {
            menu.rows.push_back({ui::note(board_.pending() ? "" : text["scores.none"])});
            return;
        }
        menu.rows.push_back(
            {ui::table_row(columns({"", text["scores.name"], text["bar.score"], text["bar.length"],
                                    text["scores.time"], text["scores.date"]}))
                 .with_height(16)});
        for (std::size_t rank = 0; rank < scores.size(); ++rank) {
            const storage::Summary& round = scores[rank].summary;
            menu.rows.push_back(
                {ui::table_row(columns({page_ == Page::best ? std::to_string(rank + 1) : "",
                                        player_name(round.player, text),
                                        std::to_string(round.score), std::to_string(round.length),
                                        describe(round.time), describe(round.date)}),
                               [this, score = scores[rank]] {
                                   go(Open{std::make_unique<StoredRoundMenu>(context, score)});
                               })
                     .with_height(23)});
        }
    }

    void add_progress(ui::Menu& menu, const storage::ScoreBoard& board) {
        if (board.history.empty()) {
            menu.rows.push_back({ui::note(text["scores.none"]).with_height(220)});
        } else {
            menu.rows.push_back(
                {ui::picture(220, [this, &board](ui::Canvas& canvas, gfx::Rect area) {
                    ui::draw_bar_chart(canvas, area, board.history, text["scores.chart"]);
                })});
        }
        const storage::Totals& totals = totals_.get();
        const auto figure = [this](std::string_view key, const std::string& value) {
            return ui::picture(38, [this, key, value](ui::Canvas& canvas, gfx::Rect area) {
                ui::draw_statistic(canvas, area, text[key], value);
            });
        };
        menu.rows.push_back({figure("totals.rounds", std::to_string(totals.rounds)),
                             figure("totals.points", std::to_string(totals.points)),
                             figure("totals.time", describe(totals.time))});
        menu.rows.push_back({figure("totals.wins", std::to_string(totals.wins)),
                             figure("totals.longest", std::to_string(totals.longest_snake)),
                             figure("totals.steps", std::to_string(totals.steps))});
    }

    Page page_ = Page::best;
    storage::Category category_ = context.round->category();
    AsyncValue<storage::ScoreBoard> board_{context.archive.score_board(category_)};
    AsyncValue<std::vector<storage::Category>> categories_{context.archive.categories()};
    AsyncValue<storage::Totals> totals_{context.archive.totals()};
};

}  // namespace

std::unique_ptr<Screen> scores_menu(Context& context) {
    return std::make_unique<ScoresMenu>(context);
}

}  // namespace snake::screens
