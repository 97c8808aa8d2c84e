#include "screens/wardrobe/wardrobe_caption.hpp"

#include <algorithm>

#include "screens/awards/achievement_view.hpp"
#include "screens/awards/medal_view.hpp"
#include "ui/menu/emblems.hpp"
#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

void draw_requirement(ui::Canvas& canvas, const career::Requirement& requirement,
                      const career::Headway& headway, gfx::Rect area) {
    if (const auto* achievement = std::get_if<career::Achievement>(&requirement)) {
        draw_achievement(canvas, *achievement, headway, area);
    } else if (const auto* medals = std::get_if<career::SomeMedals>(&requirement)) {
        draw_medal(canvas, medals->least, area);
    } else {
        ui::draw_emblem(canvas, ui::emblems::campaign, area, canvas.theme().text);
    }
}

void draw_wardrobe_headway(ui::Canvas& canvas, const career::Requirement& requirement,
                           const career::Headway& headway, gfx::Rect row) {
    const int reached = std::min(headway.best.result, headway.goal);
    draw_requirement(canvas, requirement, headway, {row.x, row.y, row.height, row.height});
    const int figures =
        canvas.text(fmt::format("{} / {}", reached, headway.goal), {row.right(), row.centre().y},
                    {canvas.px(13), canvas.theme().text}, ui::Align::right);
    const int left = row.x + row.height + canvas.px(7);
    ui::draw_gauge(canvas,
                   {left, row.centre().y - canvas.px(3),
                    row.right() - figures - canvas.px(8) - left, canvas.px(6)},
                   static_cast<float>(reached) / static_cast<float>(headway.goal));
}

/// As large as leaves room for all of them.
void draw_wardrobe_words(ui::Canvas& canvas, const std::vector<std::string>& paragraphs,
                         gfx::Rect area) {
    const auto height_at = [&](int size) {
        std::size_t lines = 0;
        for (const std::string& paragraph : paragraphs) {
            lines += ui::wrap(canvas, paragraph, size, area.width).size();
        }
        return static_cast<int>(lines) * ui::line_height(size);
    };
    ui::TextStyle style{canvas.px(14), canvas.theme().text};
    while (style.size > canvas.px(8) && height_at(style.size) > area.height) {
        --style.size;
    }
    for (const std::string& paragraph : paragraphs) {
        const int used = ui::draw_paragraph(canvas, paragraph, area, style);
        area = {area.x, area.y + used, area.width, area.height - used};
    }
}

}  // namespace

void WardrobeCaption::draw(ui::Canvas& canvas, gfx::Rect area) const {
    const ui::Theme& theme = canvas.theme();
    const bool is_roomy = area.height >= canvas.px(125);
    const auto take_bottom = [&](float units) {
        area.height -= canvas.px(units);
        return gfx::Rect{area.x, area.bottom(), area.width, canvas.px(units)};
    };
    if (!footer.empty()) {
        const gfx::Rect row = take_bottom(is_roomy ? 20 : 15);
        const int indent = canvas.px(18);
        canvas.icon(footer_icon, {row.x + canvas.px(6), row.centre().y}, 12, theme.muted_text);
        ui::draw_fitted(canvas, footer, {row.x + indent, row.y, row.width - indent, row.height},
                        {canvas.px(12), theme.muted_text});
    }
    if (requirement) {
        draw_wardrobe_headway(canvas, *requirement, headway, take_bottom(is_roomy ? 28 : 20));
    }
    const int heading = canvas.px(is_roomy ? 30 : 21);
    ui::draw_fitted(canvas, title, {area.x, area.y, area.width, heading},
                    {canvas.px(is_roomy ? 22 : 17), theme.accent});
    draw_wardrobe_words(canvas, paragraphs,
                        {area.x, area.y + heading, area.width, area.height - heading});
}

}  // namespace snake::screens
