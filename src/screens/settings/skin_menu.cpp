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
        for (const Skins::Choice& skin : choices_) {
            portraits_.push_back("icons/skins/" + skin.id);
        }
        control.focus({1 + current / skins_in_row, current % skins_in_row});
    }

    SkinMenu(const SkinMenu&) = delete;
    SkinMenu& operator=(const SkinMenu&) = delete;
    ~SkinMenu() override { take_off(); }

    void interrupt() override { trying_.reset(); }

    /// A skin mostly loads within the press that chose it, and the menu was never out of sight.
    void uncover() override {}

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
    static constexpr std::size_t skins_in_row = 3;

    ui::Menu build() override {
        const auto draw_preview = [this](ui::Canvas& canvas, gfx::Rect area) {
            ui::draw_well(canvas, area);
            ui::draw_thumbnail(canvas, preview_, area.grown(-canvas.px(3)));
        };
        ui::Menu menu{.title = text["skin.title"],
                      .rows = {{ui::picture(100, draw_preview)}},
                      .width = 480,
                      .emblem = ui::emblems::skin};
        std::vector<ui::MenuItem> tiles;
        tiles.reserve(choices_.size());
        for (std::size_t index = 0; index < choices_.size(); ++index) {
            tiles.push_back(tile(choices_[index], portraits_[index]));
        }
        menu.add_grid(skins_in_row, std::move(tiles));
        return menu;
    }

    void take_off() {
        if (std::exchange(tried_on_, false)) {
            context.skins.current().show();
        }
    }

    /// A player's own skin has no portrait, and is seen when the focus tries it on.
    ui::MenuItem tile(const Skins::Choice& skin, const std::string& portrait) {
        const auto translation = text.strings().find("skin_name." + skin.id);
        const auto draw = [&portrait](ui::Canvas& canvas, gfx::Rect area) {
            if (ui::has_icon(portrait)) {
                const int height = std::min(area.height, area.width / 2);
                canvas.picture(portrait, gfx::Rect::around(area.centre(), {2 * height, height}));
            } else {
                ui::draw_emblem(canvas, ui::emblems::skin, area.grown(-canvas.px(6)),
                                canvas.theme().text);
            }
        };
        return {.kind = ui::MenuItem::Kind::tile,
                .label = translation == text.strings().end() ? skin.name : translation->second,
                .hint = text.format("skin.hint", context.skins.folder()),
                .on = skin.id == context.skins.current().id,
                .activate = [this, &skin] { go(Open{loading_skin(context, skin.id)}); },
                .picture = draw,
                .height = 96};
    }

    std::vector<Skins::Choice> choices_ = context.skins.choices();
    std::vector<std::string> portraits_;  ///< Their names, which a scene only refers to.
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
