#include <algorithm>
#include <utility>

#include "screens/loading.hpp"
#include "screens/menu_screen.hpp"
#include "screens/my_levels/folder_item.hpp"
#include "screens/screens.hpp"
#include "storage/packs.hpp"

namespace snake::screens {
namespace {

class ExportMenu final : public MenuScreen {
public:
    ExportMenu(Context& shared, std::vector<FolderItem> items) : MenuScreen(shared) {
        for (FolderItem& item : items) {
            if (item.level) {
                candidates_.push_back(
                    {std::move(item), candidates_.size() < formats::max_pack_levels});
            }
        }
        if (const auto last = storage::newest_pack(context.shared_folder)) {
            name_ = last->name;
            author_ = last->author;
        }
    }

private:
    struct Candidate {
        FolderItem item;
        bool is_in = true;
    };

    ui::Menu build() override {
        const auto count = std::ranges::count(candidates_, true, &Candidate::is_in);
        ui::Menu menu{.title = text["export.title"],
                      .rows = {{field("export.name", "icons/levels", name_),
                                field("export.author", "icons/player", author_)},
                               {ui::button(text.format("export.save", count), [this] { save(); })
                                    .with_icon("icons/export")
                                    .with_hint(text["export.save_hint"])
                                    .with_height(40)
                                    .with_weight(2)
                                    .as_primary(),
                                ui::button(text[count > 0 ? "export.none" : "export.all"],
                                           [this, count] { take_all(count == 0); })
                                    .with_hint(text["export.level_hint"])}},
                      .width = 600,
                      .emblem = ui::emblems::pack};
        std::vector<ui::MenuItem> switches;
        switches.reserve(candidates_.size());
        for (Candidate& each : candidates_) {
            ui::MenuItem item = ui::toggle(each.item.name(), each.is_in)
                                    .with_hint(text["export.level_hint"])
                                    .with_height(44);
            item.picture = each.item.picture();
            switches.push_back(std::move(item));
        }
        menu.add_grid(2, std::move(switches));
        return menu;
    }

    ui::MenuItem field(std::string_view key, std::string_view icon, std::string& value) {
        const auto ask = [this, title = text[key], &value] {
            go(Open{text_prompt(
                context, {title, value, [&value](const std::string& typed) { value = typed; },
                          formats::max_level_name})});
        };
        return ui::link(text[key], ask, value).with_icon(icon).with_hint(text["export.field_hint"]);
    }

    void take_all(bool is_in) {
        for (Candidate& each : candidates_) {
            each.is_in = is_in;
        }
    }

    void save() {
        formats::Pack pack{formats::trimmed(name_).empty() ? text["levels.title"] : name_, author_};
        for (const Candidate& each : candidates_) {
            if (each.is_in) {
                pack.levels.push_back(*each.item.level);
            }
        }
        if (pack.levels.empty()) {
            context.notices.confirm(text["export.empty"]);
            return;
        }
        auto work = [&shared = context, pack = std::move(pack),
                     folder = context.shared_folder](const Progress& progress) -> Finish {
            progress(0);
            return [&shared, file = storage::save_new_pack(folder, pack)] {
                shared.reveal("export.saved", file);
                return Back{};
            };
        };
        go(Open{loading_screen(context,
                               {"loading.export", formats::Trouble::not_shared, std::move(work)})});
    }

    std::vector<Candidate> candidates_;
    std::string name_ = text["levels.title"];
    std::string author_ = settings.name;
};

}  // namespace

std::unique_ptr<Screen> loading_export_menu(Context& context) {
    return loading_folder(
        context, [](Context& shared, std::vector<FolderItem> items) -> std::unique_ptr<Screen> {
            return std::make_unique<ExportMenu>(shared, std::move(items));
        });
}

}  // namespace snake::screens
