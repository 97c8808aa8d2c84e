#include <gmock/gmock.h>

#include "screens/describe.hpp"
#include "screens/player.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

using namespace std::chrono_literals;
using test::Player;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::IsSupersetOf;
using testing::Not;
using ui::Key;

/// Every step eats, so the nth food comes at n tenths of a second. The wall is 29 steps away.
constexpr Rules feast_to(int target) {
    return {.board = {60, 3}, .edges = Edges::walls, .food = 200, .target = target};
}

BoardFrame shown_to(Player& player) {
    return player.round().frame();
}

ui::TrialClock clock_shown_to(Player& player) {
    return shown_to(player).trial.value_or(ui::TrialClock{});
}

career::TrialRecord stored_record(Player& player, bool assisted = false) {
    const auto trial = storage::Category::of(player.context.round->setup(), assisted);
    return player.archive.trial_runs(trial).get().record;
}

void run_for(Player& player, Duration time) {
    player.press(Key::space);
    player.wait(time);
}

/// By the shortest way, until the round ends.
void chase_the_food(Player& player) {
    const State& state = player.state();
    while (state.phase == Phase::playing) {
        const auto steps_to_food = [&state](Direction way) {
            const Destination next = destination(state, state.snakes.front(), way);
            return next.passage == Passage::open
                       ? distance(state.grid, next.cell, state.food.front().cell)
                       : max_food;
        };
        player.round().steer(
            0, std::ranges::min({Direction::up, Direction::right, Direction::down, Direction::left},
                                {}, steps_to_food));
        player.wait(100ms);
    }
}

/// Once round the classic board, which changes nothing but the time.
constexpr Duration idle_lap = 3400ms;

