#include "screens/editor/level_view.hpp"

#include <array>
#include <functional>

#include <fmt/format.h>

#include "screens/editor/toolbar.hpp"
#include "ui/board/board_view.hpp"
#include "ui/board/placed_view.hpp"
#include "ui/snake/snake_view.hpp"

namespace snake::screens {
namespace {

/// What the editor draws over the board.
class EditorOverlay {
public:
    EditorOverlay(ui::Canvas& canvas, const editor::DrawingTools& tools,
                  const ui::BoardLayout& layout)
        : canvas_(canvas), theme_(canvas.theme()), tools_(tools), layout_(layout) {}

    void flaws(const editor::LevelCheck& check) const {
        const Grid& grid = check.board.grid;
        if (check.unreachable > 0) {
            pattern("icons/tool_unreachable", 1, [&](Cell cell) {
                return grid[cell] == Tile::sealed && tools_.level().placed_at(cell).empty();
            });
        }
        if (!check.departures.warps.empty()) {
            pattern("icons/tool_left_behind", 2,
                    [&](Cell cell) { return check.departures.rooms[grid.index(cell)]; });
        }
        for (const auto& cells :
             {std::span(check.departures.warps), std::span(check.out_of_reach)}) {
            std::ranges::for_each(cells, [this](Cell cell) { warn_of(cell); });
        }
        if (check.blamed) {
            frame(layout_.rect_of(*check.blamed), theme_.accent);
            warn_of(*check.blamed);
        }
    }

