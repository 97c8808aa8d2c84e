#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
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
        focus_on(0);
    }

    Next update() override {
        if (const auto career = context.archive.career();
            career && !std::exchange(is_counted_, true)) {
            const auto& all = career->campaign;
            const auto next = std::ranges::find(all, 0, &career::Career::Level::stars);
            focus_on(static_cast<std::size_t>(next - all.begin()) % all.size());
        }
        return Stay{};
    }

private:
    static constexpr std::size_t columns = 6;

    struct CampaignEntry {
        int number = 0;
        formats::Level level;
        State start;
    };

    void focus_on(std::size_t index) { control.focus({1 + index / columns, index % columns}); }

    ui::Menu build() override {
        ui::Menu menu{
            .title = text.format("campaign.heading", context.career()->stars(), career::most_stars),
            .rows = {{ui::toggle(text["campaign.endless"], endless_)
                          .with_hint(text["campaign.endless_hint"])}},
            .width = 720,
            .emblem = ui::emblems::campaign,
            .header_width = 165};
        std::vector<ui::MenuItem> tiles;
        tiles.reserve(entries_.size());
        for (const CampaignEntry& entry : entries_) {
            tiles.push_back(tile(entry));
        }
        menu.add_grid(columns, std::move(tiles));
        return menu;
    }

    ui::MenuItem tile(const CampaignEntry& entry) {
        const Setup& setup = entry.level.setup;
        const career::Career::Level result = context.career()->campaign.at(entry.number - 1);
        return {
            .kind = ui::MenuItem::Kind::tile,
            .label = text[fmt::format("campaign_name.{}", entry.number)],
            .detail = std::to_string(entry.number),
            .hint = dotted(
                {level_title(setup, text),
                 text.format("campaign.goal", setup.rules.target, entry.level.par->three_stars),
                 result.best_steps ? text.format("campaign.best", *result.best_steps) : ""}),
            .activate = [this, &entry] { choose(entry.level); },
            .picture = [&entry](ui::Canvas& canvas,
                                gfx::Rect area) { ui::draw_thumbnail(canvas, entry.start, area); },
            .stars = result.stars,
            .height = 88,
        };
    }

    void choose(const formats::Level& level) {
        play(endless_ ? choice_of({levels::endless(level.setup)}, settings.modes)
                      : choice_of(level, {}));
    }

    std::vector<CampaignEntry> entries_;
    bool is_counted_ = false;
    bool endless_ = false;
};

}  // namespace

std::unique_ptr<Screen> campaign_menu(Context& context) {
    return std::make_unique<CampaignMenu>(context);
}

}  // namespace snake::screens
