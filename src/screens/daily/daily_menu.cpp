#include "formats/date.hpp"
#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

class DailyMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Next update() override {
        if (const levels::Day day = context.today(); std::exchange(today_, day) != day) {
            setup_ = levels::daily_setup(today_);
            start_ = initial_state(setup_);
        }
        played_ = context.career()->streak_days();
        return Stay{};
    }

    std::optional<Time> next_change() const override {
        return context.now + (today_ + std::chrono::days(1) - context.host.date());
    }

private:
    std::optional<career::Career::Daily> best_today() const {
        const auto career = context.career();
        const auto found = career->dailies.find(today_);
        return found != career->dailies.end() ? std::optional(found->second) : std::nullopt;
    }

    ui::Menu build() override {
        const auto best = best_today();
        const int streak = levels::streak(played_, today_);
        ui::MenuRow buttons{ui::button(text["daily.play"],
                                       [this] {
                                           play({setup_, true});
                                       })
                                .with_icon("icons/play")
                                .with_hint(text["daily.play_hint"])
                                .with_height(42)
                                .as_primary()
                                .focused_first()};
        if (best) {
            const std::string line =
                dotted({text.format("daily.result", formats::iso_date(today_), best->score, streak),
                        best->assisted ? text["describe.assisted"] : ""});
            buttons.push_back(ui::button(text["daily.copy"],
                                         [this, line] {
                                             context.host.copy_to_clipboard(line);
                                             context.notices.confirm(
                                                 text.format("common.copied", line));
                                         })
                                  .with_icon("icons/copy")
                                  .with_hint(line));
        }
        ui::Menu menu{
            .title = level_title(setup_, text),
            .rows = {{statistic("icons/scores", text["daily.best"],
                                best ? std::to_string(best->score) : "–")},
                     {statistic("icons/flame", text["daily.streak"], std::to_string(streak))},
                     {ui::picture(42, [this](ui::Canvas& canvas,
                                             gfx::Rect area) { draw_week(canvas, area); })}},
            .width = 520,
            .emblem = ui::emblems::daily};
        for (const Mode mode : modes_in(setup_.rules.modes)) {
            // The focus on a mode tells what it does.
            menu.rows.push_back({{.kind = ui::MenuItem::Kind::button,
                                  .label = mode_name(mode, text),
                                  .hint = mode_hint(mode, text),
                                  .activate = [] {},
                                  .mode = mode,
                                  .height = 36}});
        }
        menu.aside = {0, menu.rows.size(), 0.58F, [this](ui::Canvas& canvas, gfx::Rect area) {
                          ui::draw_well(canvas, area);
                          ui::draw_thumbnail(canvas, start_, area.grown(-canvas.px(4)));
                      }};
        menu.rows.push_back(std::move(buttons));
        return menu;
    }

    /// The last seven days by their dates, with a tick on each that was played.
    void draw_week(ui::Canvas& canvas, gfx::Rect area) const {
        constexpr int days = 7;
        const ui::Theme& theme = canvas.theme();
        const gfx::Rect room = area.grown(-canvas.px(4));
        const int side = canvas.px(16);
        ui::draw_well(canvas, area);
        for (int index = 0; index < days; ++index) {
            const levels::Day day = today_ - std::chrono::days(days - 1 - index);
            const int x = room.x + room.width * (2 * index + 1) / (2 * days);
            const gfx::Rect mark{x - side / 2, room.bottom() - side - canvas.px(1), side, side};
            const auto date = static_cast<unsigned>(std::chrono::year_month_day(day).day());
            canvas.text(std::to_string(date), {x, room.y + canvas.px(7)},
                        {canvas.px(10), day == today_ ? theme.accent : theme.muted_text},
                        ui::Align::centre);
            canvas.box(mark, played_.contains(day) ? theme.accent : theme.button(),
                       theme.radius(side));
            if (played_.contains(day)) {
                canvas.icon("icons/tick", mark.centre(), 10, theme.panel);
            }
        }
    }

    levels::Day today_ = context.today();
    Setup setup_ = levels::daily_setup(today_);
    State start_ = initial_state(setup_);
    std::set<levels::Day> played_;
};

}  // namespace

std::unique_ptr<Screen> daily_menu(Context& context) {
    return std::make_unique<DailyMenu>(context);
}

}  // namespace snake::screens
