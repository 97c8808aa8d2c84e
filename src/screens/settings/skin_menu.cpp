#include <utility>

#include "formats/input_error.hpp"
#include "screens/background_task.hpp"
#include "screens/loading.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

class SkinMenu final : public MenuScreen {
public:
    explicit SkinMenu(Context& shared) : MenuScreen(shared) {
        const auto current = static_cast<std::size_t>(
            std::ranges::find(choices_, context.skins.current().id, &Skins::Choice::id) -
            choices_.begin());
        control.focus({1 + current / skins_in_row, current % skins_in_row});
    }

    SkinMenu(const SkinMenu&) = delete;
    SkinMenu& operator=(const SkinMenu&) = delete;
    ~SkinMenu() override { take_off(); }

    void interrupt() override { trying_.reset(); }

    Next update() override {
        try {
            if (const auto skin = trying_ ? trying_->take() : std::nullopt) {
                skin->show();
                tried_on_ = true;
            }
        } catch (const formats::InputError&) {
            take_off();  // The cause is told if the player chooses it.
        }
        return Stay{};
    }

    /// The skin under the focus is tried on as soon as it has loaded, and stays only if it is
    /// chosen.
    Next handle(const ui::Input& input) override {
        const ui::MenuPosition before = control.position();
        Next next = MenuScreen::handle(input);
        const ui::MenuPosition now = control.position();
        if (const std::size_t index = (now.row - 1) * skins_in_row + now.column;
            now != before && index < choices_.size()) {
            trying_.emplace(context.host,
                            [&skins = context.skins, id = choices_[index].id](
                                const Progress& progress) { return skins.load(id, progress); });
        }
        return next;
    }

private:
    static constexpr std::size_t skins_in_row = 2;

    ui::Menu build() override {
        ui::Menu menu{text["skin.title"],
                      {{ui::picture(132,
                                    [this](ui::Canvas& canvas, gfx::Rect area) {
                                        canvas.box(area, canvas.theme().window,
                                                   canvas.theme().radius(canvas.px(8)));
                                        ui::draw_thumbnail(canvas, preview_,
                                                           area.grown(-canvas.px(2)));
                                    })}},
                      440};
        for (std::size_t index = 0; index < choices_.size(); ++index) {
            if (index % skins_in_row == 0) {
                menu.rows.emplace_back(skins_in_row);
            }
            menu.rows.back()[index % skins_in_row] = item(choices_[index]);
        }
        return menu;
    }

    void take_off() {
        if (std::exchange(tried_on_, false)) {
            context.skins.current().show();
        }
    }

    ui::MenuItem item(const Skins::Choice& skin) {
        const auto translation = text.strings().find("skin_name." + skin.id);
        return ui::button(
                   translation == text.strings().end() ? skin.name : translation->second,
                   [this, &skin] { go(Open{loading_skin(context, skin.id)}); },
                   skin.id == context.skins.current().id)
            .with_hint(text.format("skin.hint", context.skins.folder()));
    }

    std::vector<Skins::Choice> choices_ = context.skins.choices();
    std::optional<BackgroundTask<Skins::Loaded>> trying_;
    bool tried_on_ = false;
    State preview_ = ui::sample_round(
        {.board = {16, 5}, .edges = Edges::walls, .length = 7, .mixed_fruit = true});
};

}  // namespace

std::unique_ptr<Screen> skin_menu(Context& context) {
    return std::make_unique<SkinMenu>(context);
}

}  // namespace snake::screens
