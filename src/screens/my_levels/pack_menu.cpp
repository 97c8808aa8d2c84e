#include <algorithm>
#include <numeric>
#include <utility>

#include "screens/async_value.hpp"
#include "screens/board_picker.hpp"
#include "screens/describe.hpp"
#include "screens/loading.hpp"
#include "screens/my_levels/pack_play.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"
#include "storage/packs.hpp"

namespace snake::screens {
namespace {

class PackMenu final : public MenuScreen {
public:
    PackMenu(Context& shared, std::shared_ptr<const formats::Pack> pack)
        : MenuScreen(shared), pack_(std::move(pack)) {
        pictures_.reserve(pack_->levels.size());
        for (const formats::Level& level : pack_->levels) {
            pictures_.emplace_back([&level] { return level.setup; });
        }
    }

    Next update() override {
        if (const auto results = take_if_ready(asked_)) {
            stars_ = stars_in(*pack_, *results);
            const std::size_t next =
                (std::ranges::find(stars_, 0) - stars_.begin()) % stars_.size();
            control.focus({1 + next / columns, next % columns});
        }
        return Stay{};
    }

private:
    static constexpr std::size_t columns = 4;

    ui::Menu build() override {
        const std::size_t count = stars_.size();
        ui::MenuRow totals{
            ui::label(text.format("home.share", count - std::ranges::count(stars_, 0), count))
                .with_icon("icons/tick"),
            ui::label(text.format("home.share", std::reduce(stars_.begin(), stars_.end()),
                                  stars_of_a_level * count))
                .with_icon("icons/star")};
        ui::Menu menu{.title = pack_->name,
                      .rows = {std::move(totals)},
                      .width = 620,
                      .emblem = ui::emblems::pack,
                      .header_width = 220};
        std::vector<ui::MenuItem> tiles;
        tiles.reserve(count);
        for (std::size_t index = 0; index < count; ++index) {
            tiles.push_back(tile({pack_, index}));
        }
        menu.add_grid(columns, std::move(tiles));
        return menu;
    }

    ui::MenuItem tile(const PackPlace& place) {
        const formats::Level& level = place.level();
        const std::string& author = level.author.empty() ? pack_->author : level.author;
        return {.kind = ui::MenuItem::Kind::tile,
                .label = formats::one_line(level.setup.level_name),
                .detail = std::to_string(place.index + 1),
                .hint = dotted(
                    {level.setup.rules.puzzle ? text["levels.puzzle"] : "",
                     level.par ? text.format("card.three_stars", level.par->three_stars) : "",
                     has_goal(level.setup.rules) ? "" : text["pack.stars_by_score"],
                     author.empty() ? "" : text.format("levels.by", formats::one_line(author))}),
                .activate = [this, place] { play(choice_of(place)); },
                .picture = pictures_[place.index].drawer(),
                .stars = stars_[place.index],
                .height = 112};
    }

    std::shared_ptr<const formats::Pack> pack_;
    std::vector<BoardPicture> pictures_;
    std::vector<int> stars_ = std::vector<int>(pack_->levels.size());
    std::future<std::vector<storage::CategoryResult>> asked_ = context.archive.overview();
};

}  // namespace

std::unique_ptr<Screen> pack_menu(Context& context, std::shared_ptr<const formats::Pack> pack) {
    return std::make_unique<PackMenu>(context, std::move(pack));
}

std::unique_ptr<Screen> installing_pack(Context& context, std::filesystem::path source) {
    using formats::Trouble;
    auto work = [&context, folder = context.levels_folder,
                 source = std::move(source)](const Progress& progress) -> Finish {
        return [&context, done = storage::install_pack(folder, source, progress)]() mutable {
            context.warn_of_each(Trouble::level_refused, formats::first_problems(done.left_out));
            context.warn_of_each(Trouble::level_doubtful, formats::first_problems(done.warnings));
            context.notices.tell(context.text.format(
                done.is_new ? "pack.installed" : "pack.had_already", done.pack.name));
            return Switch{
                pack_menu(context, std::make_shared<const formats::Pack>(std::move(done.pack)))};
        };
    };
    return loading_screen(context, {"loading.pack", Trouble::pack_refused, std::move(work)});
}

}  // namespace snake::screens
