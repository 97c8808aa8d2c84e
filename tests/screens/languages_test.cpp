#include <gmock/gmock.h>

#include "levels/challenges.hpp"
#include "screens/text_fit.hpp"
#include "ui/paragraph.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::expect_text_fits;
using test::Player;
using ui::Key;

std::size_t count_values(std::string_view text) {
    return std::ranges::count(text, '{');
}

/// Puts the focus on every item, so that every hint and every row of a long menu is seen.
void expect_menu_fits(Player& player, bool try_values = false) {
    for (int row = 0; row < 12; ++row) {
        for (int column = 0; column < (try_values ? 7 : 0); ++column) {
            player.press(Key::right);
            expect_text_fits(player);
        }
        player.press(Key::left, try_values ? 2 : 0);
        player.press(Key::down);
        expect_text_fits(player);
    }
}

class Language : public testing::TestWithParam<std::string> {};

TEST_P(Language, HasEveryStringThatEnglishHas) {
    const ui::Catalogue english("en");
    const ui::Catalogue other(GetParam());
    EXPECT_EQ(other.strings().size(), english.strings().size());
    for (const auto& [key, text] : english.strings()) {
        EXPECT_FALSE(other[key].empty()) << key;
        EXPECT_EQ(count_values(other[key]), count_values(text)) << key;
    }
}

TEST_P(Language, HasAGlyphForEveryCharacter) {
    platform::Fonts fonts;
    const ui::Catalogue catalogue(GetParam());
    for (const auto& [key, text] : catalogue.strings()) {
        EXPECT_TRUE(fonts.has_glyphs(text)) << key;
    }
    EXPECT_TRUE(fonts.has_glyphs("↑→↓←×…–"));
    EXPECT_FALSE(fonts.has_glyphs("\U0010fffd"));
}

TEST_P(Language, EveryCardFitsTheSmallestWindow) {
    for (const bool large : {false, true}) {
        Player player(*find_preset("orchard"), GetParam());
        player.settings.access = {.large_text = large, .crash_grace = true};
        expect_text_fits(player);
        player.press(Key::space, 2);
        expect_text_fits(player);
        player.press(Key::space);
        player.wait(6s);
        ASSERT_EQ(player.state().phase, Phase::over);
        expect_text_fits(player);
    }
}

TEST_P(Language, EveryCampaignCardFitsTheSmallestWindow) {
    Player player({}, GetParam());
    player.settings.access.large_text = true;
    for (int number = 1; number <= levels::campaign_length; ++number) {
        player.game.emplace(player.context, choice_of(levels::campaign_level(number), {}));
        expect_text_fits(player);
    }
}

TEST_P(Language, EveryMenuFitsTheSmallestWindow) {
    for (const bool large : {false, true}) {
        const auto visit = [large](std::initializer_list<std::string_view> path,
                                   bool try_values = false) {
            Player player({}, GetParam());
            player.settings.access.large_text = large;
            player.open(path);
            expect_menu_fits(player, try_values);
        };
        visit({}, true);
        visit({"menu.new_game"}, true);
        visit({"menu.new_game", "custom.title"}, true);
        visit({"menu.new_game", "modes.title"}, true);
        visit({"campaign.title"}, true);
        visit({"puzzles.title"}, true);
        visit({"daily.title"});
        visit({"daily.title", "calendar.title"});
        visit({"trial.title"}, true);
        visit({"medals.title"});
        visit({"achievements.title"});
        visit({"wardrobe.title"}, true);
        visit({"levels.title"});
        visit({"versus.title"});
        visit({"versus.title", "versus.board"}, true);
        visit({"versus.title", "host.title"});
        visit({"versus.title", "join.title"});
        visit({"menu.settings"});
        visit({"menu.settings", "skin.title"});
        visit({"menu.settings", "keys.title"});
        visit({"menu.settings", "keys.title", "key.space"});
        visit({"menu.settings", "sound.title"}, true);
        visit({"menu.settings", "access.title"});
        visit({"menu.help"});
        visit({"menu.about"});
    }
}

TEST_P(Language, TheScreensOfStoredRoundsFitTheSmallestWindow) {
    for (const bool large : {false, true}) {
        Player player(*find_preset("orchard"), GetParam());
        player.settings.access.large_text = large;
        const auto visit = [&player](std::string_view key) {
            player.send(ui::Wheel{-20});
            player.click(player.context.text[key]);
            expect_menu_fits(player);
        };
        player.press(Key::space);
        player.wait(6s);
        player.press(Key::p);
        player.wait(1s);
        player.open({"menu.new_game", "preset.orchard", "common.play"});
        player.wait(9s);
        player.press(Key::space);
        player.open({});
        visit("saves.title");
        visit("saves.save_as");
        player.press(Key::escape, 2);
        player.click(player.context.text["scores.title"]);
        expect_text_fits(player);
        player.press(Key::enter);
        expect_menu_fits(player);
        for (const auto* key :
             {"scores.progress", "scores.latest", "describe.no_name", "score.watch"}) {
            visit(key);
        }
    }
}

INSTANTIATE_TEST_SUITE_P(All, Language, testing::ValuesIn(ui::languages()),
                         [](const auto& language) { return language.param; });

TEST(Paragraph, BreaksAtSpacesBetweenIdeographsAndInsideLongWords) {
    test::Stage stage;
    const ui::Canvas canvas(stage.viewport, stage.theme, stage.fonts);
    const auto wrapped = [&canvas](std::string_view text, std::string_view room) {
        return ui::wrap(canvas, text, 20, canvas.text_width(room, 20));
    };
    EXPECT_THAT(wrapped("one two three", "one two t"), testing::ElementsAre("one two", "three"));
    EXPECT_THAT(wrapped("一二三，四", "一二三"), testing::ElementsAre("一二", "三，四"));
    EXPECT_THAT(wrapped("жжжжж", "жжж"), testing::ElementsAre("жжж", "жж"));
}

}  // namespace
}  // namespace snake::screens
