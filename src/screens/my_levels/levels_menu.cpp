#include <algorithm>
#include <numeric>
#include <utility>

#include "formats/text.hpp"
#include "screens/async_value.hpp"
#include "screens/background_task.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/my_levels/folder_item.hpp"
#include "screens/my_levels/pack_play.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"
#include "storage/level_folder.hpp"

namespace snake::screens {
namespace {

class LevelsMenu final : public MenuScreen {
public:
    explicit LevelsMenu(Context& shared) : MenuScreen(shared) {
        if (auto problem = storage::order_problem(context.levels_folder)) {
            context.warn({formats::Trouble::order_not_read, std::move(*problem)});
        }
    }

    /// A menu under another is not updated, so this follows whatever that has changed.
    Next update() override {
        if (std::exchange(stale_, false)) {
            reading_.emplace(context.host, [folder = context.levels_folder,
                                            page = page_](const Progress& progress) {
                return read_page(folder, page, progress);
            });
        }
        if (auto page = reading_ ? reading_->take() : std::nullopt) {
            reading_.reset();
            shown_ = std::move(*page);
            page_ = std::min(page_, shown_.pages - 1);
            asked_ = context.archive.overview();
        }
        if (const auto results = take_if_ready(asked_)) {
            for (Entry& entry : shown_.entries) {
                entry.stars =
                    entry.item.pack ? stars_in(*entry.item.pack, *results) : std::vector<int>{};
            }
        }
        return Stay{};
    }

private:
    static constexpr std::size_t columns = 4;
    static constexpr std::size_t page_size = 2 * columns;

    struct Entry {
        FolderItem item;
        std::vector<int> stars;  ///< Of a pack's levels.
    };

    struct Page {
        std::vector<Entry> entries;
        std::size_t pages = 1;
        bool has_own_levels = false;  ///< On any page.
    };

    /// The last, if there are fewer.
    static Page read_page(const std::filesystem::path& folder, std::size_t number,
                          const Progress& progress) {
        const std::vector files = storage::levels_and_packs(folder);
        Page page{.pages = std::max<std::size_t>((files.size() + page_size - 1) / page_size, 1),
                  .has_own_levels = !std::ranges::all_of(files, storage::is_pack)};
        for (std::size_t index = std::min(number, page.pages - 1) * page_size;
             index < files.size() && page.entries.size() < page_size; ++index) {
            progress(0);
            page.entries.push_back({FolderItem(files[index])});
        }
        return page;
    }

    ui::Menu build() override {
        const std::string folder =
            text.format("levels.folder", formats::to_utf8(context.levels_folder));
        ui::Menu menu{.title = text["levels.title"],
                      .rows = {{ui::button(text["levels.new"], [this] { edit(std::nullopt); })
                                    .with_icon("icons/plus")
                                    .with_hint(folder)}},
                      .width = 580,
                      .emblem = ui::emblems::levels};
        if (shown_.entries.empty()) {
            menu.rows.front().front().role = ui::MenuItem::Role::primary;
            menu.rows.front().front().height = 42;
            menu.rows.insert(
                menu.rows.begin(),
                {ui::note(text[reading_ ? "loading.levels" : "levels.none"]).with_height(80)});
            menu.aside = ui::emblem_aside(ui::emblems::levels, 2);
            return menu;
        }
        menu.header_width = 190;
        if (shown_.pages > 1) {
            menu.least_height = 430;  // So that the arrows stay under the pointer.
        }
        menu.rows.push_back(tools());
        for (std::size_t index = 0; index < shown_.entries.size(); ++index) {
            if (index % columns == 0) {
                menu.rows.emplace_back(columns, ui::blank(26));
                menu.rows.emplace_back(columns, ui::blank(26));
            }
            Entry& entry = shown_.entries[index];
            menu.rows[menu.rows.size() - 2][index % columns] = tile(entry.item);
            if (entry.item.level) {
                menu.rows.back()[index % columns] = edit_button(entry.item);
            } else if (entry.item.pack) {
                menu.rows.back()[index % columns] = stars_button(entry);
            }
        }
        return menu;
    }

    ui::MenuRow tools() {
        const auto tool = [this](const std::string& key, std::string_view icon,
                                 ui::MenuItem::Act act) {
            return ui::button(text[key + ".title"], std::move(act))
                .with_icon(icon)
                .with_hint(text[key + ".hint"])
                .with_height(28);
        };
        ui::MenuRow row{tool("arrange", "icons/height",
                             [this] { change_with(loading_arrange_menu(context)); })};
        if (shown_.has_own_levels) {
            row.push_back(tool("export", "icons/export", opens(loading_export_menu)));
        }
        if (shown_.pages > 1) {
            row.insert(row.begin(), page_choice().with_weight(1.3F));
        }
        return row;
    }

    ui::MenuItem page_choice() {
        std::vector<std::string> pages;
        for (std::size_t page = 1; page <= shown_.pages; ++page) {
            pages.push_back(text.format("levels.page", page, shown_.pages));
        }
        return ui::choice("", pages, page_,
                          [this](std::size_t page) {
                              page_ = page;
                              stale_ = true;
                          })
            .with_height(28);
    }

    ui::MenuItem tile(FolderItem& item) {
        const std::string author = item.level ? formats::one_line(item.level->author) : "";
        return {.kind = ui::MenuItem::Kind::tile,
                .label = item.name(),
                .value = item.summary(text),
                .hint = dotted(
                    {author.empty() ? "" : text.format("levels.by", author), item.file_name()}),
                .activate = [this, &item] { open(item); },
                .picture = item.picture(),
                .height = 112};
    }

    void open(const FolderItem& item) {
        if (item.pack) {
            go(Open{pack_menu(context, item.pack)});
        } else if (item.level) {
            context.warn_of_each(formats::Trouble::level_doubtful, item.level->warnings);
            play(choice_of(*item.level, settings.modes));
        } else {
            const bool is_pack = formats::is_pack_file(item.file_name());
            context.warn(
                {is_pack ? formats::Trouble::pack_refused : formats::Trouble::level_refused,
                 item.problem});
        }
    }

    ui::MenuItem edit_button(const FolderItem& item) {
        return ui::button(text["levels.edit"], [this, &item] { edit(item.file); })
            .with_icon("icons/levels")
            .with_height(26)
            .with_hint(item.file_name());
    }

    ui::MenuItem stars_button(const Entry& entry) {
        const std::string stars =
            text.format("home.share", std::reduce(entry.stars.begin(), entry.stars.end()),
                        stars_of_a_level * entry.item.pack->levels.size());
        return ui::button(stars, [this, &entry] { open(entry.item); })
            .with_icon("icons/star")
            .with_height(26)
            .with_hint(entry.item.file_name());
    }

    void edit(const std::optional<std::filesystem::path>& file) {
        change_with(level_editor(context, file));
    }

    void change_with(std::unique_ptr<Screen> screen) {
        stale_ = true;
        go(Open{std::move(screen)});
    }

    std::future<std::vector<storage::CategoryResult>> asked_;
    std::optional<BackgroundTask<Page>> reading_;
    Page shown_;
    std::size_t page_ = 0;
    bool stale_ = true;
};

}  // namespace

std::unique_ptr<Screen> levels_menu(Context& context) {
    return std::make_unique<LevelsMenu>(context);
}

}  // namespace snake::screens
