#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

class SkinMenu final : public MenuScreen {
public:
    explicit SkinMenu(Context& shared) : MenuScreen(shared) {
        const auto current = static_cast<std::size_t>(
            std::ranges::find(choices_, context.skins.current(), &Skins::Choice::id) -
            choices_.begin());
        control.focus({1 + current / skins_in_row, current % skins_in_row});
    }

    SkinMenu(const SkinMenu&) = delete;
    SkinMenu& operator=(const SkinMenu&) = delete;
    ~SkinMenu() override { show(chosen()); }

    /// The skin under the focus is tried on at once, and stays only if it is chosen.
    Next handle(const ui::Input& input) override {
        const ui::MenuPosition before = control.position();
        Next next = MenuScreen::handle(input);
        const ui::MenuPosition now = control.position();
        if (const std::size_t index = (now.row - 1) * skins_in_row + now.column;
            now != before && index < choices_.size()) {
            show(choices_[index].id);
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

    /// A skin that is dropped on the window is chosen too.
    const std::string& chosen() {
        if (context.skins.current() != shown_) {
            chosen_ = shown_ = context.skins.current();
        }
        return chosen_;
    }

    void show(const std::string& id) noexcept {
        try {
            if (id != context.skins.current()) {
                context.skins.use(id);
            }
            shown_ = context.skins.current();
        } catch (const std::exception&) {
            return;  // The cause is told if the player chooses it.
        }
    }

    void choose(const std::string& id) {
        context.choose_skin(id);
        if (context.skins.current() == id) {
            chosen_ = shown_ = id;
        }
    }

    ui::MenuItem item(const Skins::Choice& skin) {
        const auto translation = text.strings().find("skin_name." + skin.id);
        return ui::button(
                   translation == text.strings().end() ? skin.name : translation->second,
                   [this, &skin] { choose(skin.id); }, skin.id == chosen())
            .with_hint(text.format("skin.hint", context.skins.folder()));
    }

    std::vector<Skins::Choice> choices_ = context.skins.choices();
    std::string chosen_ = context.skins.current();
    std::string shown_ = chosen_;
    State preview_ = ui::sample_round(
        {.board = {16, 5}, .edges = Edges::walls, .length = 7, .mixed_fruit = true});
};

}  // namespace

std::unique_ptr<Screen> skin_menu(Context& context) {
    return std::make_unique<SkinMenu>(context);
}

}  // namespace snake::screens
