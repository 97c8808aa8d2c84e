#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "bots/bot.hpp"
#include "screens/describe.hpp"
#include "screens/highlight.hpp"
#include "screens/lobby/match_form.hpp"
#include "screens/modes/blends.hpp"
#include "screens/text_fit.hpp"
#include "snake/step.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using ui::Key;
using ui::PadButton;

void point_at(Player& player, const std::string& name) {
    player.send(ui::PointerMove{player.find(name).value().centre()});
}

Modes all_that_blend() {
    Modes all;
    for (const Mode mode : all_modes) {
        all.set(mode, !clash_with(all, mode));
    }
    return all;
}

class ModesPage : public testing::Test, protected Player {
protected:
    void open_it() { open({"menu.new_game", "modes.title"}); }

    void tick(const std::string& name) {
        point_at(*this, name);
        press(Key::space);
    }

    /// The page has the focus on the first of its ticked modes.
    void open_with(Modes modes) {
        settings.modes = modes;
        open_it();
    }
};

TEST_F(ModesPage, OnePressPlaysAModeAloneWhateverWasOn) {
    open_with({Mode::bonus, Mode::fog});
    press(Key::right);
    press(Key::enter);
    EXPECT_EQ(state().rules.modes, Modes{Mode::poison});

    open_it();
    press(PadButton::down);
    press(PadButton::a);
    EXPECT_EQ(state().rules.modes, Modes{Mode::runaway});

    open_it();
    click("Magnet");  // It clashes with Runaway, which only matters in a blend.
    EXPECT_EQ(state().rules.modes, Modes{Mode::magnet});
}

TEST_F(ModesPage, EachDeviceAddsToABlendAndOneMorePressPlaysIt) {
    open_it();
    press(Key::space);
    press(PadButton::right);
    press(PadButton::x);
    point_at(*this, "Fog");
    wait(1s);
    const gfx::Rect chip = test::highlight_in(*this).value();
    send(ui::Click{{chip.right() - 10, chip.centre().y}});
    EXPECT_TRUE(find("Bonus + Poison + Fog"));
    EXPECT_FALSE(state().rules.modes.any());
    press(Key::p);
    EXPECT_EQ(state().rules.modes, (Modes{Mode::bonus, Mode::poison, Mode::fog}));

    open_it();
    press(PadButton::x);
    press(PadButton::y);
    EXPECT_EQ(state().rules.modes, (Modes{Mode::poison, Mode::fog}));
}

TEST_F(ModesPage, ABlendStaysOnForTheNextRoundUntilItIsCleared) {
    open_it();
    tick("Fog");
    tick("Bonus");
    press(Key::escape);
    click("Garden");
    click("Play");
    EXPECT_EQ(state().rules.modes, (Modes{Mode::bonus, Mode::fog}));
    open({"menu.new_game", "modes.title", "modes.clear"});
    press(Key::enter);
    EXPECT_EQ(state().rules, find_preset("garden"));
}

TEST_F(ModesPage, NewGameHasAWayBackToPlainPlay) {
    settings.modes = {Mode::keys};
    open({"menu.new_game"});
    point_at(*this, "Modes");
    press(Key::right);
    EXPECT_THAT(texts(), Contains(HasSubstr("plain Snake")));
    press(Key::enter, 2);
    EXPECT_EQ(state().rules, Rules{});
    EXPECT_FALSE(find("Custom round"));
}

TEST_F(ModesPage, AModeThatClashesSaysWhyAndStaysOut) {
    open_with({Mode::dice});
    tick("Harvest");
    EXPECT_EQ(settings.modes, Modes{Mode::dice});
    EXPECT_THAT(texts(), Contains(HasSubstr("with Dice: each decides")));
    press(Key::up);
    press(Key::space);
    tick("Harvest");
    EXPECT_EQ(settings.modes, Modes{Mode::harvest});
    EXPECT_THAT(texts(), Not(Contains(HasSubstr("Clashes with"))));
}

TEST_F(ModesPage, ASurpriseIsShownIsNeverTheLastAndIsOnePressFromPlay) {
    open_it();
    for (std::size_t round = 0; round < 2 * good_blends().size(); ++round) {
        const Modes last = settings.modes;
        host.draws = 0;  // The same random number each time.
        click("Surprise me");
        EXPECT_NE(settings.modes, last);
    }
    for (const Mode mode : modes_in(settings.modes)) {
        EXPECT_TRUE(find(mode_line(mode, context.text)));
    }
    const Modes picked = settings.modes;
    press(Key::enter);
    EXPECT_EQ(state().rules.modes, picked);
}

TEST_F(ModesPage, TheDemoMovesForAWhileAndAgainForAnotherMode) {
    open_it();
    wait(5s);
    settle();
    EXPECT_TRUE(game->animating());
    wait(20s);
    settle();
    EXPECT_FALSE(game->animating());
    press(Key::down);
    wait(1s);
    settle();
    EXPECT_TRUE(game->animating());
}

TEST_F(ModesPage, WithReducedMotionTheDemoIsAStill) {
    settings.access.reduced_motion = true;
    open_it();
    EXPECT_FALSE(game->animating());
    EXPECT_TRUE(std::ranges::any_of(scene().items, [](const gfx::SceneItem& item) {
        const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
        return sprite != nullptr && sprite->picture == "bonus";
    }));
}

