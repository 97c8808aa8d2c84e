#include "formats/input_error.hpp"
#include "formats/text.hpp"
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
    static constexpr std::size_t page_size = 5;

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
        ui::Menu menu{
            text["levels.title"],
            {{ui::link(text["levels.new"], [this] { edit(std::nullopt); }).with_hint(folder)}},
            500};
        if (pages_ > 1) {
            menu.rows.push_back({page_choice()});
        }
        for (const Entry& entry : entries_) {
            menu.rows.push_back(entry.level ? level_row(entry) : broken_row(entry));
        }
        if (entries_.empty()) {
            menu.rows.push_back({ui::note(text["levels.none"])});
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

    static constexpr float row_height = 46;

    ui::MenuRow level_row(const Entry& entry) {
        const Setup& setup = entry.level->setup;
        const std::string size =
            fmt::format("{}×{}", setup.rules.board.width, setup.rules.board.height);
        const std::string file_name = formats::one_line(formats::to_utf8(entry.file.filename()));
        return {
            ui::picture(row_height,
                        [&entry](ui::Canvas& canvas, gfx::Rect area) {
                            const ui::Canvas::Layer clipped(canvas, area);
                            ui::draw_thumbnail(canvas, entry.start, area);
                        })
                .with_weight(0.8F),
            ui::table_row(
                {{formats::one_line(setup.level_name), 3.2F}, {size, 1, ui::Align::right}},
                [this, &entry] {
                    context.warn_of_each(formats::Trouble::level_doubtful, entry.level->warnings);
                    play(choice_of(*entry.level, settings.modes));
                })
                .with_weight(3.6F)
                .with_height(row_height)
                .with_hint(file_name),
            ui::button(text["levels.edit"], [this, &entry] { edit(entry.file); })
                .with_height(row_height)
                .with_hint(file_name),
        };
    }

    ui::MenuRow broken_row(const Entry& entry) {
        return {ui::table_row({{formats::one_line(formats::to_utf8(entry.file.filename())), 2},
                               {text["levels.broken"], 1, ui::Align::right}},
                              [this, &entry] {
                                  context.warn({formats::Trouble::level_refused, entry.problem});
                              })
                    .with_height(row_height)};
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
