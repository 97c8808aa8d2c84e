#include "screens/editor/level_view.hpp"

#include "screens/editor/toolbar.hpp"
#include "ui/board/board_view.hpp"

namespace snake::screens {
namespace {

/// A skin's background is one picture as large as the board, so zooming in costs memory.
constexpr int longest_zoomed_side = 3200;

/// Where a stretch begins: centred if it fits the room, else as near `wanted` as leaves no gap.
int placed_in(int room_start, int room_length, int length, int wanted) {
    const int spare = room_length - length;
    return spare >= 0 ? room_start + spare / 2 : std::clamp(wanted, room_start + spare, room_start);
}

/// What the editor draws over the board.
class EditorOverlay {
public:
    EditorOverlay(ui::Canvas& canvas, const editor::DrawingTools& tools,
                  const ui::BoardLayout& layout)
        : canvas_(canvas), theme_(canvas.theme()), tools_(tools), layout_(layout) {}

    /// Crosses, a run of cells at a time; a stipple where the cells are too small for them.
    void unreachable_cells(const Grid& grid) const {
        constexpr int least_crossed_cell = 6;
        const auto [width, height] = grid.size();
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                gfx::Rect run = layout_.rect_of({x, y});
                for (run.width = 0; x < width && grid[{x, y}] == Tile::sealed; ++x) {
                    run.width += layout_.cell;
                }
                if (layout_.cell >= least_crossed_cell) {
                    canvas_.add(run, gfx::Tiling{"icons/tool_unreachable", layout_.square(1)});
                } else {
                    canvas_.add(run, gfx::Chequer{theme_.panel, theme_.muted_text, 1});
                }
            }
        }
    }

    void mirror_lines() const {
        const gfx::Rect board = layout_.rect;
        const editor::Reflection all = reflections().back();
        const int width = canvas_.px(2);
        const gfx::Chequer dashes{theme_.panel, theme_.text, canvas_.px(6)};
        if (all.swaps_sides) {
            canvas_.add(gfx::Rect::around(board.centre(), {width, board.height}), dashes);
        }
        if (all.swaps_ends) {
            canvas_.add(gfx::Rect::around(board.centre(), {board.width, width}), dashes);
        }
    }

    /// The player's start shows as the snake itself, where there is one.
    void starts(const editor::LevelCheck& check) const {
        const std::vector<Start>& all = tools_.level().starts();
        for (std::size_t seat = 0; seat < all.size(); ++seat) {
            const auto [head, heading] = all[seat];
            const gfx::Rect disc = badge_at(head);
            if (seat > 0 || !check.playable() || disc.width > layout_.cell) {
                badge(disc, button_of(EditorCommand::start).icon, theme_.panel, theme_.text,
                      ui::degrees_of(heading));
            }
            if (all.size() > 1) {
                canvas_.text(std::to_string(seat + 1), {disc.right(), disc.bottom()},
                             {canvas_.px(11), theme_.text, canvas_.px(2)}, ui::Align::centre);
            }
            if (std::ranges::count(check.blocked_starts, head) > 0) {
                const gfx::Vec ahead = layout_.centre_of(head) +
                                       ui::vector_of(heading) * static_cast<float>(disc.width);
                badge(gfx::Rect::around(ahead.rounded(), disc.size()), "icons/warning",
                      theme_.accent, theme_.panel);
            }
        }
    }

    /// A dotted way from the warp under the cursor to its exit.
    void link_under_cursor() const {
        const Cell cursor = tools_.cursor();
        for (const auto& [entry, exit] : tools_.level().warps()) {
            if (exit && (entry == cursor || exit == cursor)) {
                dots(entry, *exit);
            }
        }
    }

    void unfinished(Cell anchor) const {
        for (const editor::Reflection& reflect : reflections()) {
            if (tools_.tool() == editor::Tool::line) {
                for (const Cell cell : editor::line_between(anchor, tools_.cursor())) {
                    canvas_.box(layout_.rect_of(reflect(cell)), theme_.wall.with_alpha(190));
                }
            } else {
                dots(reflect(anchor), reflect(tools_.cursor()));
                badge(badge_at(reflect(anchor)), button_of(command_for(tools_.tool())).icon,
                      theme_.panel, theme_.text);
            }
        }
    }

    void cursors() const {
        float opacity = 1;
        for (const editor::Reflection& reflect : reflections()) {
            const ui::Canvas::Layer faint(canvas_, canvas_.bounds(), opacity);
            const gfx::Rect cell = layout_.rect_of(reflect(tools_.cursor()));
            outline(cell.grown(canvas_.px(4)), canvas_.px(6), theme_.panel);
            outline(cell.grown(canvas_.px(2)), canvas_.px(2), theme_.text);
            opacity = 0.4F;
        }
    }

private:
    std::vector<editor::Reflection> reflections() const {
        return editor::reflections(tools_.mirror(), tools_.level().size());
    }

