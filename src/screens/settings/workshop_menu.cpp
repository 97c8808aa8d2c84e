#include <utility>

#include "screens/loading.hpp"
#include "screens/menu_parts.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "storage/own_files.hpp"

namespace snake::screens {
namespace {

/// Where a player starts a skin or a language of their own.
class WorkshopMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    ui::Menu build() override {
        using storage::StartingSkin;
        return {
            .title = text["workshop.title"],
            .rows = {{explained_tile(text, "workshop.simple_skin", ui::emblems::simple_skin,
                                     [this] { start_skin(StartingSkin::simple); }),
                      explained_tile(text, "workshop.full_skin", ui::emblems::skin,
                                     [this] { start_skin(StartingSkin::full); }),
                      explained_tile(text, "workshop.language", ui::emblems::language,
                                     [this] { ask_for_language(); })},
                     {ui::button(text["workshop.folder"], [this] { open_folder(); })
                          .with_icon(ui::emblems::workshop.icon)
                          .with_hint(formats::one_line(formats::to_utf8(context.player_folder))),
                      ui::button(text["workshop.reload"], [this] { reload(); })
                          .with_icon("icons/restart")
                          .with_hint(text["workshop.reload_hint"])}},
            .width = 540,
            .emblem = ui::emblems::workshop};
    }

    /// It is put on at once, so that Reload shows each edit.
    void start_skin(storage::StartingSkin kind) {
        auto work = [&shared = context, kind,
                     folder = context.player_folder](const Progress& /*progress*/) -> Finish {
            return [&shared, copy = storage::start_skin(folder, kind)] {
                shared.reveal("workshop.skin_made", copy / "skin.toml");
                return Replace{
                    loading_skin(shared, formats::to_utf8(std::filesystem::absolute(copy)))};
            };
        };
        go(Open{loading_screen(
            context, {"loading.copy", formats::Trouble::copy_not_made, std::move(work)})});
    }

    void ask_for_language() {
        const auto start = [this](const std::string& code) {
            context.attempt(formats::Trouble::copy_not_made, [&] {
                context.reveal("workshop.language_made",
                               storage::start_language(context.player_folder, code));
            });
        };
        go(Open{text_prompt(context, {text["workshop.language_code"], "", start})});
    }

    void open_folder() {
        context.notices.tell(text.format(
            "workshop.folder_is", formats::one_line(formats::to_utf8(context.player_folder))));
        context.host.open_folder(context.player_folder);
    }

    void reload() {
        context.use_language(text.code());
        context.notices.confirm(text["workshop.reloaded"]);
        go(Open{loading_skin(context, context.skins.current().id)});
    }
};

}  // namespace

std::unique_ptr<Screen> workshop_menu(Context& context) {
    return std::make_unique<WorkshopMenu>(context);
}

}  // namespace snake::screens
