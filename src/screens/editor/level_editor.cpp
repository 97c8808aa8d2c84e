#include "editor/editor_session.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "screens/editor/controls.hpp"
#include "screens/editor/dialogs.hpp"
#include "screens/editor/level_view.hpp"
#include "screens/editor/solver_query.hpp"
#include "screens/editor/status_lines.hpp"
#include "screens/screens.hpp"
#include "ui/board/scenery.hpp"

namespace snake::screens {
namespace {

class LevelEditor final : public Screen {
public:
    LevelEditor(Context& context, const std::optional<std::filesystem::path>& file)
        : context_(context) {
        leaving_ = file && !context_.attempt(formats::Trouble::level_refused, [&] {
            context_.warn_of_each(formats::Trouble::level_doubtful, session_.open(*file));
        });
        if (const auto draft = session_.load_draft()) {
            offer(*draft);
        }
    }

    ~LevelEditor() override {
        if (!leaving_ && tools_.history().unsaved()) {
            context_.notices.tell(std::move(draft_kept_));
        }
    }

    bool fills_window() const override { return true; }
    std::optional<Scenery> scenery() const override { return tools_.level().scenery(); }
    ui::NoticeRoom notice_room() const override {
        const gfx::Rect area = camera_.area();
        return {area, area.centre().x, {camera_.layout().rect_of(tools_.cursor())}};
    }

    Next handle(const ui::Input& input) override {
        const Rules before = tools_.level().rules();
        // No edit may come before the offer of a draft.
        if (const auto command = dialog_ ? std::nullopt : controls_.take(input)) {
            obey(*command);
        } else {
            tell_consequences(before, tools_.level().rules());
        }
        if (const auto limit = tools_.take_refusal()) {
            context_.notices.confirm(describe_limit(*limit, text_));
        }
        return update();
    }

    Next update() override {
        if (const auto problem = session_.take_draft_problem()) {
            context_.notices.warn(text_.format("editor.draft_failed", *problem));
        }
        if (leaving_) {
            return Back{};
        }
        session_.refresh();
        solver_.update(tools_.level());
        if (session_.check().playable() && std::exchange(refused_for_a_flaw_, false)) {
            context_.notices.resolve(ui::Snag::level_not_saved);
        }
        return dialog_ ? Next(Open{std::move(dialog_)}) : Stay{};
    }

    void draw(ui::Canvas& canvas) override {
        camera_.frame(tools_.level().size(), between_editor_bars(canvas), canvas);
        controls_.set_toolbar(lay_out_toolbar(canvas));
        {
            const ui::Canvas::InScenery place(canvas, scenery());
            ui::draw_scenery(canvas);
            const ui::Canvas::Layer clipped(canvas, camera_.area());
            draw_level(canvas, tools_.level(), session_.check(), camera_.layout());
            draw_editor_overlay(canvas, tools_, session_.check(), solver_.route(),
                                camera_.layout());
        }
        const EditorBars bars{tools_,
                              session_.check(),
                              solver_,
                              controls_.pointed(),
                              controls_.in_toolbar(),
                              session_.has_old_par()};
        draw_toolbar(canvas, bars, !context_.pad);
        draw_status_lines(canvas, context_, bars);
    }

private:
    enum class Then : std::uint8_t { stay, leave };
    enum class Target : std::uint8_t { own_file, new_file };

    void obey(EditorCommand command) {
        context_.host.play(ui::Sound::menu_move);
        if (command != EditorCommand::mirror && command != EditorCommand::zoom) {
            tools_.cancel();
        }
        switch (command) {
            case EditorCommand::mirror: tools_.next_mirror(); break;
            case EditorCommand::zoom: zoom(); break;
            case EditorCommand::undo: tools_.history().undo(); break;
            case EditorCommand::redo: tools_.history().redo(); break;
            case EditorCommand::level:
                dialog_ = level_settings_menu(context_, session_, [this] { save_as(); });
                break;
            case EditorCommand::solve: consult_solver(); break;
            case EditorCommand::trial: try_level(); break;
            case EditorCommand::save: save(Then::stay); break;
            case EditorCommand::save_as: save_as(); break;
            case EditorCommand::leave: leave(); break;
            default: tools_.choose(static_cast<editor::Tool>(command));
        }
    }

    /// A stroke can change a setting, which the board does not show.
    void tell_consequences(const Rules& before, const Rules& after) {
        if (after.food != before.food) {
            context_.notices.confirm(text_[after.food == 0 ? "editor.unserved" : "editor.served"]);
        } else if (after.goal != before.goal) {
            context_.notices.confirm(text_.format("editor.new_goal", goal_name(after.goal, text_)));
        }
    }

