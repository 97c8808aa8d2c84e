#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "storage/level_folder.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

class LevelsMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

    /// A menu under the editor is not updated, so this follows whatever the editor has saved.
    Next update() override {
        if (std::exchange(stale_, false)) {
            read_page();
        }
        return Stay{};
    }

private:
    static constexpr std::size_t columns = 4;
    static constexpr std::size_t page_size = 2 * columns;

    struct Entry {
        std::filesystem::path file;
        std::optional<formats::Level> level;
        State start;
        std::string problem;
    };

    void read_page() {
        const std::vector files = storage::level_files(context.levels_folder);
        pages_ = std::max<std::size_t>((files.size() + page_size - 1) / page_size, 1);
        page_ = std::min(page_, pages_ - 1);
        entries_.clear();
        for (std::size_t index = page_ * page_size;
             index < files.size() && entries_.size() < page_size; ++index) {
            Entry& entry = entries_.emplace_back(Entry{files[index]});
            try {
                entry.level = storage::load_level(entry.file);
                entry.start = initial_state(entry.level->setup);
            } catch (const formats::InputError& error) {
                entry.problem = error.what();
            }
        }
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
        if (entries_.empty()) {
            menu.rows.front().front().role = ui::MenuItem::Role::primary;
            menu.rows.front().front().height = 42;
            menu.rows.insert(menu.rows.begin(), {ui::note(text["levels.none"]).with_height(80)});
            menu.aside = ui::emblem_aside(ui::emblems::levels, 2);
            return menu;
        }
        menu.header_width = 190;
        if (pages_ > 1) {
            menu.rows.push_back({page_choice()});
            menu.least_height = 430;  // So that the arrows stay under the pointer.
        }
        for (std::size_t index = 0; index < entries_.size(); ++index) {
            if (index % columns == 0) {
                menu.rows.emplace_back(columns, ui::blank(26));
                menu.rows.emplace_back(columns, ui::blank(26));
            }
            const Entry& entry = entries_[index];
            menu.rows[menu.rows.size() - 2][index % columns] = tile(entry);
            if (entry.level) {
                menu.rows.back()[index % columns] = edit_button(entry);
            }
        }
        return menu;
    }

    ui::MenuItem page_choice() {
        std::vector<std::string> pages;
        for (std::size_t page = 1; page <= pages_; ++page) {
            pages.push_back(text.format("levels.page", page, pages_));
        }
        return ui::choice("", pages, page_,
                          [this](std::size_t page) {
                              page_ = page;
                              stale_ = true;
                          })
            .with_height(28);
    }

    static std::string file_name(const Entry& entry) {
        return formats::one_line(formats::to_utf8(entry.file.filename()));
    }

    static void draw_entry(ui::Canvas& canvas, const Entry& entry, gfx::Rect area) {
        {
            const ui::Canvas::InScenery place(
                canvas, entry.level ? entry.level->setup.scenery : std::nullopt);
            ui::draw_thumbnail(canvas, entry.start, area);
        }
        if (entry.start.rules.puzzle) {
            const gfx::Rect plate{area.x, area.y, canvas.px(22), canvas.px(22)};
            canvas.box(plate, canvas.theme().panel, canvas.theme().radius(canvas.px(5)));
            ui::draw_emblem(canvas, ui::emblems::puzzles, plate.grown(-canvas.px(2)),
                            canvas.theme().text);
        }
    }

    ui::MenuItem tile(const Entry& entry) {
        ui::MenuItem item{
            .kind = ui::MenuItem::Kind::tile, .hint = file_name(entry), .height = 112};
        if (!entry.level) {
            item.label = file_name(entry);
            item.value = text["levels.broken"];
            item.activate = [this, &entry] {
                context.warn({formats::Trouble::level_refused, entry.problem});
            };
            item.picture = [](ui::Canvas& canvas, gfx::Rect area) {
                canvas.icon("icons/warning", area.centre(), 26, canvas.theme().accent);
            };
            return item;
        }
        const Setup& setup = entry.level->setup;
        item.label = formats::one_line(setup.level_name);
        item.value = fmt::format("{}×{}", setup.rules.board.width, setup.rules.board.height);
        if (setup.rules.puzzle) {
            const auto& par = entry.level->par;
            item.value = dotted(
                {text["levels.puzzle"], par ? text.format("puzzles.par", par->three_stars) : ""});
        }
        if (const std::string author = formats::one_line(entry.level->author); !author.empty()) {
            item.hint = dotted({text.format("levels.by", author), item.hint});
            item.value = dotted({setup.rules.puzzle ? text["levels.puzzle"] : item.value, author});
        }
        item.activate = [this, &entry] {
            context.warn_of_each(formats::Trouble::level_doubtful, entry.level->warnings);
            play(choice_of(*entry.level, settings.modes));
        };
        item.picture = [&entry](ui::Canvas& canvas, gfx::Rect area) {
            draw_entry(canvas, entry, area);
        };
        return item;
    }

    ui::MenuItem edit_button(const Entry& entry) {
        return ui::button(text["levels.edit"], [this, &entry] { edit(entry.file); })
            .with_icon("icons/levels")
            .with_height(26)
            .with_hint(file_name(entry));
    }

    void edit(const std::optional<std::filesystem::path>& file) {
        stale_ = true;
        go(Open{level_editor(context, file)});
    }

    std::vector<Entry> entries_;
    std::size_t page_ = 0;
    std::size_t pages_ = 1;
    bool stale_ = true;
};

}  // namespace

std::unique_ptr<Screen> levels_menu(Context& context) {
    return std::make_unique<LevelsMenu>(context);
}

}  // namespace snake::screens
