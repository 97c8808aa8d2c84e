#include "screens/records/scores_table.hpp"

#include "formats/text.hpp"
#include "match/round_kinds.hpp"
#include "screens/async_value.hpp"
#include "screens/board_picker.hpp"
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
        if (!match::can_be_raced(round.setup)) {
            ways.erase(ways.begin() + 1);
        }
        return {.title = title(),
                .rows = {std::move(ways)},
                .width = 480,
                .emblem = ui::emblems::scores};
    }

    std::string title() const {
        const storage::Summary& round = score_.summary;
        const std::string player = player_name(round.player, text);
        if (storage::ranking_of(round.setup) != storage::Ranking::steps) {
            return text.format("score.title", round.score, player);
        }
        if (round.phase != Phase::won) {
            return dotted({text["score.lost"], player});
        }
        return dotted(
            {text.format(round.setup.rules.puzzle ? "score.moves" : "card.steps", round.steps),
             player});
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

    bool is_puzzle() const { return category_.setup.rules.puzzle; }

    /// Of the three figures that matter under these rules.
    Figures headings() const {
        const std::string& time = text["scores.time"];
        switch (ranking_) {
            case storage::Ranking::time: return {time, text["bar.score"], text["bar.steps"]};
            case storage::Ranking::points: return {text["bar.score"], text["bar.length"], time};
            case storage::Ranking::steps: break;
        }
        if (is_puzzle()) {
            return {text["bar.moves"], par_ ? text["bar.par"] : "", ""};
        }
        return {text["bar.steps"], text[par_ ? "scores.stars" : "bar.length"], time};
    }

    Figures figures_of(const storage::Summary& round) const {
        const bool won = round.phase == Phase::won;
        const std::string score = std::to_string(round.score);
        const std::string length = std::to_string(round.length);
        const std::string steps = std::to_string(round.steps);
        switch (ranking_) {
            case storage::Ranking::time:
                return {won ? describe_precisely(round.time) : "–", score, steps};
            case storage::Ranking::points: return {score, length, describe(round.time)};
            case storage::Ranking::steps: break;
        }
        if (is_puzzle()) {
            return {won ? steps : "–", par_ ? std::to_string(par_->three_stars) : "", ""};
        }
        if (!won) {
            return {"–", par_ ? "–" : length, describe(round.time)};
        }
        return {steps, par_ ? fmt::format("{} / 3", par_->stars_for(round.steps)) : length,
                describe(round.time)};
    }

    const std::string& chart_caption() const {
        if (ranking_ != storage::Ranking::steps) {
            return text["scores.chart"];
        }
        return text[is_puzzle() ? "scores.chart_of_moves" : "scores.chart_of_steps"];
    }

    void add_table(ui::Menu& menu, const std::vector<storage::Score>& scores) {
        menu.rows.push_back(
            {ui::table_row(columns("", text["scores.name"], headings(), text["scores.date"]))
                 .with_height(16)});
        for (std::size_t rank = 0; rank < scores.size(); ++rank) {
            const storage::Summary& round = scores[rank].summary;
            const bool is_ranked = page_ == Page::best && (round.phase == Phase::won ||
                                                           ranking_ != storage::Ranking::steps);
            menu.rows.push_back(
                {ui::table_row(columns(is_ranked ? std::to_string(rank + 1) : "",
                                       player_name(round.player, text), figures_of(round),
                                       describe(round.date)),
                               [this, score = scores[rank]] {
                                   go(Open{std::make_unique<StoredRoundMenu>(context, score)});
                               })
                     .with_icon(is_ranked && rank == 0 ? "icons/crown" : "")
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
                    ui::draw_bar_chart(canvas, area, board.history, chart_caption());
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
    std::optional<formats::Par> par_ = built_in_par(category_.setup);
    BoardPicture picture_{category_.setup};
    AsyncValue<storage::ScoreBoard> board_{context.archive.score_board(category_)};
    AsyncValue<storage::Totals> totals_{context.archive.totals()};
};

}  // namespace

std::unique_ptr<Screen> scores_table(Context& context, storage::Category category) {
    return std::make_unique<ScoresTable>(context, std::move(category));
}

}  // namespace snake::screens
