#include "screens/modes/mode_gallery.hpp"

#include <algorithm>

#include "screens/describe.hpp"
#include "ui/menu/mode_groups.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

/// Under the last group.
constexpr auto spare_row = static_cast<std::size_t>(ui::mode_groups.back().modes.count());

constexpr std::size_t gallery_rows = [] {
    std::size_t rows = spare_row + 1;
    for (const ui::ModeGroup& group : ui::mode_groups) {
        rows = std::max<std::size_t>(rows, group.modes.count());
    }
    return rows;
}();

std::optional<Mode> mode_in_grid(std::size_t row, std::size_t column) {
    const std::vector modes = modes_in(ui::mode_groups.at(column).modes);
    return row < modes.size() ? std::optional(modes[row]) : std::nullopt;
}

ui::MenuItem group_heading(const std::string& name) {
    return ui::picture(13, [&name](ui::Canvas& canvas, gfx::Rect area) {
        ui::draw_fitted(canvas, name, area.moved(0, canvas.px(2)),
                        {canvas.px(10.5F), canvas.theme().muted_text}, ui::Align::centre);
    });
}

/// The words of an exhibit, which share the height that the demo has.
class ExhibitCaption {
public:
    ExhibitCaption(ui::Canvas& canvas, const ui::Catalogue& text, gfx::Rect area)
        : canvas_(canvas), text_(text), left_(area), is_roomy_(area.height >= canvas.px(128)) {}

    void draw(const ModeGallery::Exhibit& exhibit) {
        if (!exhibit.prompts.empty() || !exhibit.tip.empty()) {
            draw_prompts(exhibit, take_bottom(canvas_.px(is_roomy_ ? 24 : 19)));
        }
        if (exhibit.words.empty()) {
            draw_blend(exhibit.modes);
            return;
        }
        ui::draw_fitted(canvas_, exhibit.title, take_top(canvas_.px(is_roomy_ ? 30 : 20)),
                        {canvas_.px(is_roomy_ ? 22 : 16), theme_.accent});
        if (!exhibit.objection.empty()) {
            draw_objection(exhibit.objection);
        }
        draw_to_fit(exhibit.words, is_roomy_ ? 16 : 13);
    }

private:
    gfx::Rect take_top(int height) {
        left_ = {left_.x, left_.y + height, left_.width, left_.height - height};
        return {left_.x, left_.y - height, left_.width, height};
    }

    gfx::Rect take_bottom(int height) {
        left_.height -= height;
        return {left_.x, left_.bottom(), left_.width, height};
    }

    int height_of(const std::string& words, int size, int width) const {
        return static_cast<int>(ui::wrap(canvas_, words, size, width).size()) *
               ui::line_height(size);
    }

    void draw_to_fit(const std::string& words, float units) {
        int size = canvas_.px(units);
        while (size > canvas_.px(8) && height_of(words, size, left_.width) > left_.height) {
            --size;
        }
        ui::draw_paragraph(canvas_, words, left_, {size, theme_.text});
    }

    void draw_objection(const std::string& words) {
        const int size = canvas_.px(is_roomy_ ? 12 : 10);
        const int indent = size * 3 / 2;
        const gfx::Rect place = take_bottom(height_of(words, size, left_.width - indent));
        canvas_.icon("icons/warning", {place.x + size / 2, place.y + ui::line_height(size) / 2},
                     is_roomy_ ? 13 : 11, theme_.accent);
        ui::draw_paragraph(canvas_, words,
                           {place.x + indent, place.y, place.width - indent, place.height},
                           {size, theme_.accent});
    }

    void draw_prompts(const ModeGallery::Exhibit& exhibit, gfx::Rect row) {
        const int size = canvas_.px(is_roomy_ ? 12 : 10);
        if (!exhibit.tip.empty()) {
            ui::draw_fitted(canvas_, exhibit.tip, row, {size, theme_.muted_text});
        }
        for (const ui::Prompt& prompt : exhibit.prompts) {
            const int width = ui::prompt_width(canvas_, prompt, size);
            ui::draw_prompt(canvas_, prompt, {row.x + width / 2, row.centre().y}, size);
            row.x += width + size;
        }
    }

