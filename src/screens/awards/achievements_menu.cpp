#include <algorithm>
#include <array>

#include "screens/awards/achievement_round.hpp"
#include "screens/awards/achievement_view.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

using career::Achievement;
using career::achievements_in_a_family;

constexpr auto achievement_families =
    std::to_array<std::string_view>({"steering", "daring", "speed", "modes", "contests"});
static_assert(achievement_families.size() * achievements_in_a_family ==
              career::all_achievements.size());

constexpr formats::Names<career::Terms, 9> terms_names{{"any_round", "open_field", "race_course",
                                                        "time_trial", "any_match", "full_match",
                                                        "campaign", "medals", "daily"}};

class AchievementsMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    /// After the count in the header, and the exhibit.
    static constexpr std::size_t first_family_row = 2;

    ui::Menu build() override {
        refresh();
        ui::MenuItem exhibit = ui::picture(
            104, [this](ui::Canvas& canvas, gfx::Rect area) { draw_exhibit(canvas, area); });
        exhibit.least_height = 92;
        const auto count = [this](ui::Canvas& canvas, gfx::Rect area) { draw_count(canvas, area); };
        ui::Menu menu{.title = text["achievements.title"],
                      .rows = {{ui::picture(0, count)}, {std::move(exhibit)}},
                      .width = 660,
                      .emblem = ui::emblems::achievements,
                      .header_width = 190};
        for (std::size_t index = 0; const Achievement achievement : career::all_achievements) {
            if (index % achievements_in_a_family == 0) {
                menu.rows.push_back({family_heading(index / achievements_in_a_family)});
            }
            menu.rows.back().push_back(badge(achievement));
            ++index;
        }
        return menu;
    }

    /// Some achievements take a walk through the whole career, so not in every frame.
    void refresh() {
        auto latest = context.career();
        if (latest != career_) {
            career_ = std::move(latest);
            for (const Achievement achievement : career::all_achievements) {
                headways_[achievement] = career::headway(*career_, achievement);
            }
        }
    }

    ui::MenuItem family_heading(std::size_t family) const {
        const std::string& name =
            text[fmt::format("achievement_family.{}", achievement_families.at(family))];
        const auto draw = [&name](ui::Canvas& canvas, gfx::Rect area) {
            ui::draw_fitted(canvas, name, area, {canvas.px(13), canvas.theme().muted_text});
        };
        return ui::picture(0, draw).with_weight(1.3F);
    }

    ui::MenuItem badge(Achievement achievement) {
        ui::MenuItem item =
            ui::picture(58, [this, achievement](ui::Canvas& canvas, gfx::Rect area) {
                area.height -= canvas.px(2);
                draw_achievement(canvas, achievement, headways_[achievement],
                                 area.grown(-canvas.px(2)));
            });
        item.least_height = 38;
        item.activate = [this, achievement] { go(try_for(achievement, context)); };
        item.has_first_focus = !headways_[achievement].is_earned();
        return item;
    }

    Achievement focused() const {
        const ui::MenuPosition focus = control.position();
        const std::size_t family = std::max(focus.row, first_family_row) - first_family_row;
        const std::size_t place = std::max<std::size_t>(focus.column, 1) - 1;
        return career::all_achievements.at(family * achievements_in_a_family + place);
    }

    void draw_count(ui::Canvas& canvas, gfx::Rect area) const {
        const auto earned =
            static_cast<int>(std::ranges::count_if(headways_.values, &career::Headway::is_earned));
        const auto all = static_cast<int>(headways_.values.size());
        draw_measure(canvas, {{earned}, all}, text.format("achievements.share", earned, all), area);
    }

    /// A bar with its words after it, in the middle of `row`.
    static void draw_measure(ui::Canvas& canvas, const career::Headway& headway,
                             const std::string& words, gfx::Rect row) {
        const int width = canvas.text(words, {row.right(), row.centre().y},
                                      {canvas.px(13), canvas.theme().text}, ui::Align::right);
        draw_headway_bar(
            canvas, headway,
            {row.x, row.centre().y - canvas.px(4), row.width - width - canvas.px(8), canvas.px(8)});
    }

    void draw_exhibit(ui::Canvas& canvas, gfx::Rect area) const {
        const Achievement achievement = focused();
        const career::Headway& headway = headways_[achievement];
        const ui::Theme& theme = canvas.theme();
        ui::draw_well(canvas, area);
        const gfx::Rect inner = area.grown(-canvas.px(6));
        const int side = inner.height;
        // Its progress is told beside it.
        draw_achievement(canvas, achievement, headway.is_earned() ? headway : career::Headway{},
                         {inner.x, inner.y, side, side});

        const int left = inner.x + side + canvas.px(10);
        const int width = inner.right() - canvas.px(4) - left;
        const int measure_width = width * 9 / 20;
        const gfx::Rect top{left, inner.y, width - measure_width - canvas.px(8), canvas.px(24)};
        ui::draw_fitted(canvas, achievement_name(achievement, text), top,
                        {canvas.px(19), theme.accent});
        draw_measure(canvas, headway, progress_words(achievement),
                     {left + width - measure_width, top.y, measure_width, top.height});

        const gfx::Rect foot{left, inner.bottom() - canvas.px(18), width, canvas.px(18)};
        draw_task(canvas, achievement, {left, top.bottom(), width, foot.y - top.bottom()});
        draw_foot(canvas, achievement, foot);
    }

    void draw_task(ui::Canvas& canvas, Achievement achievement, gfx::Rect area) const {
        const int size = std::min(canvas.px(14), area.height * 5 / 14);
        const std::string task = achievement_task(achievement, text);
        const auto lines = static_cast<int>(ui::wrap(canvas, task, size, area.width).size());
        const int spare = std::max(area.height - lines * ui::line_height(size), 0);
        ui::draw_paragraph(canvas, task, area.moved(0, spare / 2), {size, canvas.theme().text});
    }

    /// Which rounds count, and what a press does.
    void draw_foot(ui::Canvas& canvas, Achievement achievement, gfx::Rect row) const {
        const int size = canvas.px(11);
        if (!context.by_mouse) {
            const ui::Prompt prompt{text["achievements.try"], context.pad ? "A" : "Enter"};
            const int width = ui::prompt_width(canvas, prompt, size);
            ui::draw_prompt(canvas, prompt, {row.right() - width / 2, row.centre().y}, size);
            row.width -= width + size;
        }
        const std::string_view terms = terms_names[career::terms_of(achievement)];
        ui::draw_fitted(canvas, text[fmt::format("achievement_terms.{}", terms)], row,
                        {size, canvas.theme().muted_text});
    }

    std::string progress_words(Achievement achievement) const {
        const career::Headway& headway = headways_[achievement];
        if (headway.is_earned()) {
            return text[headway.needed_assistance() ? "describe.assisted" : "achievements.earned"];
        }
        return text.format("achievements.share", headway.best.result, headway.goal);
    }

    std::shared_ptr<const career::Career> career_;
    career::ByAchievement<career::Headway> headways_;
};

}  // namespace

std::unique_ptr<Screen> achievements_menu(Context& context) {
    return std::make_unique<AchievementsMenu>(context);
}

}  // namespace snake::screens