    gfx::Rect badge_at(Cell cell) const {
        return gfx::Rect::around(layout_.rect_of(cell).centre(), layout_.square(1, canvas_.px(12)));
    }

    void badge(gfx::Rect disc, std::string_view icon, gfx::Color ground, gfx::Color ink,
               int degrees = 0) const {
        const gfx::Rect inner = disc.grown(-disc.width / 7);
        canvas_.box(disc, ground, theme_.radius(disc.width / 2));
        canvas_.add(inner, gfx::Sprite{icon, inner.size(), degrees, 100, ink});
    }

    void dots(Cell from, Cell to) const {
        const gfx::Vec start = layout_.centre_of(from);
        const gfx::Vec way = layout_.centre_of(to) - start;
        const int count = gfx::to_pixel(way.length()) / canvas_.px(10);
        for (int dot = 1; dot < count; ++dot) {
            const gfx::Vec at = start + way * (static_cast<float>(dot) / static_cast<float>(count));
            const auto spot = gfx::Rect::around(at.rounded(), {canvas_.px(5), canvas_.px(5)});
            canvas_.box(spot, theme_.panel, spot.width);
            canvas_.box(spot.grown(-canvas_.px(1)), theme_.text, spot.width);
        }
    }

    void outline(gfx::Rect rect, int width, gfx::Color color) const {
        canvas_.box({rect.x, rect.y, rect.width, width}, color);
        canvas_.box({rect.x, rect.bottom() - width, rect.width, width}, color);
        canvas_.box({rect.x, rect.y + width, width, rect.height - 2 * width}, color);
        canvas_.box({rect.right() - width, rect.y + width, width, rect.height - 2 * width}, color);
    }

    ui::Canvas& canvas_;
    const ui::Theme& theme_;
    const editor::DrawingTools& tools_;
    const ui::BoardLayout& layout_;
};

}  // namespace

void Camera::frame(BoardSize board, gfx::Rect area, const ui::Canvas& canvas) {
    if (board != board_ || area != area_) {
        board_ = board;
        area_ = area;
        whole_ = ui::lay_out_board(canvas, board, area);
        const int longer_side = std::max(board.width, board.height);
        largest_cell_ = std::min(canvas.px(32), longest_zoomed_side / longer_side);
        show_all();
    }
}

Cell Camera::cell_at(gfx::Point point) const {
    const auto cells = [this](int pixels) { return pixels < 0 ? -1 : pixels / layout_.cell; };
    return {cells(point.x - layout_.rect.x), cells(point.y - layout_.rect.y)};
}

bool Camera::zoom(int direction, Cell fixed) {
    if (direction > 0 ? 2 * layout_.cell > largest_cell_ : !zoomed()) {
        return false;
    }
    const gfx::Point at = layout_.rect_of(fixed).centre();
    const int cell = direction > 0 ? layout_.cell * 2 : layout_.cell / 2;
    layout_.cell = cell;
    layout_.rect = {at.x - fixed.x * cell - cell / 2, at.y - fixed.y * cell - cell / 2,
                    board_.width * cell, board_.height * cell};
    clamp_to_area();
    return true;
}

void Camera::show_all() {
    layout_ = whole_;
}

void Camera::reveal(Cell cell) {
    const gfx::Rect wanted = layout_.rect_of(cell).grown(2 * layout_.cell + layout_.border);
    layout_.rect = layout_.rect.moved(
        std::max(area_.x - wanted.x, 0) + std::min(area_.right() - wanted.right(), 0),
        std::max(area_.y - wanted.y, 0) + std::min(area_.bottom() - wanted.bottom(), 0));
    clamp_to_area();
}

void Camera::clamp_to_area() {
    if (!zoomed()) {
        show_all();
        return;
    }
    const gfx::Rect room = area_.grown(-layout_.border);
    gfx::Rect& rect = layout_.rect;
    rect.x = placed_in(room.x, room.width, rect.width, rect.x);
    rect.y = placed_in(room.y, room.height, rect.height, rect.y);
}

void draw_level(ui::Canvas& canvas, const editor::DrawingTools& tools,
                const editor::LevelCheck& check, const ui::BoardLayout& layout) {
    ui::draw_board(canvas, {check.state, check.state}, layout);
    const EditorOverlay view(canvas, tools, layout);
    if (check.unreachable > 0) {
        view.unreachable_cells(check.state.grid);
    }
    view.mirror_lines();
    view.starts(check);
    if (const auto anchor = tools.anchor()) {
        view.unfinished(*anchor);
    } else {
        view.link_under_cursor();
    }
    view.cursors();
}

}  // namespace snake::screens
