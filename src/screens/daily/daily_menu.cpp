#include "formats/date.hpp"
#include "screens/awards/medal_view.hpp"
#include "screens/daily/daily.hpp"
#include "screens/daily/day_view.hpp"
#include "screens/daily/medal_scores.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

/// One day's round and the player's result in it.
class DailyMenu final : public MenuScreen {
public:
    /// With no day, it is always today's.
    DailyMenu(Context& shared, std::optional<levels::Day> day)
        : MenuScreen(shared), fixed_day_(day) {}

    Next update() override {
        if (const levels::Day day = fixed_day_.value_or(context.today()); day != scores_->day()) {
            scores_ = std::make_unique<MedalScores>(context.host, day);
            setup_ = levels::daily_setup(day);
            start_ = initial_state(setup_);
        }
        return Stay{};
    }

    std::optional<Time> next_change() const override { return next_midnight(context); }

private:
    levels::Day day() const { return scores_->day(); }
    bool is_past() const { return day() < context.today(); }
    int streak() const { return levels::streak(context.career()->streak_days(), context.today()); }

    ui::Menu build() override {
        ui::Menu menu{
            .title = text.format(is_past() ? "daily.past_heading" : "daily.heading",
                                 formats::iso_date(day())),
            .rows = {{ui::picture(68, std::bind_front(&DailyMenu::draw_medal_scores, this))},
                     {ui::picture(42, std::bind_front(&DailyMenu::draw_best, this))},
                     {streak_item()},
                     {ui::picture(42, std::bind_front(&DailyMenu::draw_week, this))}},
            .width = 560,
            .emblem = ui::emblems::daily};
        menu.aside = {0, menu.rows.size(), 0.52F, [this](ui::Canvas& canvas, gfx::Rect area) {
                          draw_day_board(canvas, start_, levels::scenery_of(setup_), area);
                      }};
        menu.rows.push_back(mode_row());
        menu.rows.push_back(buttons());
        return menu;
    }

    ui::MenuItem streak_item() const {
        if (!is_past()) {
            return statistic("icons/flame", text["daily.streak"], std::to_string(streak()));
        }
        const DayResult result = result_on(day(), context);
        const bool counted = result && result->on_its_day.result;
        return statistic("icons/flame", text["daily.in_streak"],
                         text[counted ? "daily.counted" : "daily.not_counted"]);
    }

    /// The focus on a mode tells what it does.
    ui::MenuRow mode_row() const {
        ui::MenuRow row;
        setup_.rules.modes.for_each([&](Mode mode) {
            row.push_back({.kind = ui::MenuItem::Kind::button,
                           .label = mode_name(mode, text),
                           .hint = mode_hint(mode, text),
                           .activate = [] {},
                           .mode = mode});
        });
        return row;
    }

    ui::MenuRow buttons() {
        ui::MenuRow row;
        if (!fixed_day_) {
            row.push_back(ui::button(text["calendar.title"],
                                     [this] { go(Open{calendar_menu(context, day())}); })
                              .with_icon("icons/daily")
                              .with_hint(text["calendar.hint"]));
        }
        if (const DayResult result = result_on(day(), context)) {
            const std::string line = line_to_copy(*result);
            const auto copy = [this, line] {
                context.host.copy_to_clipboard(line);
                context.notices.confirm(text.format("common.copied", line));
            };
            row.push_back(
                ui::button(text["daily.copy"], copy).with_icon("icons/copy").with_hint(line));
        }
        const auto start = [this] { play({levels::renewed(setup_, context.today()), true}); };
        row.push_back(ui::button(text["common.play"], start)
                          .with_icon("icons/play")
                          .with_hint(text[is_past() ? "daily.past_hint" : "daily.play_hint"])
                          .with_height(42)
                          .as_primary()
                          .focused_first());
        return row;
    }

    /// The medal is that of the score beside it, even if an assisted round won a better one.
    std::string line_to_copy(const career::Career::Daily& result) const {
        const std::string date = formats::iso_date(day());
        const career::Medal medal = result.assisted ? result.award.result : result.award.unassisted;
        return dotted({is_past() ? text.format("daily.past_result", date, result.score)
                                 : text.format("daily.result", date, result.score, streak()),
                       medal != career::Medal::none ? medal_name(medal, text) : "",
                       result.assisted ? text["describe.assisted"] : ""});
    }

    void draw_best(ui::Canvas& canvas, gfx::Rect area) const {
        draw_day_best(canvas, result_on(day(), context),
                      text[is_past() ? "daily.past_best" : "daily.best"], area);
    }

    /// Each medal over its name and its score, with a tick once it is won.
    void draw_medal_scores(ui::Canvas& canvas, gfx::Rect area) const {
        const ui::Theme& theme = canvas.theme();
        const career::Medal held =
            result_on(day(), context).value_or(career::Career::Daily{}).award.result;
        const int side = canvas.px(30);
        gfx::Rect column = area;
        column.width /= static_cast<int>(career::metals.size());
        const auto line = [&](float top, float height) {
            return gfx::Rect{column.x, column.y + canvas.px(top), column.width, canvas.px(height)};
        };
        ui::draw_well(canvas, area);
        for (const career::Medal metal : career::metals) {
            const gfx::Rect medal = gfx::Rect::around(line(3, 30).centre(), {side, side});
            draw_medal(canvas, metal, medal);
            if (held >= metal) {
                canvas.icon("icons/tick", {medal.right() + canvas.px(7), medal.centre().y}, 12,
                            theme.accent);
            }
            ui::draw_fitted(canvas, medal_name(metal, text), line(33, 13),
                            {canvas.px(10), theme.muted_text}, ui::Align::centre);
            ui::draw_fitted(canvas, scores_->written(metal), line(46, 20),
                            {canvas.px(17), held >= metal ? theme.accent : theme.text},
                            ui::Align::centre);
            column.x += column.width;
        }
    }

    /// The seven days up to this one, by their dates.
    void draw_week(ui::Canvas& canvas, gfx::Rect area) const {
        constexpr int days = 7;
        const ui::Theme& theme = canvas.theme();
        const gfx::Rect room = area.grown(-canvas.px(3));
        const int dot = canvas.px(5);
        ui::draw_well(canvas, area);
        for (int index = 0; index < days; ++index) {
            const levels::Day shown = day() - std::chrono::days(days - 1 - index);
            const DayResult result = result_on(shown, context);
            const gfx::Rect marks{room.x + room.width * index / days, room.y + canvas.px(14),
                                  room.width / days, room.height - canvas.px(14)};
            canvas.text(day_of_month(shown), {marks.centre().x, room.y + canvas.px(7)},
                        {canvas.px(10), shown == day() ? theme.accent : theme.muted_text},
                        ui::Align::centre);
            draw_day_marks(canvas, result, marks);
            if (!result) {
                canvas.box(gfx::Rect::around(marks.centre(), {dot, dot}),
                           theme.muted_text.with_alpha(90), theme.radius(dot));
            }
        }
    }

    std::optional<levels::Day> fixed_day_;
    std::unique_ptr<MedalScores> scores_ =
        std::make_unique<MedalScores>(context.host, fixed_day_.value_or(context.today()));
    Setup setup_ = levels::daily_setup(day());
    State start_ = initial_state(setup_);
};

}  // namespace

std::unique_ptr<Screen> daily_menu(Context& context) {
    return std::make_unique<DailyMenu>(context, std::nullopt);
}

std::unique_ptr<Screen> daily_menu_of(Context& context, levels::Day day) {
    return std::make_unique<DailyMenu>(context, day);
}

}  // namespace snake::screens
