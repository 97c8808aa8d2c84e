#include "tour/tour.hpp"

#include "screens/text_fit.hpp"
#include "skins/skin_finder.hpp"

namespace snake::test {
namespace {

void expect_fit(Player& player, std::string_view screen) {
    SCOPED_TRACE(screen);
    expect_text_fits(player);
}

class Tour : public testing::TestWithParam<Chapter> {};

TEST_P(Tour, CanBeWalkedByEachDeviceAlone) {
    for (const Device device : {Device::keyboard, Device::mouse, Device::pad}) {
        SCOPED_TRACE(static_cast<int>(device));
        Tourist tourist("en", device, expect_fit);
        GetParam().walk(tourist);
    }
}

TEST_P(Tour, FitsTheSmallestWindowWithLargerTextInEveryLanguage) {
    for (const std::string& language : ui::languages()) {
        SCOPED_TRACE(language);
        Tourist tourist(language, Device::keyboard, expect_fit);
        tourist.player.settings.access.large_text = true;
        GetParam().walk(tourist);
    }
}

TEST_P(Tour, FitsThreeSizesOfWindowInEverySkinAndLanguage) {
    std::deque<Stage> stages = stage_for_each_skin(ui::smallest_window);
    const auto expect_fit_on_each = [&stages](Player& player, std::string_view screen) {
        for (std::size_t skin = 0; Stage & stage : stages) {
            SCOPED_TRACE(skins::built_in_ids.at(skin++));
            for (const gfx::Size window : {ui::smallest_window, {1280, 800}, {1920, 1080}}) {
                SCOPED_TRACE(fmt::format("{} at a width of {}", screen, window.width));
                stage.viewport = {window};
                stage.accessibility.reduced_motion = true;
                expect_text_fits(
                    stage.scene([&player](ui::Canvas& canvas) { player.game->draw(canvas); }));
            }
        }
        player.scene();  // The game takes clicks by what it last drew.
    };
    for (const std::string& language : ui::languages()) {
        SCOPED_TRACE(language);
        Tourist tourist(language, Device::keyboard, expect_fit_on_each);
        GetParam().walk(tourist);
    }
}

INSTANTIATE_TEST_SUITE_P(All, Tour, testing::ValuesIn(chapters().begin(), chapters().end()),
                         [](const auto& chapter) { return std::string(chapter.param.name); });

}  // namespace
}  // namespace snake::test
