#include "screens/records/scores_table.hpp"

#include "formats/text.hpp"
#include "screens/async_value.hpp"
#include "screens/describe.hpp"
#include "screens/loading.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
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
        const auto way = [this](const std::string& key, std::string_view icon,
                                ui::MenuItem::Act act) {
            return ui::tile(text[key], {}, std::move(act))
                .with_icon(icon)
                .with_hint(text[key + "_hint"]);
        };
        ui::MenuRow ways{way("score.watch", "icons/eye",
                             [this, &archive] { to_watch_ = archive.load(score_.id); }),
                         way("score.race", "icons/ghost",
                             [this, &archive] { to_race_ = archive.load(score_.id); }),
                         way("score.export", "icons/export",
                             [this, &archive] { exported_ = archive.export_replay(score_.id); })};
        if (round.setup.seats > 1) {
            ways.erase(ways.begin() + 1);  // A match has no ghost.
        }
        return {.title = text.format("score.title", round.score, player_name(round.player, text)),
                .rows = {std::move(ways)},
                .width = 480,
                .emblem = ui::emblems::scores};
    }

    storage::Score score_;
    std::future<std::optional<formats::Replay>> to_watch_;
    std::future<std::optional<formats::Replay>> to_race_;
    std::future<std::optional<std::filesystem::path>> exported_;
};

class ScoresTable final : public MenuScreen {
public:
    ScoresTable(Context& shared, storage::Category category)
        : MenuScreen(shared), category_(std::move(category)) {}

private:
    enum class Page : std::uint8_t { best, latest, progress };
    using Figures = std::array<std::string, 3>;

    ui::Menu build() override {
        ui::Menu menu{
            text["scores.title"],
            {
                {{.label = describe(category_, text), .picture = picture_.drawer(), .height = 40}},
                {page_tab(text["scores.best"], "icons/crown", Page::best, page_),
                 page_tab(text["scores.latest"], "icons/clock", Page::latest, page_),
                 page_tab(text["scores.progress"], "icons/rising", Page::progress, page_)},
            },
            540};
        menu.emblem = ui::emblems::scores;
        // As tall with one score as with ten, so that the tabs stay under the pointer.
        menu.least_height = 450;
        const storage::ScoreBoard& board = board_.get();
        if (page_ == Page::progress) {
            add_progress(menu, board);
        } else {
            add_table(menu, page_ == Page::best ? board.best : board.latest);
        }
        return menu;
    }

    static std::vector<ui::MenuItem::Cell> columns(const std::string& rank, const std::string& name,
                                                   const Figures& figures,
                                                   const std::string& date) {
        return {{rank, 0.4F},
                {name, 2.3F},
                {figures[0], 1.2F, Align::right},
                {figures[1], 1, Align::right},
                {figures[2], 1.1F, Align::right},
                {date, 1.7F, Align::right}};
    }

    /// The three of a round's figures that matter under these rules.
    Figures pick(const std::string& score, const std::string& length, const std::string& steps,
                 const std::string& time) const {
        switch (ranking_) {
            case storage::Ranking::time: return {time, score, steps};
            case storage::Ranking::steps: return {score, steps, time};
            default: return {score, length, time};
        }
    }

    Figures figures_of(const storage::Summary& round) const {
        std::string time = describe(round.time);
        if (ranking_ == storage::Ranking::time) {
            time = round.phase == Phase::won ? describe_precisely(round.time) : "–";
        }
        return pick(std::to_string(round.score), std::to_string(round.length),
                    std::to_string(round.steps), time);
    }

    void add_table(ui::Menu& menu, const std::vector<storage::Score>& scores) {
        menu.rows.push_back({ui::table_row(columns("", text["scores.name"],
                                                   pick(text["bar.score"], text["bar.length"],
                                                        text["bar.steps"], text["scores.time"]),
                                                   text["scores.date"]))
                                 .with_height(16)});
        for (std::size_t rank = 0; rank < scores.size(); ++rank) {
            const storage::Summary& round = scores[rank].summary;
            menu.rows.push_back(
                {ui::table_row(columns(page_ == Page::best ? std::to_string(rank + 1) : "",
                                       player_name(round.player, text), figures_of(round),
                                       describe(round.date)),
                               [this, score = scores[rank]] {
                                   go(Open{std::make_unique<StoredRoundMenu>(context, score)});
                               })
                     .with_icon(page_ == Page::best && rank == 0 ? "icons/crown" : "")
                     .with_height(24)});
        }
        constexpr std::size_t places = 10;
        menu.rows.insert(menu.rows.end(), places - std::min(scores.size(), places),
                         {ui::blank(24)});
    }

    void add_progress(ui::Menu& menu, const storage::ScoreBoard& board) {
        if (board.history.empty()) {
            menu.rows.push_back({ui::blank(220)});
        } else {
            menu.rows.push_back(
                {ui::picture(220, [this, &board](ui::Canvas& canvas, gfx::Rect area) {
                    ui::draw_bar_chart(canvas, area, board.history, text["scores.chart"]);
                })});
        }
        const storage::Totals& totals = totals_.get();
        const auto figure = [this](std::string_view icon, std::string_view key,
                                   std::int64_t value) {
            return statistic(icon, text[key], std::to_string(value));
        };
        menu.rows.push_back({figure("icons/play", "totals.rounds", totals.rounds),
                             figure("icons/star", "totals.points", totals.points),
                             statistic("icons/clock", text["totals.time"], describe(totals.time))});
        menu.rows.push_back({figure("icons/scores", "totals.wins", totals.wins),
                             figure("icons/new_game", "totals.longest", totals.longest_snake),
                             figure("icons/size_medium", "totals.steps", totals.steps)});
    }

    Page page_ = Page::best;
    storage::Category category_;
    storage::Ranking ranking_ = storage::ranking_of(category_.setup);
    BoardPicture picture_{category_.setup};
    AsyncValue<storage::ScoreBoard> board_{context.archive.score_board(category_)};
    AsyncValue<storage::Totals> totals_{context.archive.totals()};
};

}  // namespace

std::unique_ptr<Screen> scores_table(Context& context, storage::Category category) {
    return std::make_unique<ScoresTable>(context, std::move(category));
}

}  // namespace snake::screens
