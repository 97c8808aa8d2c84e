// Nothing on the board screen covers what the player needs, or goes unexplained.

#include <gmock/gmock.h>

#include "formats/text.hpp"
#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "screens/player.hpp"
#include "screens/text_fit.hpp"
#include "storage/files.hpp"
#include "ui/hud/top_bar.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;
using ui::Key;

constexpr std::array windows{gfx::Size{640, 480}, gfx::Size{920, 720}, gfx::Size{1920, 1080}};

/// Expects that the cards of the round as it stands hide no part of the snake, and no food that
/// can still be eaten.
void expect_board_shows(Player& player) {
    ui::Canvas canvas = player.canvas();
    const BoardFrame frame = player.round().frame();
    const State& state = frame.moment.state;
    const ui::HudLayout layout = ui::lay_out_hud(canvas, state, frame.board_area(canvas));
    const DrawnCards cards =
        draw_cards(canvas, player.context.text, frame, layout, ui::menu_button_rect(canvas));
    ASSERT_FALSE(cards.panels.empty());
    for (const gfx::Rect panel : cards.panels) {
        EXPECT_EQ(panel.intersection(layout.clear), panel);
        for (const Food& food : state.food) {
            EXPECT_FALSE(!has_ended(state.phase) && panel.overlaps(layout.board.rect_of(food.cell)))
                << "it hides food";
        }
        for (const Segment& segment : state.snakes.front().body) {
            EXPECT_FALSE(panel.overlaps(layout.board.rect_of(segment.cell)))
                << "it hides the snake";
        }
    }
}

TEST(Cards, KeepOffTheFoodAndTheSnakeWhateverTheSeed) {
    Player player;
    for (const gfx::Size window : windows) {
        player.stage.viewport = {window};
        for (const Preset& preset : presets) {
            for (std::uint64_t seed = 0; seed < 25; ++seed) {
                SCOPED_TRACE(fmt::format("{}, seed {}, in {}", preset.name, seed, window.width));
                Rules rules = preset.rules;
                rules.modes = seed % 5 == 0 ? Modes{Mode::bonus, Mode::zen} : Modes{};
                player.game.emplace(player.context, RoundChoice{{rules, seed}, true});
                expect_board_shows(player);
            }
        }
    }
}

TEST(Cards, KeepOffThemInAPauseAndAtTheEnd) {
    Player player;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        SCOPED_TRACE(seed);
        player.stage.viewport = {windows.at(seed % windows.size())};
        player.game.emplace(player.context, RoundChoice{{*find_preset("garden"), seed}, true});
        player.press(Key::space, 2);
        expect_board_shows(player);
        player.press(Key::space);
        player.wait(3s);
        expect_board_shows(player);
    }
}

TEST(Cards, KeepOffThemAtTheStartOfEveryLevelWithNothingPlaced) {
    Player player;
    for (const gfx::Size window : windows) {
        player.stage.viewport = {window};
        for (int level = 1; level <= levels::campaign_length; ++level) {
            SCOPED_TRACE(fmt::format("level {} in {}", level, window.width));
            player.game.emplace(player.context, choice_of(levels::campaign_level(level), {}));
            if (!player.state().rules.modes.has(Mode::fog) &&
                !match::is_staged(player.round().setup())) {
                expect_board_shows(player);
            }
        }
    }
}

TEST(Cards, CanBePutAwayWhereThingsArePlacedAndStayAwayForTheNextTry) {
    Player player;
    const auto shows_card = [&player] { return player.find("Key").has_value(); };
    player.game.emplace(player.context, choice_of(levels::campaign_level(25), {}));
    EXPECT_THAT(player.texts(), Contains(HasSubstr("hides this card")));
    player.press(Key::tab);
    EXPECT_FALSE(shows_card());
    EXPECT_THAT(player.texts(), Contains(HasSubstr("to start")));
    player.press(Key::space, 2);
    EXPECT_FALSE(shows_card());
    EXPECT_THAT(player.texts(), Contains(HasSubstr("to resume")));
    player.press(Key::r);
    EXPECT_FALSE(shows_card());
    player.press(ui::PadButton::x);
    EXPECT_TRUE(shows_card());
}

