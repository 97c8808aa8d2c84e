#include "formats/date.hpp"
#include "levels/challenges.hpp"
#include "screens/async_value.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

class CampaignMenu final : public MenuScreen {
public:
    explicit CampaignMenu(Context& shared) : MenuScreen(shared) {
        for (int number = 1; number <= levels::campaign_length; ++number) {
            const formats::Level level = levels::campaign_level(number);
            entries_.push_back({number, level, initial_state(level.setup)});
        }
    }

    Next update() override {
        if (const auto results = take_if_ready(results_)) {
            for (const storage::ChallengeResult& result : *results) {
                take(result);
            }
            const auto next =
                static_cast<std::size_t>(std::ranges::find(entries_, 0, &CampaignEntry::stars) -
                                         entries_.begin()) %
                entries_.size();
            control.focus({next / columns, next % columns});
        }
        return Stay{};
    }

private:
    static constexpr std::size_t columns = 6;

    struct CampaignEntry {
        int number = 0;
        formats::Level level;
        State start;
        std::optional<std::int64_t> best_steps;

        int stars() const { return best_steps ? level.par->stars_for(*best_steps) : 0; }
    };

    void take(const storage::ChallengeResult& result) {
        const auto number = levels::Challenge::parse(result.challenge).level();
        if (number && result.steps_to_win) {
            auto& best = entries_.at(*number - 1).best_steps;
            best = std::min(best.value_or(*result.steps_to_win), *result.steps_to_win);
        }
    }

    ui::Menu build() override {
        ui::Menu menu{.width = 590};
        int stars = 0;
        for (const CampaignEntry& entry : entries_) {
            menu.add_to_grid(columns, tile(entry));
            stars += entry.stars();
        }
        menu.title = text.format("campaign.heading", stars, 3 * levels::campaign_length);
        menu.rows.push_back({ui::toggle(text["campaign.endless"], endless_)
                                 .with_hint(text["campaign.endless_hint"])
                                 .with_height(28)});
        return menu;
    }

    ui::MenuItem tile(const CampaignEntry& entry) {
        const Setup& setup = entry.level.setup;
        return {
            .kind = ui::MenuItem::Kind::tile,
            .label = std::to_string(entry.number),
            .hint = dotted(
                {level_title(setup, text),
                 text.format("campaign.goal", setup.rules.target, entry.level.par->three_stars),
                 entry.best_steps ? text.format("campaign.best", *entry.best_steps) : ""}),
            .activate = [this, &entry] { choose(entry.level); },
            .picture = [&entry](ui::Canvas& canvas,
                                gfx::Rect area) { ui::draw_thumbnail(canvas, entry.start, area); },
            .stars = entry.stars(),
            .height = 74,
        };
    }

    void choose(const formats::Level& level) {
        play(endless_ ? choice_of({levels::endless(level.setup)}, settings.modes)
                      : choice_of(level, {}));
    }

    std::vector<CampaignEntry> entries_;
    std::future<std::vector<storage::ChallengeResult>> results_ = context.archive.challenges();
    bool endless_ = false;
};

class DailyMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Next update() override {
        if (const levels::Day day = context.today(); std::exchange(today_, day) != day) {
            setup_ = levels::daily_setup(today_);
            start_ = initial_state(setup_);
        }
        return Stay{};
    }

    std::optional<Time> next_change() const override {
        return context.now + (today_ + std::chrono::days(1) - context.host.date());
    }

private:
    struct Record {
        std::optional<storage::ChallengeResult> best;
        int streak = 0;
    };

    Record record() {
        Record found;
        std::set<levels::Day> played;
        for (const storage::ChallengeResult& result : results_.get()) {
            if (const auto day = levels::Challenge::parse(result.challenge).day()) {
                played.insert(*day);
            }
            // An assisted score stands only until there is one without assistance.
            if (result.challenge == setup_.challenge && (!found.best || found.best->assisted)) {
                found.best = result;
            }
        }
        found.streak = levels::streak(played, today_);
        return found;
    }

    ui::Menu build() override {
        const Record so_far = record();
        ui::MenuRow buttons{ui::button(text["daily.play"],
                                       [this] {
                                           play({setup_, true});
                                       })
                                .with_hint(text["daily.play_hint"])
                                .focused_first()};
        if (so_far.best) {
            const std::string line =
                dotted({text.format("daily.result", formats::iso_date(today_), so_far.best->score,
                                    so_far.streak),
                        so_far.best->assisted ? text["describe.assisted"] : ""});
            buttons.push_back(ui::button(text["daily.copy"], [this, line] {
                                  context.host.copy_to_clipboard(line);
                                  context.notices.confirm(text.format("common.copied", line));
                              }).with_hint(line));
        }
        return {level_title(setup_, text),
                {
                    {ui::picture(170,
                                 [this](ui::Canvas& canvas, gfx::Rect area) {
                                     ui::draw_thumbnail(canvas, start_, area);
                                 })},
                    mode_row(),
                    {figure("daily.best", so_far.best ? std::to_string(so_far.best->score) : "–"),
                     figure("daily.streak", std::to_string(so_far.streak))},
                    std::move(buttons),
                },
                420};
    }

    /// The focus on a mode tells what it does.
    ui::MenuRow mode_row() const {
        ui::MenuRow row;
        for (const Mode mode : modes_in(setup_.rules.modes)) {
            row.push_back(ui::button(mode_name(mode, text), [] {})
                              .with_hint(mode_hint(mode, text))
                              .with_height(26));
        }
        return row;
    }

    ui::MenuItem figure(std::string_view key, const std::string& value) {
        return ui::centred_label(text.format("common.labelled", text[key], value)).with_height(28);
    }

    levels::Day today_ = context.today();
    Setup setup_ = levels::daily_setup(today_);
    State start_ = initial_state(setup_);
    AsyncValue<std::vector<storage::ChallengeResult>> results_{context.archive.challenges()};
};

}  // namespace

std::unique_ptr<Screen> campaign_menu(Context& context) {
    return std::make_unique<CampaignMenu>(context);
}

std::unique_ptr<Screen> daily_menu(Context& context) {
    return std::make_unique<DailyMenu>(context);
}

}  // namespace snake::screens
