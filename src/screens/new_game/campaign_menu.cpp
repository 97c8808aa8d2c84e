#include "levels/campaign.hpp"
#include "screens/awaited.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

class CampaignMenu final : public MenuScreen {
public:
    explicit CampaignMenu(Context& shared) : MenuScreen(shared) {
        for (int number = 1; number <= levels::campaign_length; ++number) {
            const formats::Level level = levels::campaign_level(number);
            stages_.push_back({number, level, initial_state(level.setup)});
        }
    }

    Next update() override {
        if (const auto results = arrived(results_)) {
            for (const storage::ChallengeResult& result : *results) {
                take(result);
            }
            const auto next = static_cast<std::size_t>(
                                  std::ranges::find(stages_, 0, &Stage::stars) - stages_.begin()) %
                              stages_.size();
            control.focus({next / columns, next % columns});
        }
        return Stay{};
    }

private:
    static constexpr std::size_t columns = 6;

    struct Stage {
        int number = 0;
        formats::Level level;
        State start;
        std::optional<std::int64_t> best_steps;

        int stars() const { return best_steps ? level.par->stars_for(*best_steps) : 0; }
    };

    void take(const storage::ChallengeResult& result) {
        const auto number = levels::campaign_number(result.challenge);
        if (number && result.steps_to_win) {
            auto& best = stages_.at(*number - 1).best_steps;
            best = std::min(best.value_or(*result.steps_to_win), *result.steps_to_win);
        }
    }

    ui::Menu build() override {
        ui::Menu menu{.width = 590};
        int stars = 0;
        for (const Stage& stage : stages_) {
            menu.add_to_grid(columns, tile(stage));
            stars += stage.stars();
        }
        menu.title = text.format("campaign.heading", stars, 3 * levels::campaign_length);
        menu.rows.push_back({ui::toggle(text["campaign.endless"], endless_)
                                 .with_hint(text["campaign.endless_hint"])
                                 .with_height(28)});
        return menu;
    }

    ui::MenuItem tile(const Stage& stage) {
        const Setup& setup = stage.level.setup;
        return {
            .kind = ui::MenuItem::Kind::tile,
            .label = std::to_string(stage.number),
            .hint = dotted(
                {level_title(setup, text),
                 text.format("campaign.goal", setup.rules.target, stage.level.par->three_stars),
                 stage.best_steps ? text.format("campaign.best", *stage.best_steps) : ""}),
            .activate = [this, &stage] { play(stage.level); },
            .picture = [&stage](ui::Canvas& canvas,
                                gfx::Rect area) { ui::draw_thumbnail(canvas, stage.start, area); },
            .stars = stage.stars(),
            .height = 74,
        };
    }

    void play(const formats::Level& level) {
        go(NewRound{endless_ ? choice_of({levels::endless(level.setup)}, settings.modes)
                             : choice_of(level, {})});
    }

    std::vector<Stage> stages_;
    std::future<std::vector<storage::ChallengeResult>> results_ = context.archive.challenges();
    bool endless_ = false;
};

}  // namespace

std::unique_ptr<Screen> campaign_menu(Context& context) {
    return std::make_unique<CampaignMenu>(context);
}

}  // namespace snake::screens