    /// Each mode with its name and its line, or only the names if there is no room for that.
    void draw_blend(Modes modes) {
        const int pitch = std::min(left_.height / modes.count(), canvas_.px(46));
        if (pitch < canvas_.px(28)) {
            draw_to_fit(list_all(modes, text_), 15);
            return;
        }
        take_top((left_.height - pitch * modes.count()) / 2);
        const int badge = pitch * 3 / 4;
        const int line = pitch * 21 / 50;
        for (const Mode mode : modes_in(modes)) {
            const gfx::Rect row = take_top(pitch);
            const int indent = badge + canvas_.px(8);
            const gfx::Rect lower{row.x + indent, row.centre().y, row.width - indent, line};
            ui::draw_mode_badge(canvas_, mode, {row.x, row.y, badge, pitch}, theme_.text);
            ui::draw_fitted(canvas_, mode_name(mode, text_), lower.moved(0, -line),
                            {line * 4 / 5, theme_.accent});
            ui::draw_fitted(canvas_, mode_line(mode, text_), lower, {line * 3 / 4, theme_.text});
        }
    }

    ui::Canvas& canvas_;
    const ui::Theme& theme_ = canvas_.theme();
    const ui::Catalogue& text_;
    gfx::Rect left_;  ///< What is still free.
    bool is_roomy_;
};

}  // namespace

void ModeGallery::add_rows(ui::Menu& menu, const Request& request) {
    const ui::Catalogue& text = context_.text;
    ui::MenuItem demo = ui::picture(
        request.demo_height, [this, exhibit = request.exhibit](ui::Canvas& canvas, gfx::Rect area) {
            draw_exhibit(canvas, area, exhibit());
        });
    demo.least_height = 102;
    menu.rows.push_back({std::move(demo)});

    menu.rows.emplace_back();
    for (const ui::ModeGroup& group : ui::mode_groups) {
        menu.rows.back().push_back(group_heading(text[fmt::format("mode_group.{}", group.name)]));
    }

    first_chip_row_ = menu.rows.size();
    for (std::size_t row = 0; row < gallery_rows; ++row) {
        ui::MenuRow& chips = menu.rows.emplace_back();
        for (std::size_t column = 0; column < ui::mode_groups.size(); ++column) {
            if (const auto mode = mode_in_grid(row, column)) {
                chips.push_back({.kind = ui::MenuItem::Kind::chip,
                                 .label = mode_name(*mode, text),
                                 .mode = mode});
                request.equip(chips.back());
            } else {
                const bool is_spare = column + 1 == ui::mode_groups.size() && row == spare_row;
                chips.push_back(is_spare ? request.spare : ui::blank(0));
            }
            chips.back().height = request.chip_height;
            chips.back().least_height = 22;
        }
    }
}

std::optional<Mode> ModeGallery::mode_at(ui::MenuPosition position) const {
    return position.row < first_chip_row_
               ? std::nullopt
               : mode_in_grid(position.row - first_chip_row_, position.column);
}

ModeGallery::Exhibit ModeGallery::exhibit_of(Mode mode) const {
    return {{mode}, mode_name(mode, context_.text), mode_hint(mode, context_.text)};
}

void ModeGallery::draw_exhibit(ui::Canvas& canvas, gfx::Rect area, const Exhibit& exhibit) {
    ui::draw_well(canvas, area);
    const gfx::Rect demo{area.x, area.y, area.height * 3 / 2, area.height};
    player_.draw(canvas, demo, exhibit.modes, context_.now);
    const int left = demo.right() + canvas.px(10);
    const int margin = area.height / 24;
    ExhibitCaption(
        canvas, context_.text,
        {left, area.y + margin, area.right() - canvas.px(8) - left, area.height - 2 * margin})
        .draw(exhibit);
}

}  // namespace snake::screens
