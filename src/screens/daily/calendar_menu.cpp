#include <algorithm>

#include "screens/daily/daily.hpp"
#include "screens/daily/day_view.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"

namespace snake::screens {
namespace {

using levels::Day;

constexpr int days_in_week = 7;

/// A month as rows of weeks, which begin on Mondays.
class MonthGrid {
public:
    explicit MonthGrid(Day within) : date_(within) {}

    Day first() const { return date_.year() / date_.month() / 1; }
    Day last() const { return date_.year() / date_.month() / std::chrono::last; }
    bool holds(Day day) const { return day >= first() && day <= last(); }

    int weeks() const { return place_of(last()) / days_in_week + 1; }

    /// Counted along the weeks, from 0.
    int place_of(Day day) const { return static_cast<int>((day - first_monday()).count()); }
    Day day_at(int place) const { return first_monday() + std::chrono::days(place); }

private:
    Day first_monday() const {
        return first() - (std::chrono::weekday(first()) - std::chrono::Monday);
    }

    std::chrono::year_month_day date_;
};

/// The same date in the month before or after, or that month's last.
Day a_month_from(Day day, int direction) {
    const MonthGrid month(day);
    const MonthGrid other((direction < 0 ? month.first() : month.last()) +
                          std::chrono::days(direction));
    return std::min(other.first() + (day - month.first()), other.last());
}

/// -1 or 1 for the wheel and a pad's shoulders, and 0 for any other input.
int month_turn(const ui::Input& input) {
    if (const auto* wheel = std::get_if<ui::Wheel>(&input)) {
        return std::clamp(wheel->notches, -1, 1);
    }
    const auto* press = std::get_if<ui::PadPress>(&input);
    if (press != nullptr && press->button == ui::PadButton::left_shoulder) {
        return -1;
    }
    return press != nullptr && press->button == ui::PadButton::right_shoulder ? 1 : 0;
}

/// The player's result on each day of a month, beside the round of the day that has the focus.
class CalendarMenu final : public MenuScreen {
public:
    CalendarMenu(Context& shared, Day day) : MenuScreen(shared) { show(day); }

    Next handle(const ui::Input& input) override {
        if (const auto day = day_sought(input)) {
            const Day before = shown_;
            move_to(*day);
            if (shown_ != before) {
                context.host.play(ui::Sound::menu_move);
            }
            return Stay{};
        }
        Next next = MenuScreen::handle(input);
        if (has_focus_on_a_day()) {
            const auto [row, column] = control.position();
            show(MonthGrid(shown_).day_at(
                static_cast<int>((row - first_week_row) * days_in_week + column)));
        }
        return next;
    }

    std::optional<Time> next_change() const override { return next_midnight(context); }

private:
    static constexpr std::size_t first_week_row = 2;  ///< After the month and the weekdays.

    bool has_focus_on_a_day() const { return control.position().row >= first_week_row; }

    /// Left and right go on past the end of a week and of a month, as no menu's rows do.
    std::optional<Day> day_sought(const ui::Input& input) const {
        if (const int direction = month_turn(input); direction != 0) {
            return month_beside(direction);
        }
        const auto command = has_focus_on_a_day() ? ui::menu_command(input) : std::nullopt;
        if (command == ui::MenuCommand::left || command == ui::MenuCommand::right) {
            return shown_ + std::chrono::days(command == ui::MenuCommand::left ? -1 : 1);
        }
        return std::nullopt;
    }

    Day month_beside(int direction) const {
        const Day day = a_month_from(shown_, direction);
        return MonthGrid(day).first() <= context.today() ? day : shown_;
    }

    void move_to(Day day) {
        show(day);
        if (has_focus_on_a_day()) {
            const auto place = static_cast<std::size_t>(MonthGrid(shown_).place_of(shown_));
            control.focus({first_week_row + place / days_in_week, place % days_in_week});
        }
    }

    void show(Day day) {
        day = std::min(std::max(day, Day{}), context.today());
        if (std::exchange(shown_, day) != day || start_.snakes.empty()) {
            const Setup setup = levels::daily_setup(day);
            start_ = initial_state(setup);
            scenery_ = levels::scenery_of(setup);
        }
    }

    const std::string& month_word(std::string_view section) const {
        const auto month = static_cast<unsigned>(std::chrono::year_month_day(shown_).month());
        return text[fmt::format("{}.{}", section, month)];
    }