TEST(TrialWords, TimesAndGapsGoToTheMillisecond) {
    EXPECT_EQ(describe_precisely(41'235'999us), "0:41.235");
    EXPECT_EQ(describe_precisely(1h + 3min + 7s + 5ms), "1:03:07.005");
    EXPECT_EQ(describe_gap(-400ms), "−0.400");
    EXPECT_EQ(describe_gap(62'300ms), "+1:02.300");
    EXPECT_EQ(describe_gap(0ms), "±0.000");
}

TEST(TrialWords, ACategoryNamesItsTarget) {
    const ui::Catalogue text("en");
    EXPECT_EQ(describe(storage::Category::of({{.target = 25}}, false), text),
              "Time trial 25 · Classic");
    EXPECT_EQ(describe(storage::Category::of({{.target = career::all_foods}}, true), text),
              "Assisted · Time trial: all · Classic");
}

TEST(TrialPlay, TheClockRunsEvenlyFromTheFirstKeyAndStopsAtTheFinish) {
    Player player(feast_to(15));
    EXPECT_EQ(clock_shown_to(player).time, "0:00.000");
    player.press(Key::space);
    for (Duration time = 10ms; time < 300ms; time += 10ms) {
        player.wait(10ms);
        EXPECT_EQ(clock_shown_to(player).time, describe_precisely(time));
    }
    player.wait(3s);
    EXPECT_EQ(clock_shown_to(player).time, "0:01.500");
    EXPECT_THAT(player.texts(),
                IsSupersetOf({"New best time!", "0:01.500", "5 in 0.500 · 10 in 1.000"}));
}

TEST(TrialPlay, BoostDoesNothing) {
    Player player(feast_to(15));
    player.press(Key::space);
    player.press(ui::key_to_name(player.settings.keys, ui::Action::boost, player.keyboard));
    player.wait(1s);
    EXPECT_EQ(player.state().steps, 10);
    EXPECT_FALSE(shown_to(player).boosting);
}

TEST(TrialPlay, RCountsARunThatHadBegunAndLeavesNoSave) {
    Player player(feast_to(15));
    player.press(Key::r);
    run_for(player, 700ms);
    player.game->handle(ui::KeyPress{Key::r}, player.now);
    EXPECT_EQ(player.state().phase, Phase::ready);
    EXPECT_EQ(clock_shown_to(player).attempt, 2);

    const career::TrialRecord record = stored_record(player);
    EXPECT_EQ(record.attempts, 1);
    EXPECT_THAT(record.best_segments, ElementsAre(500ms));
    EXPECT_TRUE(player.archive.saves().get().empty());
}

TEST(TrialPlay, ASavedRunKeepsItsSplitsAndCountsOnce) {
    Player player(feast_to(15));
    run_for(player, 700ms);
    player.relaunch();
    EXPECT_EQ(shown_to(player).splits.at(0).time, "0:00.500");
    EXPECT_EQ(clock_shown_to(player).time, "0:00.700");
    player.press(Key::r);
    EXPECT_EQ(stored_record(player).attempts, 1);
}

TEST(TrialPlay, ARewoundRunLosesItsLaterSplitsAndGoesOnInTheAssistedRecord) {
    Player player(feast_to(50));
    run_for(player, 4s);
    ASSERT_EQ(player.state().phase, Phase::over);
    EXPECT_FALSE(player.find(player.context.text["card.to_best"])) << "it has no time to compare";
    const Key rewind = ui::key_to_name(player.settings.keys, ui::Action::rewind, player.keyboard);
    player.press(rewind);
    player.wait(1s);
    player.send(ui::KeyRelease{rewind});
    EXPECT_THAT(shown_to(player).splits,
                ElementsAre(Field(&ui::Split::time, "0:01.000"), Field(&ui::Split::time, ""),
                            testing::_, testing::_, testing::_));
    player.press(Key::r);
    EXPECT_EQ(stored_record(player).attempts, 1);
    EXPECT_THAT(stored_record(player, true), testing::FieldsAre(1, ElementsAre(), ElementsAre(1s)));
}

TEST(TrialPlay, SplitsGoByTheBestRunAndAQuickerOneIsTheGhostAtOnce) {
    Player player({.target = 10});
    run_for(player, idle_lap);
    chase_the_food(player);
    ASSERT_EQ(player.state().phase, Phase::won);
    const Duration best = player.state().elapsed - idle_lap;

    player.press(Key::p);
    chase_the_food(player);
    const std::vector<ui::Split> splits = shown_to(player).splits;
    EXPECT_THAT(splits, testing::Each(Field(&ui::Split::gap, "−3.400")));
    EXPECT_THAT(splits, ElementsAre(Field(&ui::Split::is_best_segment, true),
                                    Field(&ui::Split::is_best_segment, false)));
    EXPECT_EQ(shown_to(player).card.title, "New best time!");

    player.game->handle(ui::KeyPress{Key::p}, player.now);
    player.game->update(player.now);
    EXPECT_TRUE(shown_to(player).ghost);
    EXPECT_EQ(clock_shown_to(player).best, describe_precisely(best));
    EXPECT_EQ(clock_shown_to(player).attempt, 3);

    player.wait(idle_lap);
    chase_the_food(player);
    EXPECT_EQ(shown_to(player).splits.back().gap, "+3.400");
    EXPECT_EQ(shown_to(player).splits.back().pace, ui::Split::Pace::behind);
    EXPECT_EQ(shown_to(player).card.title, "Finished!");
}

TEST(TrialPlay, AssistedRunsHaveTheirOwnRecord) {
    Player player(feast_to(15));
    player.settings.access.crash_grace = true;
    run_for(player, 2s);
    player.press(Key::r);
    EXPECT_EQ(clock_shown_to(player).best, "0:01.500");
    player.settings.access.crash_grace = false;
    player.settle();
    EXPECT_EQ(clock_shown_to(player).best, "");
    EXPECT_FALSE(shown_to(player).ghost);
}

TEST(TrialPlay, SameFoodTakesTheBestRunsSeedAndTheGhostCanBeOff) {
    Player player;
    player.game.emplace(player.context, RoundChoice{{feast_to(15), 77}, true});
    run_for(player, 2s);
    player.game.emplace(player.context, RoundChoice{{feast_to(15)}});
    player.settle();
    EXPECT_EQ(player.context.round->setup().seed, 1);
    EXPECT_TRUE(shown_to(player).ghost);

    player.settings.trial = {.ghost = false, .same_food = true};
    player.settle();
    EXPECT_EQ(player.context.round->setup().seed, 77);
    EXPECT_FALSE(shown_to(player).ghost);
}

TEST(TrialPlay, ARaceAgainstAGhostIsWonByTime) {
    Player player({.target = 10});
    run_for(player, idle_lap);
    chase_the_food(player);
    player.game.emplace(player.context,
                        GhostRace{match::Playhead(player.round().as_replay().recording)});
    player.press(Key::space);
    chase_the_food(player);
    EXPECT_EQ(shown_to(player).card.title, "You beat the ghost!");
}

TEST(TrialPlay, AKeyIsLitWhileItIsHeld) {
    Player player({.target = 25});
    player.settings.trial.show_keys = true;
    const auto lit_keys = [&player] {
        return std::ranges::count_if(player.scene().items, [&](const gfx::SceneItem& item) {
            const auto* box = std::get_if<gfx::Box>(&item.shape);
            return box != nullptr && box->color == player.stage.theme.accent &&
                   item.bounds.width == item.bounds.height && item.bounds.y < 46;
        });
    };
    player.press(Key::up);
    player.wait(300ms);
    EXPECT_EQ(lit_keys(), 1);
    player.send(ui::KeyRelease{Key::up});
    EXPECT_EQ(lit_keys(), 0);
}

TEST(TrialScreen, ItSharesNewGamesRulesAndOffersNoMoreThanTheBoardHolds) {
    Player player;
    player.open({"trial.title"});
    player.click("100");
    player.click("10×9");
    EXPECT_THAT(player.texts(), Not(Contains("100")));
    player.click("Play");
    EXPECT_EQ(player.state().rules.target, career::all_foods);
    EXPECT_EQ(player.settings.rules().board, (BoardSize{10, 9}));
    EXPECT_THAT(player.texts(), IsSupersetOf({"Time trial: all", "/ 87"}));
}

TEST(TrialScreen, ItShowsTheRecordOfTheChoice) {
    Player player(feast_to(25));
    player.settings.preset = formats::custom_preset;
    player.settings.custom = feast_to(0);
    run_for(player, 3s);
    player.open({"trial.title"});
    EXPECT_THAT(player.texts(), Contains("0:02.500").Times(2));
    player.click("50");
    EXPECT_THAT(player.texts(), Not(Contains("0:02.500")));
}

TEST(TrialScreen, EnterPlaysTheChoiceAsItStands) {
    Player player;
    player.open({"trial.title"});
    player.press(Key::right);
    player.press(Key::enter);
    EXPECT_EQ(player.state().rules, Rules{.target = 50});
}

TEST(TrialBar, TheNarrowBarKeepsAllOfATrialInEveryLanguage) {
    for (const std::string& language : ui::languages()) {
        Player player(feast_to(25), language);
        player.settings.trial.show_keys = true;
        run_for(player, 3s);
        player.press(Key::p);
        player.wait(1200ms);
        const ui::Catalogue& text = player.context.text;
        EXPECT_THAT(player.texts(),
                    IsSupersetOf({text.format("bar.attempt", 2), text.format("bar.split", 10),
                                  text["bar.sum_of_best"]}));
    }
}

TEST(NextMedalReading, ShowsInTheBarAndInThePanel) {
    Player player(*find_preset("garden"));
    for (const gfx::Size window : {ui::smallest_window, gfx::Size{1280, 720}}) {
        player.stage.viewport = {window};
        ui::Canvas canvas = player.canvas();
        const ui::HudLayout layout = ui::lay_out_hud(canvas, player.state(), canvas.bounds());
        EXPECT_EQ(layout.column.empty(), window == ui::smallest_window);
        gfx::Rect picture;
        const auto draw = [&picture](ui::Canvas& /*canvas*/, gfx::Rect place) { picture = place; };
        ui::draw_hud(canvas, player.context.text,
                     {.state = player.state(), .next_medal = {{"Silver", draw, 7, 30}}}, layout);
        EXPECT_FALSE(picture.empty());
    }
}

TEST(Milestones, AnOrdinaryRoundMarksThemInPlayAfterASaveAndInItsReplay) {
    Player player(feast_to(0));
    run_for(player, 2400ms);
    EXPECT_THAT(player.host.sounds, Not(Contains(ui::Sound::star)));
    player.wait(200ms);
    EXPECT_THAT(player.host.sounds, Contains(ui::Sound::star).Times(1));
    EXPECT_THAT(player.texts(), IsSupersetOf({"TIME", "AT 25", "25 in 0:02.500"}));

    player.relaunch();
    EXPECT_THAT(shown_to(player).splits, ElementsAre(Field(&ui::Split::time, "0:02.500")));

    run_for(player, 6s);
    player.click("Watch");
    player.wait(2400ms);
    EXPECT_THAT(player.texts(), Not(Contains("AT 25")));
    player.wait(200ms);
    EXPECT_THAT(player.texts(), IsSupersetOf({"AT 25", "25 in 0:02.500"}));
}

}  // namespace
}  // namespace snake::screens