TEST_F(ModesPage, ForAMatchAPressBlendsAndTheBoardsOwnModesComeFirst) {
    std::filesystem::create_directories(context.levels_folder);
    std::ofstream(context.levels_folder / "dicey.snakelevel")
        << "snakelevel 1\nmodes: dice\nlength: 1\nmap:\n>.......\n........\n........\n........\n";
    settings.match.board = "dicey.snakelevel";
    settings.match.modes = {Mode::harvest};
    open({"versus.title", "modes.title", "mode.fog", "mode.tally"});
    EXPECT_THAT(texts(), Contains(HasSubstr("This board has Dice")));
    EXPECT_EQ(settings.match.modes, (Modes{Mode::harvest, Mode::fog}));
    EXPECT_FALSE(settings.modes.any());
    EXPECT_EQ(MatchForm(context).setup().rules.modes, (Modes{Mode::dice, Mode::fog}));

    press(Key::escape);
    click("Board");
    press(Key::enter);
    EXPECT_EQ(settings.match.modes, Modes{Mode::fog});
    EXPECT_THAT(texts(), Contains(HasSubstr("Harvest")));
}

TEST_F(ModesPage, ABoardTooSmallForAModeIsPreviewedWithoutIt) {
    settings.modes = {Mode::mirror};
    settings.custom.board = {2, 2};
    settings.preset = formats::custom_preset;
    EXPECT_NO_THROW(open({"menu.new_game", "custom.title"}));
    EXPECT_TRUE(find("Board width"));
}

TEST(ModesInEveryLanguage, AllAreInSightAndExplainedInTheSmallestWindow) {
    for (const std::string& language : ui::languages()) {
        for (const bool large : {false, true}) {
            Player player({}, language);
            player.settings.access = {.reduced_motion = true, .large_text = large};
            player.settings.modes = {Mode::tally, Mode::magnet};  // Each reason for a clash.
            player.open({"menu.new_game", "modes.title"});
            player.press(Key::down);
            for (const Mode mode : all_modes) {
                SCOPED_TRACE(mode_name(mode, player.context.text));
                point_at(player, mode_name(mode, player.context.text));
                test::expect_text_fits(player);
            }
            for (std::size_t round = 0; round < good_blends().size(); ++round) {
                player.click(player.context.text["modes.surprise"]);
                test::expect_text_fits(player);
            }
        }
    }
}

TEST(ModesInEveryLanguage, AnyNumberAreNamedOnTheCardAndFitEveryScreen) {
    for (const std::string& language : ui::languages()) {
        for (const std::size_t count : {4U, 6U, 7U, 15U, 26U}) {
            SCOPED_TRACE(language + std::to_string(count));
            Modes modes;
            for (const Mode mode : modes_in(all_that_blend())) {
                modes.set(mode, static_cast<std::size_t>(modes.count()) < count);
            }
            Player player({.modes = modes}, language);
            player.settings.access.large_text = true;
            player.settings.modes = modes;
            test::expect_text_fits(player);
            for (const Mode mode : modes_in(modes)) {
                EXPECT_TRUE(player.find(mode_name(mode, player.context.text)));
            }
            player.open({"menu.new_game", "modes.title"});
            point_at(player, player.context.text["common.play"]);
            test::expect_text_fits(player);
            player.press(Key::escape, 2);
            player.click(player.context.text["scores.title"]);
            test::expect_text_fits(player);
        }
    }
}

TEST(Blends, AFewAreNamedAndTheRestCounted) {
    const ui::Catalogue text("en");
    Modes modes{Mode::bonus, Mode::fog, Mode::zen, Mode::keys};
    EXPECT_EQ(describe(modes, text), "Bonus + Fog + Zen + Keys");
    modes.set(Mode::echo);
    EXPECT_EQ(describe(modes, text), "Bonus + Fog + Zen + 2 more");
}

TEST(Blends, ASurpriseGoesWithTheBoardsOwnModes) {
    for (std::uint64_t random = 0; random < good_blends().size(); ++random) {
        Modes modes = surprise_blend(random, {Mode::tally, Mode::runaway}, {});
        EXPECT_TRUE(modes.any());
        modes.add({Mode::tally, Mode::runaway});
        EXPECT_FALSE(clash_in(modes));
    }
}

TEST(Blends, EveryModeComesInSomeSurprise) {
    Modes seen;
    for (const Modes blend : good_blends()) {
        EXPECT_THAT(blend.count(), testing::AnyOf(2, 3));
        EXPECT_EQ(std::ranges::count(good_blends(), blend), 1);
        seen.add(blend);
    }
    EXPECT_EQ(seen.count(), std::ssize(all_modes));
}

class Surprise : public testing::TestWithParam<std::size_t> {};

TEST_P(Surprise, StartsOnEveryPresetAndFeedsAComputerSnake) {
    constexpr int enough = 12;
    constexpr int seeds = 5;
    const Modes blend = good_blends()[GetParam()];
    SCOPED_TRACE(describe(blend, ui::Catalogue("en")));
    for (Preset preset : presets) {
        preset.rules.modes = blend;
        EXPECT_NO_THROW(initial_state({preset.rules})) << preset.name;
    }
    Rules rules = find_preset("garden").value();
    rules.modes = blend;
    int well_fed = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        const auto bot = bots::make_bot(bots::BotKind::normal);
        State state = initial_state({rules, seed});
        state.phase = Phase::playing;
        while (state.phase == Phase::playing && state.foods_eaten < enough && state.steps < 800) {
            take_step(state, {{bot->steer(state, 0)}});
        }
        well_fed += state.foods_eaten >= enough ? 1 : 0;
    }
    EXPECT_GT(well_fed, seeds / 2);
}

INSTANTIATE_TEST_SUITE_P(All, Surprise, testing::Range(std::size_t{0}, good_blends().size()));

}  // namespace
}  // namespace snake::screens