TEST(Cards, GiveEachModeInPlayALineAndItsIconInEveryLanguage) {
    for (const std::string& language : ui::languages()) {
        Player player({}, language);
        player.settings.access.large_text = true;
        Rules rules;
        for (const Mode added : all_modes) {
            rules.modes.set(added);
            if (rules.modes.count() > 6 || clash_in(rules.modes)) {  // More have only their names.
                rules.modes = {added};
            }
            player.game.emplace(player.context, RoundChoice{{rules}});
            test::expect_text_fits(player);
            const auto items = player.scene().items;
            for (const Mode mode : modes_in(rules.modes)) {
                const gfx::Rect line = player.find(mode_line(mode, player.context.text)).value();
                EXPECT_TRUE(std::ranges::any_of(items, [&](const gfx::SceneItem& item) {
                    const auto* icon = std::get_if<gfx::Sprite>(&item.shape);
                    return icon != nullptr && icon->picture == ui::mode_icons[mode] &&
                           std::abs(item.bounds.centre().y - line.centre().y) <= 1;
                }));
            }
        }
    }
}

TEST(Notices, KeepOffTheNumbers) {
    Player player({.modes = {Mode::sprint}});
    for (const gfx::Size window : windows) {
        player.stage.viewport = {window};
        const auto numbers = {player.find("SCORE").value(), player.find("TIME").value()};
        const std::size_t before = player.scene().items.size();
        player.context.notices.confirm(std::string(300, 'W'));
        const auto items = player.scene().items;
        ASSERT_GT(items.size(), before);
        for (const gfx::SceneItem& item : std::span(items).subspan(before)) {
            for (const gfx::Rect caption : numbers) {
                EXPECT_FALSE(item.bounds.overlaps(caption.moved(0, caption.height)));
            }
        }
        player.context.notices = {};
    }
}

TEST(Notices, AnErrorGoesWhenItsCauseDoesAndOthersStay) {
    Player player;
    const auto file = player.folder.path() / "mine.snakelevel";
    storage::write_atomically(file, "snakelevel 9\n");
    player.send(ui::FileDrop{"broken"});
    player.send(ui::FileDrop{formats::to_utf8(file)});
    player.press(Key::left_shift);
    ASSERT_THAT(player.texts(), Contains(HasSubstr("The level cannot be opened")));

    storage::write_atomically(file, "snakelevel 1\nlength: 1\nmap:\n>....\n.....\n");
    player.send(ui::FileDrop{formats::to_utf8(file)});
    EXPECT_THAT(player.texts(), Contains(HasSubstr("The skin cannot be used")));
    player.send(ui::FileDrop{"retro"});
    EXPECT_THAT(player.texts(), Not(Contains(HasSubstr("cannot be"))));
    EXPECT_EQ(player.game->next_change(), std::nullopt);
}

TEST(Numbers, StandBesideTheBoardInAWideWindowAndAboveItInANarrowOne) {
    Player player(*find_preset("garden"));
    player.press(Key::space);
    const auto board = [&player] {
        const ui::Canvas canvas = player.canvas();
        return ui::lay_out_hud(canvas, player.state(), canvas.bounds()).board.rect;
    };
    player.stage.viewport = {{920, 720}};
    EXPECT_LE(player.find("SCORE").value().bottom(), board().y);
    player.stage.viewport = {{1920, 1080}};
    EXPECT_LE(player.find("SCORE").value().right(), board().x);
    EXPECT_GT(board().height, 1000);
}

TEST(Numbers, AreOnlyThoseThatCount) {
    Player player;
    const auto captions = [&player](RoundChoice choice) {
        player.game.emplace(player.context, std::move(choice));
        player.press(Key::space);
        std::vector words = player.texts();
        std::erase_if(words, [](const std::string& word) {
            return word.size() < 4 || !std::ranges::all_of(word, [](char letter) {
                       return letter >= 'A' && letter <= 'Z';
                   });
        });
        return words;
    };
    using testing::ElementsAre;
    EXPECT_THAT(captions({}), ElementsAre("SCORE", "TIME"));
    EXPECT_THAT(captions({{{.rising_speed = true}}}), ElementsAre("SCORE", "TIME", "SPEED"));
    EXPECT_THAT(captions({{{.modes = {Mode::sprint, Mode::poison}}}}),
                ElementsAre("SCORE", "TIME", "LENGTH"));
    EXPECT_THAT(captions(choice_of(levels::campaign_level(1), {})),
                ElementsAre("GOAL", "STEPS", "TIME"));
}

}  // namespace
}  // namespace snake::screens
