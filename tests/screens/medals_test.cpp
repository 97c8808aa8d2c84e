#include <gmock/gmock.h>

#include "bots/bot_seats.hpp"
#include "career/career.hpp"
#include "screens/highlight.hpp"
#include "screens/text_fit.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using career::Medal;
using career::Square;
using test::Player;
using testing::Contains;
using testing::IsSupersetOf;
using ui::Key;

constexpr Square small_plain;
constexpr Square small_zen{Mode::zen};

int limit_of(Medal metal) {
    return career::limits_of(small_plain).of(metal);
}

/// Stores a round as the player's own, with the autopilot's moves up to so many foods.
void store_on_square(Player& player, Square square, int foods, bool assisted = false) {
    formats::Replay replay{Recording({career::rules_of(square)}), assisted};
    State state = initial_state(replay.recording.setup());
    state.phase = Phase::playing;
    bots::BotSeats seats({.players = {"autopilot"}});
    while (state.phase == Phase::playing && state.foods_eaten < foods) {
        const Turns turns = seats.turns(state);
        replay.recording.append(turns);
        take_step(state, turns);
    }
    player.archive.finish(replay, storage::summarise(replay, state), {});
    player.settle();
}

/// Steers the current round as the autopilot would.
void eat_up_to(Player& player, int foods) {
    const auto autopilot = bots::make_autopilot();
    if (player.state().phase != Phase::playing) {
        player.press(Key::space);
    }
    while (player.state().phase == Phase::playing && player.state().foods_eaten < foods) {
        player.round().steer(0, autopilot->steer(player.state(), 0));
        for (const auto steps = player.state().steps; player.state().steps == steps;) {
            player.wait(10ms);
        }
    }
}

std::string next_medal_of(Player& player) {
    const auto next = player.round().frame().next_medal;
    return next ? fmt::format("{} {}/{}", next->name, next->reached, next->needed) : "none";
}

int count_pictures_of(Player& player, std::string_view name) {
    return static_cast<int>(
        std::ranges::count_if(player.scene().items, [name](const gfx::SceneItem& item) {
            const auto* sprite = std::get_if<gfx::Sprite>(&item.shape);
            return sprite != nullptr && sprite->picture == name;
        }));
}

void open_medals(Player& player) {
    player.open({"medals.title"});
    player.wait(1s);
}

TEST(MedalsMenu, AllNinetyPlacesShowInTheSmallestWindow) {
    for (const bool large_text : {false, true}) {
        Player player;
        player.settings.access.large_text = large_text;
        open_medals(player);
        EXPECT_THAT(player.texts(), IsSupersetOf({"Medals · 0 of 90", "Plain, small"}));
        for (const char* size : {"icons/size_small", "icons/size_medium", "icons/size_large"}) {
            EXPECT_EQ(count_pictures_of(player, size), 30) << size;
        }
    }
}

TEST(MedalsMenu, ItShowsWhatTheStoredRoundsEarned) {
    Player player;
    store_on_square(player, small_plain, limit_of(Medal::silver), true);
    store_on_square(player, {Mode::dice}, 1000);
    player.wait(10s);  // Until the notice of those prizes has gone.
    open_medals(player);
    EXPECT_THAT(player.texts(),
                IsSupersetOf({std::string("Medals · 2 of 90"),
                              fmt::format("Your best: {} · Assisted", limit_of(Medal::silver))}));
    EXPECT_EQ(count_pictures_of(player, "icons/size_small"), 28);
    // In its place and on the plaque.
    EXPECT_EQ(count_pictures_of(player, "icons/colour/assisted"), 2);
    // In its place, among the totals and among the limits.
    EXPECT_EQ(count_pictures_of(player, "icons/colour/medal_crown"), 3);
}

TEST(MedalsMenu, ArrowsKeepTheSizeAndPassOverTheBadges) {
    Player player;
    open_medals(player);
    player.press(Key::right, 4);
    EXPECT_TRUE(player.find("Bonus, medium"));
    player.press(ui::PadButton::down);
    EXPECT_TRUE(player.find("Power-ups, medium"));
    player.press(Key::up, 2);
    EXPECT_TRUE(player.find("Harvest, medium"));
}

TEST(MedalsMenu, OnePressPlaysASquareAndLeavesNewGameAlone) {
    Player player;
    const Rules chosen = player.settings.rules();
    open_medals(player);
    player.press(Key::right, 2);
    player.press(Key::down);
    player.press(Key::enter);
    const Rules large_fog = career::rules_of({Mode::fog, 2});
    EXPECT_EQ(player.state().rules, large_fog);

    player.press(Key::space);
    player.wait(10s);
    ASSERT_EQ(player.state().phase, Phase::over);
    player.round().act(ui::Action::restart);
    EXPECT_EQ(player.state().phase, Phase::playing);
    EXPECT_EQ(player.state().rules, large_fog);
    EXPECT_EQ(player.settings.rules(), chosen);

    open_medals(player);
    EXPECT_TRUE(player.find("Fog, large"));
}

