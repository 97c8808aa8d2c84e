#include "screens/editor/status_lines.hpp"

#include "formats/text.hpp"
#include "screens/describe.hpp"
#include "screens/editor/solver_query.hpp"
#include "ui/paragraph.hpp"
#include "ui/widgets.hpp"

namespace snake::screens {
namespace {

constexpr formats::Names<editor::Mirror, 4> mirror_names{
    {"off", "left_right", "top_bottom", "both"}};
constexpr formats::Names<editor::Flaw, 20> flaw_names{
    {"no_start",      "no_room",       "no_food",      "clash",           "taken_cell",
     "shut_away",     "wrong_number",  "no_key",       "no_crate",        "stray_exit",
     "stray_room",    "no_numbers",    "no_exit",      "nothing_to_fill", "too_little_food",
     "unsuited_mode", "blocked_start", "out_of_reach", "left_for_good",   "unreachable"}};

/// As a level file counts it.
std::string cell_address(Cell cell) {
    return fmt::format("{},{}", cell.x, cell.y);
}

/// What a press of the solver's button would do, if not ask.
std::string solver_offer(const EditorBars& bars, const ui::Catalogue& text) {
    const editor::EditableLevel& level = bars.tools.level();
    const auto offered = bars.solver.with_offered_par(level);
    if (!offered || !offered->par) {
        return bars.solver.is_searching() ? text["editor_solver.stop"] : "";
    }
    const auto [two_stars, three_stars] = *offered->par;
    if (level.rules().puzzle) {
        return text.format("editor_solver.offer_par", three_stars);
    }
    return text.format(offered->seed == level.settings().seed ? "editor_solver.offer_stars"
                                                              : "editor_solver.offer_seed",
                       three_stars, two_stars);
}

std::string hint_of_button(EditorCommand command, const EditorBars& bars,
                           const ui::Catalogue& text) {
    const editor::DrawingTools& tools = bars.tools;
    if (command == EditorCommand::mirror) {
        return text[fmt::format("editor_mirror.{}", mirror_names[tools.mirror()])];
    }
    if (std::string offer = command == EditorCommand::solve ? solver_offer(bars, text) : "";
        !offer.empty()) {
        return offer;
    }
    const bool in_use = command == command_for(tools.tool());
    if (in_use && tools.selection()) {
        return text[tools.carrying() ? "editor_hint.move_carried" : "editor_hint.move_selected"];
    }
    if (in_use && tools.anchor()) {
        return tools.tool() >= editor::Tool::rectangle
                   ? text["editor_hint.corner"]
                   : text[fmt::format("editor_hint.{}_end", button_of(command).name)];
    }
    return text[fmt::format("editor_hint.{}", button_of(command).name)];
}

/// With the number of a key or a door, and the paint of a shape.
std::string name_of_button(EditorCommand command, editor::Tool paint, const ui::Catalogue& text) {
    const auto name = [&text](editor::Tool tool) {
        return text.format(fmt::format("editor_command.{}", button_of(command_for(tool)).name),
                           editor::thing_of(tool).value_or(Placed{}).number);
    };
    if (command >= EditorCommand::mirror) {
        return text[fmt::format("editor_command.{}", button_of(command).name)];
    }
    const auto tool = static_cast<editor::Tool>(command);
    return editor::needs_paint(tool) ? text.format("common.labelled", name(tool), name(paint))
                                     : name(tool);
}

/// What is left of `line` after `used` pixels.
gfx::Rect rest_of_line(gfx::Rect line, int used) {
    return {line.x + used, line.y, line.width - used, line.height};
}

void draw_tool_line(ui::Canvas& canvas, const Context& context, const EditorBars& bars,
                    gfx::Rect line) {
    const ui::Catalogue& text = context.text;
    const bool solver_waits =
        !bars.tools.anchor() && !bars.tools.selection() && !solver_offer(bars, text).empty();
    const EditorCommand command =
        bars.pointed.value_or(solver_waits ? EditorCommand::solve : command_for(bars.tools.tool()));
    const std::string_view shortcut = button_of(command).shortcut;
    const int middle = line.centre().y;
    int used = 0;
    if (!context.pad) {
        ui::draw_key_cap(canvas, shortcut, {line.x, middle}, canvas.px(10));
        used = ui::key_cap_width(canvas, shortcut, canvas.px(10)) + canvas.px(7);
    }
    used += canvas.text(name_of_button(command, bars.tools.paint(), text), {line.x + used, middle},
                        {canvas.px(13), canvas.theme().accent});
    ui::draw_fitted(canvas, hint_of_button(command, bars, text),
                    rest_of_line(line, used + canvas.px(9)), {canvas.px(12), canvas.theme().text});
}

struct LevelStatus {
    std::string_view icon;
    std::string words;
    gfx::Color color;
};

LevelStatus level_status(const EditorBars& bars, const ui::Theme& theme,
                         const ui::Catalogue& text) {
    if (std::string answer = bars.solver.describe(text); !answer.empty()) {
        return {button_of(EditorCommand::solve).icon, std::move(answer), theme.text};
    }
    if (bars.check.flaw()) {
        return {"icons/warning", describe_flaw(bars.check, text), theme.accent};
    }
    if (bars.has_old_par) {
        return {"icons/warning", text["editor.old_par"], theme.accent};
    }
    const editor::EditableLevel& level = bars.tools.level();
    const bool unsaved = bars.tools.history().unsaved();
    return {unsaved ? "icons/tool_save" : "icons/tick",
            dotted({formats::one_line(level.name()),
                    has_goal(level.rules()) ? goal_name(level.rules().goal, text) : "",
                    text[unsaved ? "editor.unsaved" : "editor.ready"]}),
            theme.muted_text};
}

void draw_state_line(ui::Canvas& canvas, const ui::Catalogue& text, const EditorBars& bars,
                     gfx::Rect line) {
    const auto [width, height] = bars.tools.level().size();
    const std::string place =
        dotted({cell_address(bars.tools.cursor()), fmt::format("{}×{}", width, height)});
    line.width -= canvas.text(place, {line.right(), line.centre().y},
                              {canvas.px(11), canvas.theme().muted_text}, ui::Align::right);
    line.width -= canvas.px(8);

    const auto [icon, words, color] = level_status(bars, canvas.theme(), text);
    canvas.icon(icon, {line.x + canvas.px(8), line.centre().y}, 13, color);
    ui::draw_fitted(canvas, words, rest_of_line(line, canvas.px(23)), {canvas.px(12), color});
}

std::string_view controls_key(const Context& context, const EditorBars& bars) {
    if (bars.has_focus) {
        return context.pad ? "editor.pad_in_toolbar" : "editor.keys_in_toolbar";
    }
    return context.pad ? "editor.pad" : "editor.keys";
}

}  // namespace

gfx::Rect status_lines_rect(const ui::Canvas& canvas) {
    const gfx::Rect window = canvas.bounds();
    return {0, window.bottom() - canvas.px(64), window.width, canvas.px(64)};
}

void draw_status_lines(ui::Canvas& canvas, const Context& context, const EditorBars& bars) {
    const gfx::Rect footer = status_lines_rect(canvas);
    const gfx::Rect line{canvas.px(10), footer.y + canvas.px(4), footer.width - canvas.px(20),
                         canvas.px(20)};
    canvas.box(footer, canvas.theme().bar);
    draw_tool_line(canvas, context, bars, line);
    draw_state_line(canvas, context.text, bars, line.moved(0, canvas.px(21)));
    ui::draw_fitted(canvas, context.text[controls_key(context, bars)], line.moved(0, canvas.px(39)),
                    {canvas.px(10), canvas.theme().muted_text});
}

std::string describe_flaw(const editor::LevelCheck& check, const ui::Catalogue& text) {
    const auto flaw = check.flaw();
    if (!flaw) {
        return "";
    }
    return text.format(
        fmt::format("editor_flaw.{}", flaw_names[*flaw]),
        check.blamed ? cell_address(*check.blamed) : std::to_string(check.unreachable));
}

std::string describe_limit(editor::Limit limit, const ui::Catalogue& text) {
    switch (limit) {
        case editor::Limit::starts: return text.format("editor.too_many_starts", max_seats);
        case editor::Limit::things: return text.format("editor.too_many_things", max_placed);
        case editor::Limit::numbers: break;
    }
    return text.format("editor.too_many_numbers", max_food_number);
}

const std::string& goal_name(Goal goal, const ui::Catalogue& text) {
    return text[fmt::format("editor_goal.{}", formats::goal_names[goal])];
}

}  // namespace snake::screens
