#include "screens/editor/toolbar.hpp"

#include "formats/text.hpp"
#include "screens/describe.hpp"
#include "ui/hud/top_bar.hpp"
#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

constexpr formats::Names<editor::Mirror, 4> mirror_names{
    {"off", "left_right", "top_bottom", "both"}};
constexpr formats::Names<editor::Flaw, 4> flaw_names{
    {"no_start", "no_room", "blocked_start", "unreachable"}};

gfx::Rect editor_footer(const ui::Canvas& canvas) {
    const gfx::Rect window = canvas.bounds();
    return {0, window.bottom() - canvas.px(64), window.width, canvas.px(64)};
}

bool is_idle(EditorCommand command, const EditorBars& bars) {
    const editor::UndoHistory& history = bars.tools.history();
    return (command == EditorCommand::undo && !history.can_undo()) ||
           (command == EditorCommand::redo && !history.can_redo());
}

void draw_tool_button(ui::Canvas& canvas, EditorCommand command, gfx::Rect place,
                      const EditorBars& bars, bool with_key) {
    const ui::Theme& theme = canvas.theme();
    const int radius = theme.radius(canvas.px(7));
    const bool on =
        command == command_for(bars.tools.tool()) ||
        (command == EditorCommand::mirror && bars.tools.mirror() != editor::Mirror::off);
    if (bars.pointed == command) {
        canvas.box(place.grown(canvas.px(2)), theme.text, radius + theme.radius(canvas.px(2)));
        canvas.box(place, theme.bar, radius);
    }
    canvas.box(place, on ? theme.accent : theme.button(), radius);

    const ui::Canvas::Layer dimmed(canvas, canvas.bounds(), is_idle(command, bars) ? 0.4F : 1);
    const int middle = place.centre().x;
    canvas.icon(button_of(command).icon,
                {middle, with_key ? place.y + canvas.px(14) : place.centre().y}, 18,
                on ? theme.panel : theme.text);
    if (with_key) {
        canvas.text(button_of(command).shortcut, {middle, place.bottom() - canvas.px(8)},
                    {std::min(canvas.px(9), place.width / 4), on ? theme.panel : theme.muted_text},
                    ui::Align::centre);
    }
    if (command == EditorCommand::save && bars.tools.history().unsaved()) {
        const int side = canvas.px(8);
        canvas.box({place.right() - side, place.y, side, side}, theme.accent, side);
    }
}

std::string hint_key(EditorCommand command, const editor::DrawingTools& tools) {
    if (command == EditorCommand::mirror) {
        return fmt::format("editor_mirror.{}", mirror_names[tools.mirror()]);
    }
    const bool half_done = tools.anchor() && command == command_for(tools.tool());
    return fmt::format("editor_hint.{}{}", button_of(command).name, half_done ? "_end" : "");
}

/// What is left of `line` after `used` pixels.
gfx::Rect rest_of_line(gfx::Rect line, int used) {
    return {line.x + used, line.y, line.width - used, line.height};
}

void draw_tool_line(ui::Canvas& canvas, const Context& context, const EditorBars& bars,
                    gfx::Rect line) {
    const ui::Catalogue& text = context.text;
    const EditorCommand command = bars.pointed.value_or(command_for(bars.tools.tool()));
    const EditorButton& button = button_of(command);
    const int middle = line.centre().y;
    int used = 0;
    if (!context.pad) {
        ui::draw_key_cap(canvas, button.shortcut, {line.x, middle}, canvas.px(10));
        used = ui::key_cap_width(canvas, button.shortcut, canvas.px(10)) + canvas.px(7);
    }
    used += canvas.text(text[fmt::format("editor_command.{}", button.name)],
                        {line.x + used, middle}, {canvas.px(13), canvas.theme().accent});
    ui::draw_line(canvas, text[hint_key(command, bars.tools)],
                  rest_of_line(line, used + canvas.px(9)), {canvas.px(12), canvas.theme().text});
}

