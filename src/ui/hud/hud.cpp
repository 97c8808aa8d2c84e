#include "ui/hud/hud.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "ui/board/board_view.hpp"
#include "ui/hud/readings.hpp"
#include "ui/hud/side_panel.hpp"
#include "ui/hud/top_bar.hpp"
#include "ui/paragraph.hpp"

namespace snake::ui {
namespace {

using gfx::Rect;

/// The menu button or the heading, with the signs of boost, muting and assistance to its left.
class HudCorner {
public:
    HudCorner(Canvas& canvas, const Hud& hud, int most_width)
        : canvas_(canvas), hud_(hud), button_(menu_button_rect(canvas)) {
        if (!hud.heading.empty()) {
            const int room = std::max(most_width - signs_width() - 2 * padding(), canvas.px(40));
            lines_ = wrap(canvas, hud.heading, heading_size(), room);
            int width = 0;
            for (const std::string& line : lines_) {
                width = std::max(width, canvas.text_width(line, heading_size()));
            }
            width += 2 * padding();
            button_ = {button_.right() - width, button_.y, width, button_.height};
        }
    }

    Rect button() const { return button_; }

    Rect bounds() const {
        return {button_.x - signs_width(), button_.y, button_.width + signs_width(),
                button_.height};
    }

    void draw() const {
        const Theme& theme = canvas_.theme();
        const Rect face = button_.grown(-canvas_.px(4));
        if (hud_.heading.empty() || hud_.heading_is_button) {
            canvas_.box(face, theme.button(), theme.radius(canvas_.px(9)));
        }
        if (hud_.heading.empty()) {
            const int middle = face.centre().x;
            canvas_.icon("icons/menu", {middle, face.y + canvas_.px(12)}, 16, theme.text);
            canvas_.text(hud_.menu_key, {middle, face.bottom() - canvas_.px(8)},
                         {canvas_.px(9), theme.muted_text}, Align::centre);
        } else {
            draw_heading();
        }
        draw_signs();
    }

private:
    int padding() const { return canvas_.px(11); }
    int heading_size() const { return canvas_.px(11); }
    int pitch() const { return canvas_.px(22); }

    int signs_width() const {
        const auto signs = static_cast<int>(
            std::ranges::count(std::array{hud_.muted, hud_.assisted, hud_.boosting}, true));
        return signs > 0 ? signs * pitch() + canvas_.px(6) : 0;
    }

    void draw_heading() const {
        const Theme& theme = canvas_.theme();
        const int height =
            std::min(static_cast<int>(lines_.size()), 2) * line_height(heading_size());
        const Rect words = Rect::around(button_.centre(), {button_.width - 2 * padding(), height});
        draw_paragraph(canvas_, hud_.heading, words,
                       {heading_size(), hud_.heading_is_button ? theme.text : theme.muted_text},
                       Align::centre);
    }

    void draw_signs() const {
        gfx::Point place{button_.x - pitch() / 2, button_.centre().y};
        for (const auto& [shown, icon] :
             {std::pair{hud_.muted, "icons/muted"}, {hud_.assisted, "icons/assisted"}}) {
            if (shown) {
                canvas_.icon(icon, place, 16, canvas_.theme().muted_text);
                place.x -= pitch();
            }
        }
        if (hud_.boosting) {
            canvas_.text("×2", place, {canvas_.px(13), canvas_.theme().accent}, Align::centre);
        }
    }

    Canvas& canvas_;
    const Hud& hud_;
    Rect button_;
    std::vector<std::string> lines_;
};

HudLayout with_bar(const Canvas& canvas, const State& state, Rect area) {
    const Rect under_bar = area.intersection(below_top_bar(canvas));
    return {.board = lay_out_board(canvas, state.grid.size(), under_bar), .clear = under_bar};
}

/// The board stays in the middle, so there is as much room on its other side.
HudLayout with_side_panel(const Canvas& canvas, const State& state, Rect area) {
    const gfx::Size least = least_side_panel(canvas, state);
    const int gap = canvas.px(6);
    const int side = least.width + gap;
    const BoardLayout board = lay_out_board(
        canvas, state.grid.size(), {area.x + side, area.y, area.width - 2 * side, area.height});
    const Rect frame = board.rect.grown(board.border);
    const int right = frame.x - std::clamp((frame.x - area.x - least.width) / 2, 1, 2 * gap);
    const int width = std::clamp(right - area.x - gap, least.width, canvas.px(160));
    const int top = std::max(std::min(frame.y, area.bottom() - gap - least.height), area.y + gap);
    return {board,
            {right - width, top, width, area.bottom() - gap - top},
            {right, area.y, area.right() - right, area.height}};
}

}  // namespace

HudLayout lay_out_hud(const Canvas& canvas, const State& state, Rect area) {
    // By the whole window, so that the numbers stay put while controls come and go.
    const HudLayout beside = with_side_panel(canvas, state, canvas.bounds());
    const int widest_card = canvas.px(500);
    const bool is_wide =
        beside.board.cell * 20 >= with_bar(canvas, state, canvas.bounds()).board.cell * 19 &&
        beside.clear.width >= widest_card &&
        area.height >= least_side_panel(canvas, state).height + canvas.px(12);
    return is_wide ? with_side_panel(canvas, state, area) : with_bar(canvas, state, area);
}

Rect draw_hud(Canvas& canvas, const Catalogue& text, const Hud& hud, const HudLayout& layout) {
    if (!layout.column.empty()) {
        const int margin =
            canvas.bounds().right() - layout.board.rect.right() - layout.board.border;
        const HudCorner corner(canvas, hud, std::min(margin - canvas.px(10), canvas.px(200)));
        if (hud.shows_numbers) {
            draw_side_panel(canvas, text, hud, layout.column);
        }
        draw_hud_plate(canvas, corner.bounds());
        corner.draw();
        return corner.button();
    }
    const HudCorner corner(canvas, hud, canvas.px(contenders_of(hud, text).size() > 4 ? 100 : 170));
    const Rect bar = bar_plate_rect(canvas);
    draw_hud_plate(canvas, hud.shows_numbers ? bar : corner.bounds());
    if (hud.shows_numbers) {
        const int left = bar.x + canvas.px(14);
        draw_bar_numbers(canvas, text, hud, {left, bar.y, corner.bounds().x - left, bar.height});
    }
    corner.draw();
    return corner.button();
}

}  // namespace snake::ui