TEST(MedalsMenu, AClickPlaysASquare) {
    Player player(career::rules_of({Mode::keys, 1}));
    open_medals(player);
    const gfx::Rect place = test::highlight_in(player).value_or(gfx::Rect{});
    player.send(ui::Click{place.moved(place.width, 0).centre()});
    EXPECT_EQ(player.state().rules, career::rules_of({Mode::keys, 2}));
}

TEST(MedalsMenu, EveryPlaqueFitsInEveryLanguage) {
    for (const std::string& language : ui::languages()) {
        Player player({}, language);
        player.settings.access.large_text = true;
        player.settings.access.reduced_motion = true;
        store_on_square(player, {.size = 1}, 30, true);
        open_medals(player);
        player.press(Key::right);
        for (int mode = 1; mode <= 30; ++mode) {
            test::expect_text_fits(player);
            player.press(Key::down);
            player.press(Key::right, mode % 6 == 0 ? 3 : 0);
        }
    }
}

TEST(MedalGuide, ItNamesTheNextMedalAndMarksItOnce) {
    Player player(career::rules_of(small_plain));
    const int bronze = limit_of(Medal::bronze);
    eat_up_to(player, bronze - 1);
    EXPECT_EQ(next_medal_of(player), fmt::format("BRONZE {}/{}", bronze - 1, bronze));
    EXPECT_EQ(std::ranges::count(player.host.sounds, ui::Sound::star), 0);

    eat_up_to(player, bronze);
    player.wait(100ms);
    EXPECT_THAT(player.texts(), Contains("Bronze"));
    EXPECT_EQ(next_medal_of(player), fmt::format("SILVER {}/{}", bronze, limit_of(Medal::silver)));
    eat_up_to(player, bronze + 2);
    EXPECT_EQ(std::ranges::count(player.host.sounds, ui::Sound::star), 1);
    EXPECT_EQ(player.state().phase, Phase::playing);
}

TEST(MedalGuide, ItPassesOverWhatIsEarnedUnlessThatNeededAssistance) {
    Player player(career::rules_of(small_plain));
    store_on_square(player, small_plain, limit_of(Medal::bronze));
    store_on_square(player, small_plain, limit_of(Medal::gold), true);
    eat_up_to(player, limit_of(Medal::bronze));
    EXPECT_THAT(next_medal_of(player), testing::StartsWith("SILVER"));
    EXPECT_EQ(std::ranges::count(player.host.sounds, ui::Sound::star), 0);

    player.settings.access.crash_grace = true;
    EXPECT_EQ(next_medal_of(player), fmt::format("CROWN {}/86", limit_of(Medal::bronze)));
    store_on_square(player, small_plain, 1000);
    EXPECT_EQ(next_medal_of(player), "none");
}

TEST(MedalGuide, ItKeepsOutOfOtherRounds) {
    Rules trial = career::rules_of(small_plain);
    trial.target = 25;
    for (const Rules& rules : {Rules{}, trial}) {
        Player player(rules);
        EXPECT_EQ(next_medal_of(player), "none");
    }
    Player player;
    player.game.emplace(player.context, RoundChoice{{.rules = career::rules_of(small_plain),
                                                     .players = {"autopilot"}}});
    player.settle();
    EXPECT_EQ(next_medal_of(player), "none");
}

TEST(MedalGuide, AResumedRoundRemembersItsStops) {
    Player player(career::rules_of(small_zen));
    EXPECT_THAT(player.texts(), Contains(testing::HasSubstr("3 stops")));
    for (const Key way : {Key::up, Key::right, Key::down}) {
        player.press(way);
        player.wait(2s);
    }
    const std::string before = next_medal_of(player);
    EXPECT_THAT(before, testing::StartsWith("BRONZE"));

    player.relaunch();
    EXPECT_EQ(next_medal_of(player), before);
    player.press(Key::space);
    player.wait(4s);
    player.press(Key::left);
    player.wait(2s);
    EXPECT_EQ(next_medal_of(player), "none");
    EXPECT_THAT(player.texts(), Contains(testing::StartsWith("Too many stops")));
}

TEST(MedalGuide, ASlowRecountAfterARewindCatchesUpWithPlay) {
    Player player(career::rules_of(small_plain));
    eat_up_to(player, 5);
    const Recording earlier = player.round().runner().round().recording();
    eat_up_to(player, 9);

    player.host.is_slow = true;
    player.round().begin(Round(earlier), true);
    player.settings.access.countdown = false;
    eat_up_to(player, 7);
    EXPECT_EQ(next_medal_of(player), "none");
    player.host.finish_slow_jobs();
    player.settle();
    EXPECT_EQ(next_medal_of(player), fmt::format("BRONZE 7/{}", limit_of(Medal::bronze)));
}

}  // namespace
}  // namespace snake::screens
