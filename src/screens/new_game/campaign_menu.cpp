#include "levels/challenges.hpp"
#include "screens/async_value.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "storage/archive/archive.hpp"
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

}  // namespace

std::unique_ptr<Screen> campaign_menu(Context& context) {
    return std::make_unique<CampaignMenu>(context);
}

}  // namespace snake::screens