    ui::Menu build() override {
        const int year = static_cast<int>(std::chrono::year_month_day(shown_).year());
        ui::Menu menu{
            .title = text["calendar.title"],
            .rows = {{{.kind = ui::MenuItem::Kind::choice,
                       .value = text.format("calendar.month", month_word("calendar_month"), year),
                       .adjust = [this](int direction) { move_to(month_beside(direction)); }}},
                     weekday_row()},
            .width = 620,
            .emblem = ui::emblems::daily,
            .header_width = 230};
        const MonthGrid month(shown_);
        // Four weeks or six, the page keeps its size, and so the arrows stay under the pointer.
        const float height = 335.F / static_cast<float>(month.weeks()) - 5;
        for (int place = 0; place < month.weeks() * days_in_week; ++place) {
            if (place % days_in_week == 0) {
                menu.rows.emplace_back();
            }
            const Day day = month.day_at(place);
            ui::MenuItem cell = month.holds(day) ? day_cell(day) : ui::label("");
            cell.height = height;
            cell.least_height = height * 0.75F;
            menu.rows.back().push_back(std::move(cell));
        }
        menu.aside = {1, menu.rows.size() - 1, 0.33F,
                      std::bind_front(&CalendarMenu::draw_preview, this)};
        return menu;
    }

    ui::MenuRow weekday_row() const {
        ui::MenuRow row;
        row.reserve(days_in_week);
        for (int weekday = 1; weekday <= days_in_week; ++weekday) {
            const std::string& name = text[fmt::format("calendar_weekday.{}", weekday)];
            row.push_back(ui::picture(22, [&name](ui::Canvas& canvas, gfx::Rect area) {
                ui::draw_fitted(canvas, name, area, {canvas.px(12), canvas.theme().muted_text},
                                ui::Align::centre);
            }));
        }
        return row;
    }

    ui::MenuItem day_cell(Day day) {
        if (day > context.today()) {
            return ui::picture(0, [day](ui::Canvas& canvas, gfx::Rect area) {
                ui::draw_well(canvas, area);
                canvas.text(day_of_month(day), {area.centre().x, area.bottom() - canvas.px(12.5F)},
                            {canvas.px(13), canvas.theme().muted_text.with_alpha(130)},
                            ui::Align::centre);
            });
        }
        return {.kind = ui::MenuItem::Kind::tile,
                .label = day_of_month(day),
                .activate = [this, day] { go(Open{daily_menu_of(context, day)}); },
                .picture = [this, day](ui::Canvas& canvas,
                                       gfx::Rect area) { draw_day(canvas, day, area); },
                .has_first_focus = day == shown_,
                .role = day == context.today() ? ui::MenuItem::Role::primary
                                               : ui::MenuItem::Role::plain};
    }

    void draw_day(ui::Canvas& canvas, Day day, gfx::Rect area) const {
        const DayResult result = result_on(day, context);
        draw_day_marks(canvas, result, area.grown(-canvas.px(1)));
        if (!result && day == context.today()) {
            canvas.icon("icons/play", area.centre(), 13, canvas.theme().accent);
        } else if (!result) {
            canvas.icon("icons/medal_none", area.centre(), 16,
                        canvas.theme().muted_text.with_alpha(70));
        }
    }

    /// From the top: the date, the board, the modes, the best score and what the day did for the
    /// streak. The board takes the room that the others leave.
    void draw_preview(ui::Canvas& canvas, gfx::Rect area) const {
        const ui::Theme& theme = canvas.theme();
        const DayResult result = result_on(shown_, context);
        const int gap = canvas.px(5);
        const int line = canvas.px(22);
        const int modes = 3 * line;
        const int best = canvas.px(42);
        area.width -= gap;
        int y = area.y;
        const auto next = [&](int height) {
            return gfx::Rect{area.x, std::exchange(y, y + height + gap), area.width, height};
        };
        const std::string date =
            text.format("calendar.date", day_of_month(shown_), month_word("calendar_of_month"));
        ui::draw_fitted(canvas,
                        dotted({date, shown_ == context.today() ? text["calendar.today"] : ""}),
                        next(line), {canvas.px(15), theme.accent}, ui::Align::centre);
        draw_day_board(canvas, start_, scenery_,
                       next(area.height - modes - best - 2 * line - 4 * gap));
        gfx::Rect row = next(modes);
        row.height = line;
        start_.rules.modes.for_each([&](Mode mode) {
            draw_remark(canvas, ui::mode_icons[mode], mode_name(mode, text), row);
            row.y += line;
        });
        draw_day_best(canvas, result, text["daily.past_best"], next(best));
        if (result) {
            const bool counted = result->on_its_day.result;
            draw_remark(canvas, counted ? "icons/flame" : "icons/clock",
                        text[counted ? "calendar.on_the_day" : "calendar.later"], next(line));
        }
    }

    static void draw_remark(ui::Canvas& canvas, std::string_view icon, const std::string& words,
                            gfx::Rect row) {
        const int indent = canvas.px(26);
        canvas.icon(icon, {row.x + indent / 2, row.centre().y}, 16, canvas.theme().accent);
        ui::draw_fitted(canvas, words, {row.x + indent, row.y, row.width - indent, row.height},
                        {canvas.px(13), canvas.theme().text});
    }

    Day shown_;
    State start_;  ///< Of its round.
    std::optional<Scenery> scenery_;
};

}  // namespace

std::unique_ptr<Screen> calendar_menu(Context& context, levels::Day day) {
    return std::make_unique<CalendarMenu>(context, day);
}

}  // namespace snake::screens
