#include "screens/my_levels/folder_item.hpp"

#include <algorithm>
#include <utility>

#include "formats/input_error.hpp"
#include "screens/describe.hpp"
#include "screens/loading.hpp"
#include "storage/level_folder.hpp"
#include "storage/packs.hpp"

namespace snake::screens {
namespace {

void draw_corner_emblem(ui::Canvas& canvas, ui::Emblem emblem, gfx::Rect area) {
    const int side = std::min(canvas.px(22), area.height / 2);
    const gfx::Rect plate{area.x, area.y, side, side};
    canvas.box(plate, canvas.theme().panel, canvas.theme().radius(canvas.px(5)));
    ui::draw_emblem(canvas, emblem, plate.grown(-canvas.px(2)), canvas.theme().text);
}

}  // namespace

FolderItem::FolderItem(std::filesystem::path its_file) : file(std::move(its_file)) {
    try {
        if (formats::is_pack_file(file_name())) {
            pack = std::make_shared<const formats::Pack>(storage::load_pack(file));
            board_.emplace([all = pack] { return all->levels.front().setup; });
        } else {
            level = std::make_shared<const formats::Level>(storage::load_level(file));
            board_.emplace([one = level] { return one->setup; });
        }
    } catch (const formats::InputError& error) {
        problem = error.what();
    }
}

std::string FolderItem::file_name() const {
    return formats::one_line(formats::to_utf8(file.filename()));
}

std::string FolderItem::name() const {
    if (pack) {
        return pack->name;
    }
    return level ? formats::one_line(level->setup.level_name) : file_name();
}

std::string FolderItem::summary(const ui::Catalogue& text) const {
    if (pack) {
        return dotted({text.format("pack.levels", pack->levels.size()), pack->author});
    }
    if (!level) {
        return text["levels.broken"];
    }
    const Rules& rules = level->setup.rules;
    const std::string author = formats::one_line(level->author);
    if (!rules.puzzle) {
        return dotted({fmt::format("{}×{}", rules.board.width, rules.board.height), author});
    }
    const std::string par = level->par ? text.format("puzzles.par", level->par->three_stars) : "";
    return dotted({text["levels.puzzle"], author.empty() ? par : author});
}

ui::MenuItem::Draw FolderItem::picture() {
    return [this](ui::Canvas& canvas, gfx::Rect area) {
        if (!board_) {
            canvas.icon("icons/warning", area.centre(), 26, canvas.theme().accent);
            return;
        }
        board_->drawer()(canvas, area);
        if (pack || level->setup.rules.puzzle) {
            draw_corner_emblem(canvas, pack ? ui::emblems::pack : ui::emblems::puzzles, area);
        }
    };
}

std::unique_ptr<Screen> loading_folder(Context& context,
                                       std::unique_ptr<Screen> (*make)(Context&,
                                                                       std::vector<FolderItem>)) {
    auto work = [&context, make,
                 folder = context.levels_folder](const Progress& progress) -> Finish {
        const std::vector<std::filesystem::path> files = storage::levels_and_packs(folder);
        std::vector<FolderItem> items;
        items.reserve(files.size());
        for (const std::filesystem::path& file : files) {
            progress(static_cast<double>(items.size()) / static_cast<double>(files.size()));
            items.emplace_back(file);
        }
        return [&context, make, items = std::move(items)]() mutable {
            return Replace{make(context, std::move(items))};
        };
    };
    return loading_screen(context,
                          {"loading.levels", formats::Trouble::level_refused, std::move(work)});
}

}  // namespace snake::screens