void draw_state_line(ui::Canvas& canvas, const ui::Catalogue& text, const EditorBars& bars,
                     gfx::Rect line) {
    const ui::Theme& theme = canvas.theme();
    const editor::EditableLevel& level = bars.tools.level();
    const Cell cursor = bars.tools.cursor();
    const std::string place =
        dotted({fmt::format("{}, {}", cursor.x + 1, cursor.y + 1),
                fmt::format("{}×{}", level.size().width, level.size().height)});
    line.width -= canvas.text(place, {line.right(), line.centre().y},
                              {canvas.px(11), theme.muted_text}, ui::Align::right);

    const bool flawed = bars.check.flaw().has_value();
    const gfx::Color color = flawed ? theme.accent : theme.muted_text;
    const bool unsaved = bars.tools.history().unsaved();
    const char* sign = unsaved ? "icons/tool_save" : "icons/tick";
    const std::string summary = dotted(
        {formats::one_line(level.name()), text[unsaved ? "editor.unsaved" : "editor.ready"]});
    canvas.icon(flawed ? "icons/warning" : sign, {line.x + canvas.px(8), line.centre().y}, 13,
                color);
    line.width -= canvas.px(8);
    ui::draw_line(canvas, flawed ? describe_flaw(bars.check, text) : summary,
                  rest_of_line(line, canvas.px(23)), {canvas.px(12), color});
}

std::string_view controls_key(const Context& context, const EditorBars& bars) {
    if (bars.has_focus) {
        return context.pad ? "editor.pad_in_toolbar" : "editor.keys_in_toolbar";
    }
    return context.pad ? "editor.pad" : "editor.keys";
}

}  // namespace

std::optional<EditorCommand> editor_shortcut(const ui::KeyPress& press) {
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
    const int digit = static_cast<int>(key) - static_cast<int>(Key::one);
    if (digit >= 0 && digit < editor::tool_count) {
        return static_cast<EditorCommand>(digit);
    }
    switch (key) {
        case Key::x: return EditorCommand::mirror;
        case Key::z: return EditorCommand::zoom;
        case Key::l: return EditorCommand::level;
        case Key::t: return EditorCommand::trial;
        default: return std::nullopt;
    }
}

ToolbarLayout lay_out_toolbar(const ui::Canvas& canvas) {
    const gfx::Rect bar = ui::top_bar_rect(canvas).grown(-canvas.px(4));
    const int gap = canvas.px(2);
    const int parting = canvas.px(6);
    const int count = static_cast<int>(editor_buttons.size());
    const int pitch = std::min((bar.width - 2 * parting) / count, canvas.px(48));
    int x = bar.centre().x - (count * pitch + 2 * parting - gap) / 2;
    ToolbarLayout places;
    for (int index = 0; index < count; ++index) {
        const auto command = static_cast<EditorCommand>(index);
        x += command == EditorCommand::mirror || command == EditorCommand::level ? parting : 0;
        places[index] = {x, bar.y, pitch - gap, bar.height};
        x += pitch;
    }
    return places;
}

gfx::Rect between_editor_bars(const ui::Canvas& canvas) {
    gfx::Rect area = ui::below_top_bar(canvas);
    area.height -= editor_footer(canvas).height;
    return area;
}

void draw_editor_bars(ui::Canvas& canvas, const Context& context, const EditorBars& bars) {
    canvas.box(ui::top_bar_rect(canvas), canvas.theme().bar);
    const ToolbarLayout places = lay_out_toolbar(canvas);
    for (std::size_t index = 0; index < places.size(); ++index) {
        draw_tool_button(canvas, static_cast<EditorCommand>(index), places[index], bars,
                         !context.pad);
    }

    const gfx::Rect footer = editor_footer(canvas);
    const gfx::Rect line{canvas.px(10), footer.y + canvas.px(4), footer.width - canvas.px(20),
                         canvas.px(20)};
    canvas.box(footer, canvas.theme().bar);
    draw_tool_line(canvas, context, bars, line);
    draw_state_line(canvas, context.text, bars, line.moved(0, canvas.px(21)));
    ui::draw_line(canvas, context.text[controls_key(context, bars)], line.moved(0, canvas.px(39)),
                  {canvas.px(10), canvas.theme().muted_text});
}

std::string describe_flaw(const editor::LevelCheck& check, const ui::Catalogue& text) {
    const auto flaw = check.flaw();
    return flaw ? text.format(fmt::format("editor_flaw.{}", flaw_names[*flaw]), check.unreachable)
                : "";
}

}  // namespace snake::screens
