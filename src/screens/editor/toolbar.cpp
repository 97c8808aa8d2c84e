#include "screens/editor/toolbar.hpp"

#include <algorithm>

#include "screens/editor/solver_query.hpp"
#include "screens/editor/status_lines.hpp"
#include "ui/board/placed_view.hpp"
#include "ui/hud/top_bar.hpp"

namespace snake::screens {
namespace {

// The palette holds a run of the commands, row by row. The bar holds the rest.
constexpr int editor_button_count = static_cast<int>(editor_buttons.size());
constexpr int first_in_palette = static_cast<int>(editor::Tool::start);
constexpr int palette_size = static_cast<int>(editor::Tool::rectangle) - first_in_palette;
constexpr int palette_columns = 2;
constexpr int palette_rows = palette_size / palette_columns;
constexpr int buttons_in_bar = editor_button_count - palette_size;

EditorCommand button_in_bar(int place) {
    return static_cast<EditorCommand>(place < first_in_palette ? place : place + palette_size);
}

EditorCommand button_in_palette(int row, int column) {
    return static_cast<EditorCommand>(first_in_palette + row * palette_columns + column);
}

bool is_in_palette(EditorCommand command) {
    const int place = static_cast<int>(command) - first_in_palette;
    return place >= 0 && place < palette_size;
}

gfx::Rect palette_rect(const ui::Canvas& canvas) {
    gfx::Rect area = ui::below_top_bar(canvas);
    area.height -= status_lines_rect(canvas).height;
    const int pitch = std::min(area.height / palette_rows, canvas.px(40));
    area.width = palette_columns * (pitch + canvas.px(3)) + canvas.px(6);
    return area;
}

/// `sign` is a capital letter or a digit from 1.
ui::Key key_that_types(char sign) {
    return static_cast<ui::Key>(sign >= 'A' ? static_cast<int>(ui::Key::a) + (sign - 'A')
                                            : static_cast<int>(ui::Key::one) + (sign - '1'));
}

bool is_idle(EditorCommand command, const EditorBars& bars) {
    const editor::UndoHistory& history = bars.tools.history();
    return (command == EditorCommand::undo && !history.can_undo()) ||
           (command == EditorCommand::redo && !history.can_redo());
}

bool is_switched_on(EditorCommand command, const EditorBars& bars) {
    return command == command_for(bars.tools.tool()) ||
           (command == EditorCommand::mirror && bars.tools.mirror() != editor::Mirror::off) ||
           (command == EditorCommand::solve && bars.solver.is_searching());
}

std::string_view icon_of_button(EditorCommand command, const EditorBars& bars) {
    const bool offers_a_par =
        command == EditorCommand::solve && bars.solver.with_offered_par(bars.tools.level());
    return offers_a_par ? "icons/star" : button_of(command).icon;
}

/// On a patch of ground, since its colours are chosen for that.
void draw_sample(ui::Canvas& canvas, Placed thing, gfx::Rect place, const EditorBars& bars) {
    const ui::Theme& theme = canvas.theme();
    const gfx::Rect ground = place.grown(-canvas.px(3));
    const int side = std::min(ground.width, ground.height) - canvas.px(4);
    if (thing.kind == Placed::Kind::food && thing.number > 0) {
        thing.number = std::min(bars.tools.level().highest_number() + 1, max_food_number);
    }
    canvas.box(ground, theme.board, theme.radius(canvas.px(5)));
    ui::draw_placed(canvas, thing, gfx::Rect::around(ground.centre(), {side, side}));
}

/// In a corner, for unsaved work and for the paint in use.
void draw_button_dot(ui::Canvas& canvas, gfx::Rect place) {
    const int side = canvas.px(8);
    const gfx::Rect dot{place.right() - side, place.y, side, side};
    canvas.box(dot.grown(canvas.px(2)), canvas.theme().bar, side);
    canvas.box(dot, canvas.theme().accent, side);
}

void draw_tool_button(ui::Canvas& canvas, EditorCommand command, gfx::Rect place,
                      const EditorBars& bars, bool with_key) {
    const ui::Theme& theme = canvas.theme();
    const int radius = theme.radius(canvas.px(7));
    const bool on = is_switched_on(command, bars);
    if (bars.pointed == command) {
        canvas.box(place.grown(canvas.px(2)), theme.text, radius + theme.radius(canvas.px(2)));
        canvas.box(place, theme.bar, radius);
    }
    canvas.box(place, on ? theme.accent : theme.button(), radius);

    const ui::Canvas::Layer dimmed(canvas, canvas.bounds(), is_idle(command, bars) ? 0.4F : 1);
    const int middle = place.centre().x;
    if (const auto thing = editor::thing_of(static_cast<editor::Tool>(command))) {
        draw_sample(canvas, *thing, place, bars);
    } else {
        canvas.icon(icon_of_button(command, bars),
                    {middle, with_key ? place.y + canvas.px(14) : place.centre().y}, 18,
                    on ? theme.panel : theme.text);
    }
    if (with_key) {
        canvas.text(button_of(command).shortcut, {middle, place.bottom() - canvas.px(8)},
                    {std::min(canvas.px(9), place.width / 4), on ? theme.panel : theme.muted_text},
                    ui::Align::centre);
    }
    if ((command == EditorCommand::save && bars.tools.history().unsaved()) ||
        (command == command_for(bars.tools.paint()) && editor::needs_paint(bars.tools.tool()))) {
        draw_button_dot(canvas, place);
    }
}

}  // namespace

std::optional<EditorCommand> editor_shortcut(const ui::KeyPress& press, editor::Tool in_use) {
    using ui::Key;
    const Key key = press.letter();
    if (press.control && (key == Key::y || key == Key::z)) {
        return key == Key::y || press.shift ? EditorCommand::redo : EditorCommand::undo;
    }
    if (press.repeat) {
        return std::nullopt;
    }
    if (press.control) {
        const auto save = press.shift ? EditorCommand::save_as : EditorCommand::save;
        return key == Key::s ? std::optional(save) : std::nullopt;
    }
    const auto has_key = [key](EditorCommand command) {
        const std::string_view shortcut = button_of(command).shortcut;
        return shortcut.size() == 1 && key_that_types(shortcut.front()) == key;
    };
    const int first = has_key(command_for(in_use)) ? static_cast<int>(in_use) + 1 : 0;
    for (int later = 0; later < editor_button_count; ++later) {
        const auto command = static_cast<EditorCommand>((first + later) % editor_button_count);
        if (has_key(command)) {
            return command;
        }
    }
    return std::nullopt;
}

EditorCommand button_towards(EditorCommand from, Direction way) {
    const Cell step = shifted({}, way);
    const int index = static_cast<int>(from);
    if (!is_in_palette(from)) {
        const int place = index < first_in_palette ? index : index - palette_size;
        return step.y == 0 ? button_in_bar((place + step.x + buttons_in_bar) % buttons_in_bar)
                           : button_in_palette(step.y > 0 ? 0 : palette_rows - 1,
                                               std::min(place, palette_columns - 1));
    }
    const int row = (index - first_in_palette) / palette_columns + step.y;
    const int column = (index - first_in_palette) % palette_columns + step.x;
    if (row >= 0 && row < palette_rows && column >= 0 && column < palette_columns) {
        return button_in_palette(row, column);
    }
    return button_in_bar((column + buttons_in_bar) % buttons_in_bar);
}

ToolbarLayout lay_out_toolbar(const ui::Canvas& canvas) {
    constexpr std::array group_openers{command_for(editor::Tool::rectangle), EditorCommand::mirror,
                                       EditorCommand::solve};
    const gfx::Rect bar = ui::top_bar_rect(canvas).grown(-canvas.px(4));
    const int gap = canvas.px(2);
    const int parting = canvas.px(6);
    const int partings = static_cast<int>(group_openers.size()) * parting;
    const int pitch = std::min((bar.width - partings) / buttons_in_bar, canvas.px(48));
    int x = bar.centre().x - (buttons_in_bar * pitch + partings - gap) / 2;
    ToolbarLayout places;
    for (int place = 0; place < buttons_in_bar; ++place) {
        const EditorCommand command = button_in_bar(place);
        x += std::ranges::count(group_openers, command) > 0 ? parting : 0;
        places.at(static_cast<std::size_t>(command)) = {x, bar.y, pitch - gap, bar.height};
        x += pitch;
    }

    const gfx::Rect palette = palette_rect(canvas);
    const int across = (palette.width - canvas.px(6)) / palette_columns;
    const int down = std::min(palette.height / palette_rows, across);
    for (int place = 0; place < palette_size; ++place) {
        places.at(first_in_palette + place) = {bar.x + place % palette_columns * across,
                                               palette.y + place / palette_columns * down,
                                               across - gap, down - gap};
    }
    return places;
}

gfx::Rect between_editor_bars(const ui::Canvas& canvas) {
    const gfx::Rect palette = palette_rect(canvas);
    return {palette.right(), palette.y, canvas.bounds().width - palette.width, palette.height};
}

void draw_toolbar(ui::Canvas& canvas, const EditorBars& bars, bool with_keys) {
    canvas.box(ui::top_bar_rect(canvas), canvas.theme().bar);
    canvas.box(palette_rect(canvas), canvas.theme().bar);
    const ToolbarLayout places = lay_out_toolbar(canvas);
    for (std::size_t index = 0; index < places.size(); ++index) {
        const auto command = static_cast<EditorCommand>(index);
        draw_tool_button(canvas, command, places[index], bars,
                         with_keys && !is_in_palette(command));
    }
}

}  // namespace snake::screens
