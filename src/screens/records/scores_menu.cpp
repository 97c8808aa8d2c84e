#include <map>

#include "career/achievements.hpp"
#include "screens/async_value.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/records/scores_table.hpp"
#include "screens/records/scores_tile.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

/// What one tile stands for.
using RuleSets = std::vector<const storage::CategoryResult*>;

/// Each series stands where its last round would.
std::vector<RuleSets> with_series_gathered(const std::vector<storage::CategoryResult>& results) {
    std::vector<RuleSets> entries;
    std::map<Series, std::size_t> places;
    for (const storage::CategoryResult& result : results) {
        const Series series = series_of(result.category.setup);
        const std::size_t place = series == Series::none
                                      ? entries.size()
                                      : places.try_emplace(series, entries.size()).first->second;
        entries.resize(std::max(entries.size(), place + 1));
        entries[place].push_back(&result);
    }
    return entries;
}

/// Rule sets as pages of tiles, under a summary of the career. Only the page in sight is made.
class ScoresOverview final : public MenuScreen {
public:
    explicit ScoresOverview(Context& shared)
        : MenuScreen(shared), title_key_("scores.title"), asked_(shared.archive.overview()) {}

    /// Of one series, which the screen under this one holds.
    ScoresOverview(Context& shared, const RuleSets& series) : MenuScreen(shared) {
        title_key_ = title_key_of(series_of(series.front()->category.setup));
        entries_.reserve(series.size());
        for (const storage::CategoryResult* result : series) {
            entries_.push_back({result});
        }
        show_first_page();
    }

    Next handle(const ui::Input& input) override {
        if (const auto* wheel = std::get_if<ui::Wheel>(&input)) {
            turn_to(std::clamp(page_ + wheel->notches, 0, page_count() - 1));
        }
        return MenuScreen::handle(input);
    }

    Next update() override {
        if (auto results = take_if_ready(asked_)) {
            results_ = std::move(*results);
            entries_ = with_series_gathered(results_);
            show_first_page();
        }
        if (auto counted = context.archive.career(); counted && counted != career_) {
            career_ = std::move(counted);
            turn_to(page_);
        }
        return Stay{};
    }

private:
    static constexpr int columns = 3;
    static constexpr int page_size = 3 * columns;
    static constexpr float tile_height = 102;

    int page_count() const {
        return std::max((static_cast<int>(entries_.size()) + page_size - 1) / page_size, 1);
    }

    std::span<const RuleSets> on_page() const {
        const auto rest = std::span(entries_).subspan(static_cast<std::size_t>(page_) * page_size);
        return rest.first(std::min<std::size_t>(rest.size(), page_size));
    }

    void show_first_page() {
        turn_to(0);
        control.focus({page_count() > 1 ? 2U : 1U, 0});
    }

    void turn_to(int page) {
        page_ = page;
        tiles_.clear();
        for (const RuleSets& entry : on_page()) {
            tiles_.emplace_back(entry, *career_, text);
        }
    }

    ui::Menu build() override {
        ui::Menu menu{.title = text[title_key_],
                      .width = 640,
                      .least_height = 459,  // Nothing moves when the answer comes.
                      .emblem = ui::emblems::scores};
        if (page_count() > 1) {
            menu.header_width = 170;
            menu.rows.push_back({page_turner()});
        }
        menu.rows.push_back(summary());
        if (entries_.empty()) {
            add_invitation(menu);
            return menu;
        }
        std::vector<ui::MenuItem> items;
        items.reserve(page_size);
        for (auto tile = tiles_.begin(); const RuleSets& entry : on_page()) {
            items.push_back(
                (tile++)->item([this, &entry] { open(entry); }).with_height(tile_height));
        }
        items.resize(page_size, ui::blank(tile_height));
        for (ui::MenuItem& item : items) {
            item.least_height = 72;
        }
        menu.add_grid(columns, std::move(items));
        return menu;
    }

    void open(const RuleSets& entry) {
        go(Open{entry.size() > 1 ? std::make_unique<ScoresOverview>(context, entry)
                                 : scores_table(context, entry.front()->category)});
    }

    ui::MenuItem page_turner() {
        const auto turn = [this](int direction) {
            turn_to((page_ + page_count() + direction) % page_count());
        };
        return {.kind = ui::MenuItem::Kind::choice,
                .value = fmt::format("{} / {}", page_ + 1, page_count()),
                .hint = text["scores.pages"],
                .activate = [turn] { turn(1); },
                .adjust = turn};
    }

    ui::MenuRow summary() {
        const auto share = [this](std::string_view icon, std::string_view key, auto some,
                                  auto all) {
            const bool is_counted = context.archive.career() != nullptr;
            return statistic(icon, text[key], is_counted ? fmt::format("{} / {}", some, all) : "–");
        };
        const storage::Totals& totals = totals_.get();
        return {
            share("icons/star", "campaign.title", career_->stars(), career::most_stars),
            share(ui::emblems::medals.icon, "medals.title",
                  career_->squares_with(career::Medal::bronze), career::all_squares.size()),
            share(ui::emblems::achievements.icon, "achievements.title",
                  career::earned_achievements(*career_).size(), career::all_achievements.size())
                .with_weight(1.1F),
            statistic("icons/play", text["totals.played"], std::to_string(totals.rounds)),
            statistic("icons/clock", text["totals.time"], describe(totals.time)).with_weight(1.1F)};
    }

    void add_invitation(ui::Menu& menu) const {
        if (asked_.valid()) {
            return;
        }
        menu.rows.push_back({ui::picture(180, [](ui::Canvas& canvas, gfx::Rect area) {
            const int side = canvas.px(96);
            ui::draw_emblem(canvas, ui::emblems::scores,
                            {area.x, area.bottom() - side, area.width, side},
                            canvas.theme().muted_text);
        })});
        menu.rows.push_back({ui::note(text["scores.none"])});
    }

    std::string_view title_key_;
    std::future<std::vector<storage::CategoryResult>> asked_;
    AsyncValue<storage::Totals> totals_{context.archive.totals()};
    std::shared_ptr<const career::Career> career_ = context.career();
    std::vector<storage::CategoryResult> results_;
    std::vector<RuleSets> entries_;
    int page_ = 0;
    std::vector<ScoresTile> tiles_;
};

}  // namespace

std::unique_ptr<Screen> scores_menu(Context& context) {
    return std::make_unique<ScoresOverview>(context);
}

}  // namespace snake::screens
