#include "editor/project.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "screens/editor/controls.hpp"
#include "screens/editor/dialogs.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class LevelEditor final : public Screen {
public:
    LevelEditor(Context& context, const std::optional<std::filesystem::path>& file)
        : context_(context) {
        leaving_ = file && !context_.attempt([&] { project_.open(*file); });
        if (const auto draft = project_.left_draft()) {
            offer(*draft);
        }
    }

    ~LevelEditor() override {
        if (!leaving_ && bench_.document().unsaved()) {
            context_.notices.tell(std::move(draft_kept_));
        }
    }

    bool fills_window() const override { return true; }

    Next handle(const ui::Input& input) override {
        // No edit may come before the offer of a draft.
        if (const auto command = dialog_ ? std::nullopt : controls_.take(input)) {
            obey(*command);
        }
        if (bench_.refused_a_start()) {
            context_.notices.confirm(text_.format("editor.too_many_starts", max_seats));
        }
        return update();
    }

    Next update() override {
        if (const auto problem = project_.take_draft_problem()) {
            context_.notices.warn(text_.format("editor.draft_failed", *problem));
        }
        if (leaving_) {
            return Back{};
        }
        project_.refresh();
        return dialog_ ? Next(Open{std::move(dialog_)}) : Stay{};
    }

    void draw(ui::Canvas& canvas) override {
        camera_.frame(bench_.plan().size(), between_editor_bars(canvas), canvas);
        controls_.set_toolbar(lay_out_toolbar(canvas));
        {
            const ui::Canvas::Layer clipped(canvas, camera_.area());
            draw_level(canvas, bench_, project_.survey(), camera_.layout());
        }
        draw_editor_bars(canvas, context_,
                         {bench_, project_.survey(), controls_.pointed(), controls_.in_toolbar()});
    }

private:
    void obey(EditorCommand command) {
        context_.host.play(ui::Sound::menu_move);
        if (command != EditorCommand::mirror && command != EditorCommand::zoom) {
            bench_.let_go();
        }
        switch (command) {
            case EditorCommand::mirror: bench_.next_mirror(); break;
            case EditorCommand::zoom: zoom(); break;
            case EditorCommand::undo: bench_.document().undo(); break;
            case EditorCommand::redo: bench_.document().redo(); break;
            case EditorCommand::level:
                dialog_ = level_properties_menu(context_, bench_.document());
                break;
            case EditorCommand::trial: try_level(); break;
            case EditorCommand::save: save(); break;
            case EditorCommand::leave: leave(); break;
            default: bench_.choose(static_cast<editor::Tool>(command));
        }
    }

    void zoom() {
        if (!camera_.zoom(1, bench_.cursor())) {
            camera_.show_all();
        }
    }

    void try_level() {
        if (project_.survey().playable()) {
            dialog_ = level_trial(context_, bench_.plan().level());
        } else {
            context_.notices.confirm(describe_flaw(project_.survey(), text_));
        }
    }

    bool save() {
        std::string cause = describe_flaw(project_.survey(), text_);
        try {
            if (project_.survey().playable()) {
                const std::string file = formats::to_utf8(project_.save().filename());
                context_.notices.confirm(text_.format("editor.saved", file));
                return true;
            }
        } catch (const formats::InputError& error) {
            cause = error.what();
        }
        context_.notices.warn(text_.format("editor.save_failed", cause));
        return false;
    }

    void leave() {
        if (!bench_.document().unsaved()) {
            leaving_ = true;
            return;
        }
        const auto discard = [this] {
            project_.discard_draft();
            leaving_ = true;
        };
        dialog_ = confirmation_dialog(context_,
                                      {text_["editor_leave.title"],
                                       formats::one_line(bench_.plan().name()),
                                       {{text_["editor_leave.save"], [this] { leaving_ = save(); }},
                                        {text_["editor_leave.discard"], discard},
                                        {text_["editor_leave.stay"], [] {}}}});
    }

    void offer(const editor::Draft& draft) {
        dialog_ = confirmation_dialog(
            context_, {text_["editor_draft.title"],
                       formats::one_line(draft.plan.name()),
                       {{text_["editor_draft.restore"], [this, draft] { project_.restore(draft); }},
                        {text_["editor_draft.discard"], [this] { project_.discard_draft(); }}},
                       // Editing on would write over the draft.
                       [this] { leaving_ = true; }});
    }

    Context& context_;
    const ui::Catalogue& text_ = context_.text;
    /// Looked up early, because that may throw and the destructor must not.
    std::string draft_kept_ = text_["editor.draft_kept"];
    editor::Project project_{context_.levels_folder, editor::Plan::blank(text_["editor.new_name"])};
    editor::Workbench& bench_ = project_.bench();
    Camera camera_;
    EditorControls controls_{bench_, camera_, context_.settings.keys};
    std::unique_ptr<Screen> dialog_;  ///< To be opened.
    bool leaving_ = false;
};

}  // namespace

std::unique_ptr<Screen> level_editor(Context& context,
                                     const std::optional<std::filesystem::path>& file) {
    return std::make_unique<LevelEditor>(context, file);
}

}  // namespace snake::screens
