#include "formats/text.hpp"
#include "screens/awaited.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"

namespace snake::screens {
namespace {

class ScoreMenu final : public MenuScreen {
public:
    ScoreMenu(Context& shared, storage::Score score)
        : MenuScreen(shared), score_(std::move(score)) {}

    Next update() override {
        if (auto replay = arrived(to_watch_).value_or(std::nullopt)) {
            return Open{replay_viewer(context, std::move(*replay))};
        }
        if (auto replay = arrived(to_race_).value_or(std::nullopt)) {
            return Race{std::move(replay->recording)};
        }
        if (const auto file = arrived(exported_).value_or(std::nullopt)) {
            context.notices.tell(text.format("score.exported", formats::to_utf8(*file)));
        }
        return Stay{};
    }

private:
    ui::Menu build() override {
        const storage::Summary& round = score_.summary;
        storage::Archive& archive = context.archive;
        ui::Menu menu{
            text.format("score.title", round.score, player_name(round.player, text)),
            {
                {ui::button(text["score.watch"],
                            [this, &archive] { to_watch_ = archive.load(score_.id); })
                     .with_hint(text["score.watch_hint"])},
                {ui::button(text["score.race"],
                            [this, &archive] { to_race_ = archive.load(score_.id); })
                     .with_hint(text["score.race_hint"])},
                {ui::button(text["score.export"],
                            [this, &archive] { exported_ = archive.export_replay(score_.id); })
                     .with_hint(text["score.export_hint"])},
            },
            360};
        if (round.setup.seats > 1) {
            menu.rows.erase(menu.rows.begin() + 1);  // A match has no ghost.
        }
        return menu;
    }

    storage::Score score_;
    std::future<std::optional<formats::Replay>> to_watch_;
    std::future<std::optional<formats::Replay>> to_race_;
    std::future<std::optional<std::filesystem::path>> exported_;
};

}  // namespace

std::unique_ptr<Screen> score_menu(Context& context, const storage::Score& score) {
    return std::make_unique<ScoreMenu>(context, score);
}

}  // namespace snake::screens