    /// The one button asks, stops the search, or takes the par that is offered.
    void consult_solver() {
        const editor::EditableLevel& level = tools_.level();
        if (solver_.is_searching()) {
            solver_.forget();
        } else if (const auto settings = solver_.with_offered_par(level)) {
            editor::EditableLevel next = level;
            next.apply(*settings);
            tools_.history().change(std::move(next));
            tools_.history().end_step();
            context_.notices.confirm(text_["editor_solver.par_set"]);
        } else if (!session_.check().playable()) {
            context_.notices.confirm(describe_flaw(session_.check(), text_));
        } else if (level.rules().goal == Goal::outlast) {
            context_.notices.confirm(text_["editor_solver.no_rivals"]);
        } else if (!has_goal(level.rules())) {
            context_.notices.confirm(text_["editor_solver.no_goal"]);
        } else {
            solver_.ask(context_.host, level);
        }
    }

    void zoom() {
        if (!camera_.zoom(1, tools_.cursor())) {
            camera_.show_all();
        }
    }

    void try_level() {
        if (session_.check().playable()) {
            dialog_ = level_trial(context_, tools_.level().to_level());
        } else {
            context_.notices.confirm(describe_flaw(session_.check(), text_));
        }
    }

    /// A new name may as well mean a new level, so the original is not written over unasked.
    void save(Then then) {
        const auto to = [this, then](Target target) {
            return [this, then, target] { leaving_ = write(target) && then == Then::leave; };
        };
        const auto old_name = session_.check().playable() ? session_.renamed_from() : std::nullopt;
        if (!old_name) {
            to(Target::own_file)();
            return;
        }
        dialog_ = confirmation_dialog(
            context_, {text_["editor_save.title"],
                       text_.format("editor_save.renamed", formats::one_line(*old_name),
                                    formats::one_line(tools_.level().name())),
                       {{text_["editor_save.new"], to(Target::new_file)},
                        {text_["editor_save.replace"], to(Target::own_file)},
                        {text_["common.cancel"], [] {}}}});
    }

    void save_as() {
        const auto accept = [this](const std::string& name) {
            editor::EditableLevel renamed = tools_.level();
            renamed.rename(name);
            tools_.history().change(std::move(renamed));
            tools_.history().end_step();
            write(Target::new_file);
        };
        dialog_ = level_name_prompt(context_, text_["editor_save.save_as"], tools_.level().name(),
                                    accept);
    }

    bool write(Target target) {
        std::string cause = describe_flaw(session_.check(), text_);
        try {
            if (session_.check().playable()) {
                const auto& file =
                    target == Target::new_file ? session_.save_as_new() : session_.save();
                context_.notices.resolve(ui::Snag::level_not_saved);
                context_.notices.confirm(
                    text_.format("editor.saved", formats::to_utf8(file.filename())));
                return true;
            }
        } catch (const formats::InputError& error) {
            cause = error.what();
        }
        context_.notices.warn(text_.format("editor.save_failed", cause), ui::Snag::level_not_saved);
        refused_for_a_flaw_ = !session_.check().playable();
        return false;
    }

    void leave() {
        if (!tools_.history().unsaved()) {
            leaving_ = true;
            return;
        }
        const auto discard = [this] {
            session_.discard_draft();
            leaving_ = true;
        };
        dialog_ = confirmation_dialog(context_,
                                      {text_["editor_leave.title"],
                                       formats::one_line(tools_.level().name()),
                                       {{text_["editor_leave.save"], [this] { save(Then::leave); }},
                                        {text_["editor_leave.discard"], discard},
                                        {text_["editor_leave.stay"], [] {}}}});
    }

    void offer(const editor::LevelDraft& draft) {
        dialog_ = confirmation_dialog(
            context_, {text_["editor_draft.title"],
                       formats::one_line(draft.level.name()),
                       {{text_["editor_draft.restore"], [this, draft] { session_.restore(draft); }},
                        {text_["editor_draft.discard"], [this] { session_.discard_draft(); }}},
                       // Editing on would write over the draft.
                       [this] { leaving_ = true; }});
    }

    Context& context_;
    const ui::Catalogue& text_ = context_.text;
    /// Looked up early, because that may throw and the destructor must not.
    std::string draft_kept_ = text_["editor.draft_kept"];
    editor::EditorSession session_{context_.levels_folder,
                                   editor::EditableLevel::blank(text_["editor.new_name"])};
    editor::DrawingTools& tools_ = session_.tools();
    SolverQuery solver_;
    Camera camera_;
    EditorControls controls_{tools_, camera_, context_.settings.keys};
    std::unique_ptr<Screen> dialog_;  ///< To be opened.
    bool refused_for_a_flaw_ = false;
    bool leaving_ = false;
};

}  // namespace

std::unique_ptr<Screen> level_editor(Context& context,
                                     const std::optional<std::filesystem::path>& file) {
    return std::make_unique<LevelEditor>(context, file);
}

}  // namespace snake::screens
