#include "tour/tour.hpp"

#include <fstream>

#include "bots/bot.hpp"
#include "bots/solver/solver.hpp"
#include "screens/play/current_round.hpp"
#include "skins/skin_finder.hpp"

namespace snake::test {
namespace {

using namespace std::chrono_literals;

void wait_for_a_step(Player& player) {
    for (const auto steps = player.state().steps;
         player.state().steps == steps && player.state().phase == Phase::playing;) {
        player.wait(10ms);
    }
}

void first_minute(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    tourist.see("welcome");
    hand.play();
    player.wait(750ms);
    tourist.see("play");
    hand.open({});
    tourist.see("menu");
    tourist.see_each({"scores.title", "saves.title", "menu.about"});
    hand.choose("menu.help");
    tourist.see("help");
    hand.choose("help.things");
    tourist.see("help_things");
    hand.choose("help.prizes");
    tourist.see("help_prizes");
    hand.choose("puzzles.title");
    tourist.see("help_puzzles");
    hand.choose("modes.title");
    tourist.see("help_modes");
    hand.back();
    hand.back();
    tourist.see("paused");
}

void settings(Tourist& tourist) {
    Hand& hand = tourist.hand;
    hand.open({"menu.settings"});
    tourist.see("settings");
    tourist.see_each({"skin.title", "keys.title", "gamepad.title", "sound.title", "access.title"});
    hand.choose("name_prompt.player");
    hand.type("ada");
    tourist.see("name_prompt");
    hand.choose("common.ok");
    hand.choose_text("ada");
}

void ways_to_play(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    hand.open({});
    tourist.see("first_menu");
    tourist.see_each({"campaign.title", "daily.title", "levels.title"});
    hand.choose("menu.new_game");
    tourist.see("new_game");
    tourist.see_each({"custom.title"});
    hand.choose_text("10×9");
    player.wait(2s);
    tourist.see("small_board");
    hand.choose("modes.title");
    if (player.settings.rules().board != BoardSize{10, 9}) {
        throw std::runtime_error("the small board was not chosen");
    }
    hand.tick("mode.dice");
    hand.tick("mode.mines");
    hand.tick("mode.tally");
    tourist.see("modes");
    if (player.settings.modes != Modes{Mode::dice, Mode::mines}) {
        throw std::runtime_error("the blend is not the two modes that go together");
    }
    hand.choose("modes.surprise");
    tourist.see("modes_surprise");
    hand.choose("common.play");
    tourist.see("blend_card");
    hand.open({"menu.new_game"});
    tourist.see("new_game_with_modes");
    hand.choose("modes.title");
    hand.choose("mode.keys");
    tourist.see("mode_card");

    player.settings.modes = {Mode::bonus, Mode::powerups, Mode::bricks, Mode::poison};
    player.settings.preset = "garden";
    hand.open({"menu.new_game", "autopilot.title"});
    player.wait(25s);
    tourist.see("autopilot");

    hand.open({"daily.title", "common.play"});
    player.wait(4s);
    tourist.see("daily_card");
}

void campaign(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    hand.open({"campaign.title"});
    hand.choose("campaign_name.3");
    tourist.see("level_card");
    hand.open({"campaign.title"});
    hand.choose("campaign_name.1");
    hand.play();
    std::ifstream solution(SNAKE_TESTS_DIR "/levels/solutions/01.moves");
    for (char move = 0; solution >> move;) {
        if (const std::size_t way = std::string_view("URDL").find(move);
            way != std::string_view::npos) {
            player.press(formats::default_keys.at(way).front());
            continue;
        }
        wait_for_a_step(player);
    }
    player.wait(3s);
    tourist.see("level_cleared");
    if (player.state().phase != Phase::won) {
        throw std::runtime_error("the first level's solution did not clear it");
    }
}

void puzzles(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    hand.open({"puzzles.title"});
    tourist.see("puzzles");
    hand.choose("puzzle_name.7");
    tourist.see("puzzle");
    player.press(ui::Key::h);
    tourist.see("puzzle_hint");
    for (const Direction way : bots::solve(player.state()).moves) {
        player.press(formats::default_keys.at(static_cast<std::size_t>(way)).front());
    }
    player.wait(3s);
    tourist.see("puzzle_solved");
    hand.open({"puzzles.title"});
    tourist.see("puzzles_solved");
    if (!player.context.career()->puzzles.at(6)) {
        throw std::runtime_error("the solved puzzle was not counted");
    }
}

void records(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    player.settings.custom = {
        .board = {12, 10}, .edges = Edges::walls, .food = 30, .mixed_fruit = true};
    hand.open({"menu.new_game", "custom.title", "common.play"});
    for (int round = 0; round < 3; ++round) {
        hand.play();
        tourist.play_until_the_end();
    }
    tourist.see("game_over");
    hand.play();
    player.wait(300ms);
    hand.open({"saves.title", "saves.save_as", "common.ok"});
    tourist.see("saves");
    hand.back();
    hand.choose("scores.title");
    tourist.see("scores");
    hand.confirm_here();
    tourist.see("score_table");
    hand.choose("scores.progress");
    tourist.see("progress");
    hand.choose("scores.latest");
    hand.choose("describe.no_name");
    tourist.see("score");
    hand.choose("score.watch");
    player.wait(250ms);
    tourist.see("replay");
    hand.choose("score.race");
    tourist.see("ghost_card");
}

void time_trial(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    player.settings.preset = formats::custom_preset;
    player.settings.custom = {.board = {60, 3}, .edges = Edges::walls, .food = 200};
    player.settings.trial.show_keys = true;
    hand.open({"trial.title"});
    tourist.see("trial");
    hand.choose("common.play");
    tourist.see("trial_card");
    hand.play();
    tourist.play_until_the_end();
    tourist.see("trial_result");
    if (player.state().phase != Phase::won) {
        throw std::runtime_error("a straight run through food did not finish the trial");
    }
    hand.play();
    player.wait(1500ms);
    tourist.see("trial_splits");
}

void prizes(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    hand.open({"medals.title"});
    tourist.see("medals");
    hand.confirm_here();
    tourist.see("square_card");
    hand.play();
    const auto bot = bots::make_bot(formats::BotKind::normal);
    while (player.state().foods_eaten < 17 && player.state().phase == Phase::playing) {
        player.round().steer(0, bot->steer(player.state(), 0));
        wait_for_a_step(player);
    }
    tourist.see("square");
    tourist.play_until_the_end();
    player.wait(1s);
    tourist.see("prizes");
    hand.open({"achievements.title"});
    tourist.see("achievements");
    hand.back();
    hand.choose("daily.title");
    hand.choose("calendar.title");
    tourist.see("calendar");
    hand.back();
    hand.back();
    hand.choose("wardrobe.title");
    tourist.see("wardrobe");
    hand.choose("wardrobe.hat");
    hand.choose("look_hat.cap");
    tourist.see("wardrobe_hats");
    hand.choose("wardrobe.food");
    hand.choose("look_food.cherries");
    tourist.see("wardrobe_foods");
    if (player.settings.look !=
        formats::Look{.hat = formats::Hat::cap, .food = formats::Dish::cherries}) {
        throw std::runtime_error("the snake does not wear what was chosen");
    }
}

void versus(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    hand.open({"versus.title"});
    tourist.see("versus");
    tourist.see_each({"versus.board", "modes.title"});
    auto& plan = player.settings.match;
    plan.seats.resize(max_seats, {formats::BotKind::easy});
    plan.board = "garden";
    plan.bouts = 2;
    hand.choose("common.play");
    player.wait(500ms);
    tourist.see("match_countdown");
    player.wait(2500ms);
    tourist.see("match");
    while (player.state().contest->stage == Contest::Stage::fight) {
        player.wait(100ms);
    }
    player.wait(500ms);
    tourist.see("round_taken");
    tourist.play_until_the_end();
    tourist.see("results");
}

void allies(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    auto& plan = player.settings.match;
    plan = {.board = "garden", .versus = Versus::score_race, .seconds = 5, .lives = 2};
    hand.open({"versus.title"});
    plan.seats.resize(6, {formats::BotKind::easy});
    hand.choose("versus.no_teams");
    tourist.see("teams");
    hand.choose("common.play");
    tourist.play_until_the_end();
    tourist.see("team_results");
    hand.open({"versus.title"});
    plan.seats.resize(3);
    hand.choose("versus.co_op");
    tourist.see("co_op");
    hand.choose("common.play");
    player.wait(2500ms);
    tourist.see("co_op_match");
    tourist.play_until_the_end();
    tourist.see("co_op_results");
}

constexpr std::array all_chapters{
    Chapter{"first_minute", first_minute},
    Chapter{"settings", settings},
    Chapter{"ways_to_play", ways_to_play},
    Chapter{"campaign", campaign},
    Chapter{"records", records},
    Chapter{"versus", versus},
    Chapter{"allies", allies},
    Chapter{"editor", level_editor},
    Chapter{"hosting", hosting},
    Chapter{"joining", joining},
    Chapter{"time_trial", time_trial},
    Chapter{"prizes", prizes},
    Chapter{"puzzles", puzzles},
    Chapter{"passing_on", passing_on},
};

}  // namespace

void Tourist::see_each(std::initializer_list<std::string_view> keys) {
    for (const std::string_view key : keys) {
        hand.choose(key);
        see(key);
        hand.back();
    }
}

void Tourist::play_until_the_end() {
    for (int seconds = 0; seconds < 600 && !has_ended(player.state().phase); ++seconds) {
        player.wait(1s);
    }
    player.wait(9s);
    player.settle();
}

std::deque<Stage> stage_for_each_skin(gfx::Size window) {
    const desktop::TempFolder no_skins;
    const skins::SkinFinder finder(no_skins.path());
    std::deque<Stage> stages;
    for (const std::string_view id : skins::built_in_ids) {
        skins::Skin skin = finder.open(id).skin;
        Stage& stage = stages.emplace_back();
        stage.viewport = {window};
        stage.theme = skin.theme;
        stage.pictures.use(std::move(skin.pictures), skin.theme.letters);
        stage.fonts.use(skin.theme.letters);
    }
    return stages;
}

std::span<const Chapter> chapters() {
    return all_chapters;
}

}  // namespace snake::test