    /// An arrowhead for each step. It keeps to the right, so that a way there and back shows both.
    void route(std::span<const Start> steps) const {
        constexpr std::size_t most_steps = 2000;  // Nobody can follow more.
        const gfx::Size size = layout_.square(0.5F, canvas_.px(7));
        const gfx::Size rim{size.width + 2 * canvas_.px(2), size.height + 2 * canvas_.px(2)};
        for (const auto& [from, way] : steps.first(std::min(steps.size(), most_steps))) {
            const gfx::Vec at = layout_.centre_of(from) +
                                ui::vector_of(way) * layout_.length(0.5F) +
                                ui::vector_of(clockwise(way)) * layout_.length(0.14F);
            canvas_.sprite({"icons/tool_step", rim, ui::degrees_of(way), 100, theme_.panel}, at);
            canvas_.sprite({"icons/tool_step", size, ui::degrees_of(way), 100, theme_.text}, at);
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

    /// A start shows as its snake, where it has one.
    void starts(const editor::LevelCheck& check) const {
        const std::vector<Start>& all = tools_.level().starts();
        for (std::size_t seat = 0; seat < all.size(); ++seat) {
            const auto [head, heading] = all[seat];
            const gfx::Rect disc = badge_at(head);
            if (seat >= check.lineup.snakes.size() || disc.width > layout_.cell) {
                badge(disc, button_of(command_for(editor::Tool::start)).icon, theme_.panel,
                      theme_.text, ui::degrees_of(heading));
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
        const editor::Tool tool = tools_.tool();
        for (const editor::Reflection& reflect : reflections()) {
            if (tool == editor::Tool::pair || tool == editor::Tool::one_way) {
                dots(reflect(anchor), reflect(tools_.cursor()));
                badge(badge_at(reflect(anchor)), button_of(command_for(tool)).icon, theme_.panel,
                      theme_.text);
            } else if (tool == editor::Tool::block) {
                canvas_.box(layout_.rect_of(reflect(anchor))
                                .hull(layout_.rect_of(reflect(tools_.cursor()))),
                            wet_paint());
            } else {
                for (const Cell cell : tools_.shape()) {
                    canvas_.box(layout_.rect_of(reflect(cell)), wet_paint());
                }
            }
        }
        if (tool == editor::Tool::move || editor::needs_paint(tool)) {
            measure(editor::Region::between(anchor, tools_.cursor()));
        }
    }

    /// A dashed frame, with the size on a tag.
    void measure(editor::Region region) const {
        const gfx::Rect rect = layout_.rect_of(region.first).hull(layout_.rect_of(region.last));
        if (tools_.carrying()) {
            canvas_.box(rect, theme_.text.with_alpha(70));
        }
        for (const gfx::Rect side : sides_of(rect.grown(canvas_.px(1)), canvas_.px(2))) {
            canvas_.add(side, gfx::Chequer{theme_.panel, theme_.text, canvas_.px(4)});
        }
        const std::string words = fmt::format("{}×{}", region.size().width, region.size().height);
        const int size = canvas_.px(12);
        const int rise = canvas_.px(14);
        const int y = rect.y - rise < layout_.rect.y ? rect.y + rise : rect.y - rise;
        const auto tag = gfx::Rect::around(
            {rect.centre().x, y}, {canvas_.text_width(words, size) + size, canvas_.px(18)});
        canvas_.box(tag, theme_.panel, theme_.radius(canvas_.px(6)));
        canvas_.text(words, tag.centre(), {size, theme_.text}, ui::Align::centre);
    }

    void cursors() const {
        float opacity = 1;
        for (const editor::Reflection& reflect : reflections()) {
            const ui::Canvas::Layer faint(canvas_, canvas_.bounds(), opacity);
            frame(layout_.rect_of(reflect(tools_.cursor())), theme_.text);
            opacity = 0.4F;
        }
    }

private:
    std::vector<editor::Reflection> reflections() const {
        return editor::reflections(tools_.mirror(), tools_.level().size());
    }

    gfx::Color wet_paint() const {
        return tools_.paint() == editor::Tool::wall ? theme_.wall.with_alpha(190)
                                                    : theme_.panel.with_alpha(110);
    }

    /// A picture on some cells, a run of them at a time; a stipple where they are too small for it.
    void pattern(std::string_view picture, int stipple,
                 const std::function<bool(Cell)>& covers) const {
        constexpr int least_pictured_cell = 6;
        const auto [width, height] = tools_.level().size();
        for (int y = 0; y < height; ++y) {
            for (int x = 0; x < width; ++x) {
                gfx::Rect run = layout_.rect_of({x, y});
                for (run.width = 0; x < width && covers({x, y}); ++x) {
                    run.width += layout_.cell;
                }
                if (layout_.cell >= least_pictured_cell) {
                    canvas_.add(run, gfx::Tiling{picture, layout_.square(1)});
                } else {
                    canvas_.add(run, gfx::Chequer{theme_.panel, theme_.muted_text, stipple});
                }
            }
        }
    }

    /// At a corner, so that what is on the cell still shows.
    void warn_of(Cell cell) const {
        const gfx::Rect rect = layout_.rect_of(cell);
        const int side = std::max(layout_.pixels(0.6F), canvas_.px(15));
        badge(gfx::Rect::around({rect.right(), rect.y}, {side, side}), "icons/warning",
              theme_.accent, theme_.panel);
    }

    gfx::Rect badge_at(Cell cell) const {
        return gfx::Rect::around(layout_.rect_of(cell).centre(), layout_.square(1, canvas_.px(12)));
    }

    void badge(gfx::Rect disc, std::string_view icon, gfx::Color ground, gfx::Color ink,
               int degrees = 0) const {
        const gfx::Rect inner = disc.grown(-disc.width / 7);
        canvas_.disc(disc, ground);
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

    void frame(gfx::Rect cell, gfx::Color color) const {
        for (const gfx::Rect side : sides_of(cell.grown(canvas_.px(4)), canvas_.px(6))) {
            canvas_.box(side, theme_.panel);
        }
        for (const gfx::Rect side : sides_of(cell.grown(canvas_.px(2)), canvas_.px(2))) {
            canvas_.box(side, color);
        }
    }

    static std::array<gfx::Rect, 4> sides_of(gfx::Rect rect, int width) {
        return {{{rect.x, rect.y, rect.width, width},
                 {rect.x, rect.bottom() - width, rect.width, width},
                 {rect.x, rect.y + width, width, rect.height - 2 * width},
                 {rect.right() - width, rect.y + width, width, rect.height - 2 * width}}};
    }

    ui::Canvas& canvas_;
    const ui::Theme& theme_;
    const editor::DrawingTools& tools_;
    const ui::BoardLayout& layout_;
};

}  // namespace

void draw_level(ui::Canvas& canvas, const editor::EditableLevel& level,
                const editor::LevelCheck& check, const ui::BoardLayout& layout) {
    ui::draw_board(canvas, {check.board, check.board}, layout);
    for (const bool marks : {true, false}) {
        for (const Placed& placed : level.placed()) {
            if (placed.is_mark() == marks) {
                ui::draw_placed(canvas, placed, layout.rect_of(placed.cell));
            }
        }
    }
    for (std::size_t seat = 0; seat < check.lineup.snakes.size(); ++seat) {
        ui::SnakeView({check.lineup, check.lineup}, seat, layout).draw(canvas);
    }
}

void draw_editor_overlay(ui::Canvas& canvas, const editor::DrawingTools& tools,
                         const editor::LevelCheck& check, std::span<const Start> route,
                         const ui::BoardLayout& layout) {
    const EditorOverlay view(canvas, tools, layout);
    view.flaws(check);
    view.mirror_lines();
    view.starts(check);
    view.route(route);
    if (const auto anchor = tools.anchor()) {
        view.unfinished(*anchor);
    } else if (const auto selection = tools.selection()) {
        view.measure(*selection);
    } else {
        view.link_under_cursor();
    }
    view.cursors();
}

}  // namespace snake::screens
