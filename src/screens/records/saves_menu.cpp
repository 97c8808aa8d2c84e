#include <map>

#include "formats/text.hpp"
#include "screens/async_value.hpp"
#include "screens/board_picker.hpp"
#include "screens/describe.hpp"
#include "screens/loading.hpp"
#include "screens/menu_screen.hpp"
#include "screens/own_round.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

using storage::Save;
using storage::SaveKind;

class SavesMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    Next update() override {
        if (auto round = take_if_found(loaded_)) {
            return Open{loading_save(context, std::move(*round), chosen_.id,
                                     chosen_.kind == SaveKind::named)};
        }
        return Stay{};
    }

private:
    static constexpr std::size_t page_size = 50;

    ui::Menu build() override {
        ui::Menu menu{.title = text["saves.title"], .width = 600, .emblem = ui::emblems::saves};
        if (context.round->keeper().can_save_as()) {
            menu.rows.push_back({ui::link(text["saves.save_as"], [this] { ask_for_name(); })
                                     .with_icon("icons/plus")
                                     .with_hint(text["saves.save_as_hint"])});
        }
        std::size_t listed = 0;
        for (const Save& save : saves_.get()) {
            if (context.round->keeper().owns(save.id)) {
                continue;
            }
            if (listed++ == shown_) {
                menu.rows.push_back(
                    {ui::button(text["saves.more"], [this] { shown_ += page_size; })});
                break;
            }
            menu.rows.push_back({load_item(save), delete_item(save.id)});
        }
        if (listed == 0) {
            menu.aside = ui::emblem_aside(ui::emblems::saves, 1);
            menu.aside.first_row = menu.rows.size();
            menu.rows.push_back(
                {ui::note(saves_.pending() ? "" : text["saves.none"]).with_height(84)});
        }
        return menu;
    }

    void ask_for_name() {
        go(Open{text_prompt(
            context,
            {text["saves.save_as"],
             text.format("saves.default_name",
                         std::ranges::count(saves_.get(), SaveKind::named, &Save::kind) + 1),
             [this](const std::string& name) {
                 context.round->keeper().save_as(name);
                 saves_.renew(context.archive.saves());
             }})});
    }

    ui::MenuItem load_item(const Save& save) {
        const storage::Summary& round = save.summary;
        const std::string rules = describe(storage::Category{round.setup, round.assisted}, text);
        const std::string name = save.name.empty() ? rules : formats::one_line(save.name);
        const auto load = [this, save] {
            chosen_ = save;
            loaded_ = context.archive.load(save.id);
        };
        return {.kind = ui::MenuItem::Kind::link,
                .label = name,
                .value = storage::ranking_of(round.setup) == storage::Ranking::steps
                             ? text.format(round.setup.rules.puzzle ? "score.moves" : "card.steps",
                                           round.steps)
                             : text.format("saves.points", round.score),
                .detail = describe(round.date, true),
                .hint = dotted({save.name.empty() ? text["saves.automatic"] : "", rules,
                                round.setup.rules.puzzle ? "" : describe(round.time)}),
                .activate = load,
                .picture = pictures_.try_emplace(save.id, round.setup).first->second.drawer(),
                .weight = 4.6F,
                .height = 52};
    }

    ui::MenuItem delete_item(storage::SaveId id) {
        const bool asked = to_delete_ == id;
        return ui::button(text[asked ? "saves.sure" : "saves.delete"],
                          [this, id, asked] {
                              to_delete_ = id;
                              if (asked) {
                                  context.archive.forget(id);
                                  context.round->keeper().note_deleted(id);
                                  saves_.renew(context.archive.saves());
                              }
                          })
            .with_icon(asked ? "icons/warning" : "icons/bin")
            .with_hint(text["saves.delete_hint"]);
    }

    AsyncValue<std::vector<Save>> saves_{context.archive.saves()};
    std::map<storage::SaveId, BoardPicture> pictures_;
    std::size_t shown_ = page_size;
    std::optional<storage::SaveId> to_delete_;
    Save chosen_;
    std::future<std::optional<storage::SavedRound>> loaded_;
};

}  // namespace

std::unique_ptr<Screen> saves_menu(Context& context) {
    return std::make_unique<SavesMenu>(context);
}

}  // namespace snake::screens
