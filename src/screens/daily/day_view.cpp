#include "screens/daily/day_view.hpp"

#include <algorithm>

#include "screens/awards/medal_view.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

void draw_day_award(ui::Canvas& canvas, const career::Career::Daily& result, gfx::Rect square) {
    if (result.award.result != career::Medal::none) {
        draw_medal(canvas, result.award.result, square, result.award.needed_assistance());
    } else {
        canvas.picture(result.assisted ? "icons/assisted" : "icons/tick",
                       square.grown(-square.width / 5), canvas.theme().text);
    }
}

}  // namespace

DayResult result_on(levels::Day day, const Context& context) {
    const auto career = context.career();
    const auto found = career->dailies.find(day);
    return found != career->dailies.end() ? DayResult(found->second) : std::nullopt;
}

std::string day_of_month(levels::Day day) {
    return std::to_string(static_cast<unsigned>(std::chrono::year_month_day(day).day()));
}

void draw_day_board(ui::Canvas& canvas, const State& start, std::optional<Scenery> scenery,
                    gfx::Rect area) {
    ui::draw_well(canvas, area);
    const ui::Canvas::InScenery place(canvas, scenery);
    ui::draw_thumbnail(canvas, start, area.grown(-canvas.px(4)));
}

void draw_day_marks(ui::Canvas& canvas, const DayResult& result, gfx::Rect area) {
    if (!result) {
        return;
    }
    const int side = std::min(area.height, area.width * 2 / 3);
    const int flame = result->on_its_day.result ? side / 2 : 0;
    const gfx::Point centre = area.centre();
    const gfx::Rect square{centre.x - (side + flame) / 2, centre.y - side / 2, side, side};
    draw_day_award(canvas, *result, square);
    if (result->on_its_day.result) {
        canvas.picture("icons/flame",
                       {square.right() - canvas.px(1), centre.y - flame / 2, flame, flame},
                       canvas.theme().accent);
    }
}

void draw_day_best(ui::Canvas& canvas, const DayResult& result, const std::string& caption,
                   gfx::Rect area) {
    const gfx::Rect corner{area.right() - area.height, area.y, area.height, area.height};
    ui::draw_statistic(canvas, area, result && result->assisted ? "icons/assisted" : "icons/scores",
                       caption, result ? std::to_string(result->score) : "–");
    const career::Award award = result ? result->award : career::Award{};
    draw_medal(canvas, award.result, corner.grown(-canvas.px(4)), award.needed_assistance());
}

}  // namespace snake::screens
