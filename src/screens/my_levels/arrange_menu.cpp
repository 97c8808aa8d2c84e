#include <algorithm>
#include <utility>

#include "screens/loading.hpp"
#include "screens/menu_screen.hpp"
#include "screens/my_levels/folder_item.hpp"
#include "storage/level_folder.hpp"

namespace snake::screens {
namespace {

using formats::Trouble;

/// All of them, or none if it fails or is cancelled.
std::vector<FolderItem> saved_as_new(const std::filesystem::path& folder,
                                     const std::vector<formats::Level>& levels,
                                     const Progress& progress) {
    std::vector<FolderItem> made;
    try {
        for (const formats::Level& level : levels) {
            const std::filesystem::path file =
                storage::new_level_file(folder, level.setup.level_name);
            storage::save_level(file, level);
            made.emplace_back(file);
            progress(static_cast<double>(made.size()) / static_cast<double>(levels.size()));
        }
    } catch (const std::exception&) {
        for (const FolderItem& item : made) {
            std::error_code stays;  // It is a whole level, and will be listed.
            std::filesystem::remove(item.file, stays);
        }
        throw;
    }
    return made;
}

class ArrangeMenu final : public MenuScreen {
public:
    ArrangeMenu(Context& shared, std::vector<FolderItem> items)
        : MenuScreen(shared), items_(std::move(items)) {
        control.focus({1, 2});
    }

    Next handle(const ui::Input& input) override {
        const auto* press = std::get_if<ui::KeyPress>(&input);
        if (press != nullptr && press->control && press->letter() == ui::Key::z &&
            !deleted_.empty()) {
            change([this] { undo(); });
            return Stay{};
        }
        return MenuScreen::handle(input);
    }

    /// A copy is mostly made within the press that asked for it, and the menu was never out of
    /// sight.
    void uncover() override {}

private:
    struct Deleted {
        FolderItem item;
        std::size_t index = 0;
        std::filesystem::path kept_as;
    };

    ui::Menu build() override {
        ui::Menu menu{.title = text["arrange.title"],
                      .rows = {{undo_button()}},
                      .width = 560,
                      .least_height = 430,  // So that the buttons stay under the pointer.
                      .emblem = ui::emblems::levels,
                      .header_width = 210};
        for (std::size_t index = 0; index < items_.size(); ++index) {
            menu.rows.push_back(row_of(index));
        }
        if (items_.empty()) {
            menu.rows.push_back({ui::note(text["arrange.none"]).with_height(60)});
        }
        return menu;
    }

    ui::MenuItem undo_button() {
        if (deleted_.empty()) {
            return ui::label("");
        }
        return ui::button(text["arrange.undo"], [this] { change([this] { undo(); }); })
            .with_icon("icons/tool_undo")
            .with_hint(text.format("arrange.undo_hint", deleted_.back().item.name()));
    }

    ui::MenuRow row_of(std::size_t index) {
        FolderItem& item = items_[index];
        const auto tool = [this](std::string_view icon, std::string_view hint_key,
                                 ui::MenuItem::Act act) {
            return ui::icon_button(icon, std::move(act))
                .with_hint(text[hint_key])
                .with_weight(0.14F);
        };
        return {{.label = item.name(),
                 .detail = item.summary(text),
                 .picture = item.picture(),
                 .height = 46},
                tool("icons/up", "arrange.earlier", [this, index] { swap(index, index - 1); }),
                tool("icons/down", "arrange.later", [this, index] { swap(index, index + 1); }),
                tool("icons/copy", item.pack ? "arrange.unpack" : "arrange.duplicate",
                     [this, index] { duplicate(index); }),
                tool("icons/bin", "arrange.delete",
                     [this, index] { change([this, index] { remove(index); }); })};
    }

    bool change(const std::function<void()>& action) {
        return context.attempt(Trouble::levels_not_changed, action);
    }

    void save_order() const {
        std::vector<std::filesystem::path> files;
        files.reserve(items_.size());
        for (const FolderItem& item : items_) {
            files.push_back(item.file);
        }
        storage::save_order(context.levels_folder, files);
    }

    void swap(std::size_t index, std::size_t other) {
        if (other >= items_.size()) {
            return;
        }
        std::swap(items_[index], items_[other]);
        if (change([this] { save_order(); })) {
            control.focus({1 + other, control.position().column});
        } else {
            std::swap(items_[index], items_[other]);
        }
    }

    bool is_taken(const std::string& name) const {
        return std::ranges::any_of(items_, [&name](const FolderItem& item) {
            return item.level && item.level->setup.level_name == name;
        });
    }

    std::vector<formats::Level> copies_of(const FolderItem& item) const {
        if (item.pack) {
            return item.pack->levels;
        }
        formats::Level copy = *item.level;
        for (int number = 2; is_taken(copy.setup.level_name); ++number) {
            const std::string suffix = fmt::format(" ({})", number);
            copy.setup.level_name =
                formats::first_characters(item.name(), formats::max_level_name - suffix.size()) +
                suffix;
        }
        return {copy};
    }

    void duplicate(std::size_t index) {
        if (const FolderItem& item = items_[index]; !item.problem.empty()) {
            context.warn({Trouble::level_refused, item.problem});
            return;
        }
        auto work = [this, index, levels = copies_of(items_[index]),
                     folder = context.levels_folder](const Progress& progress) -> Finish {
            return [this, index, made = saved_as_new(folder, levels, progress)] {
                items_.insert(items_.begin() + static_cast<std::ptrdiff_t>(index) + 1, made.begin(),
                              made.end());
                change([this] { save_order(); });
                return Back{};
            };
        };
        go(Open{loading_screen(context,
                               {"loading.copy", Trouble::levels_not_changed, std::move(work)})});
    }

    void remove(std::size_t index) {
        const auto item = items_.begin() + static_cast<std::ptrdiff_t>(index);
        auto kept_as = storage::move_into(context.levels_folder / "deleted", item->file,
                                          item->file.filename());
        context.notices.confirm(text.format("arrange.deleted", item->name()));
        deleted_.push_back({std::move(*item), index, std::move(kept_as)});
        items_.erase(item);
    }

    void undo() {
        Deleted& last = deleted_.back();
        last.item.file =
            storage::move_into(context.levels_folder, last.kept_as, last.item.file.filename());
        const std::size_t index = std::min(last.index, items_.size());
        items_.insert(items_.begin() + static_cast<std::ptrdiff_t>(index), std::move(last.item));
        deleted_.pop_back();
        save_order();
    }

    std::vector<FolderItem> items_;
    std::vector<Deleted> deleted_;
};

}  // namespace

std::unique_ptr<Screen> loading_arrange_menu(Context& context) {
    return loading_folder(
        context, [](Context& shared, std::vector<FolderItem> items) -> std::unique_ptr<Screen> {
            return std::make_unique<ArrangeMenu>(shared, std::move(items));
        });
}

}  // namespace snake::screens
