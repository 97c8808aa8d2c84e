#include "tour/tour.hpp"

#include "screens/text_fit.hpp"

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

INSTANTIATE_TEST_SUITE_P(All, Tour, testing::ValuesIn(chapters().begin(), chapters().end()),
                         [](const auto& chapter) { return std::string(chapter.param.name); });

}  // namespace
}  // namespace snake::test
