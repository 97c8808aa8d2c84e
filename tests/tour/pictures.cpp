// Writes the pictures of the README and the manual, as FOLDER/<name>.png.

#include <iostream>
#include <utility>

#include <fmt/format.h>

#include "bots/bot.hpp"
#include "career/squares.hpp"
#include "levels/challenges.hpp"
#include "screens/screens.hpp"
#include "storage/files.hpp"
#include "tour/tour.hpp"

namespace {

using namespace snake;
using namespace std::chrono_literals;

/// As if a person had steered, since the computer's own rounds earn nothing.
void store_a_round(test::Player& player, const Setup& setup, formats::BotKind skill) {
    constexpr int most_steps = 1500;
    const auto bot = bots::make_bot(skill);
    State state = initial_state(setup);
    state.phase = Phase::playing;
    formats::Replay replay{.recording = Recording(setup), .date = player.host.today};
    while (state.phase == Phase::playing && state.steps < most_steps) {
        const Turns turns{.by_seat = {bot->steer(state, 0)}};
        replay.recording.append(turns);
        take_step(state, turns);
    }
    player.archive.finish(replay, storage::summarise(replay, state), {});
}

/// A few evenings' worth of stars and medals.
void live_in(test::Player& player) {
    for (int level = 1; level <= 6; ++level) {
        store_a_round(player, levels::campaign_level(level).setup, formats::BotKind::normal);
    }
    for (std::size_t index = 0; index < career::all_squares.size(); index += 1 + index % 4) {
        store_a_round(player, {career::rules_of(career::all_squares.at(index)), index},
                      index % 3 == 0 ? formats::BotKind::normal : formats::BotKind::easy);
    }
    player.relaunch();
}

void eat(test::Player& player, int foods, formats::BotKind skill = formats::BotKind::normal) {
    const auto bot = bots::make_bot(skill);
    for (std::int64_t steered = -1;
         player.state().foods_eaten < foods && player.state().phase == Phase::playing;
         player.wait(10ms)) {
        if (std::exchange(steered, player.state().steps) != player.state().steps) {
            player.round().steer(0, bot->steer(player.state(), 0));
        }
    }
}

void show_the_menus(test::Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    tourist.see("home");
    for (const std::string name : {"campaign", "medals", "wardrobe"}) {
        hand.open({name + ".title"});
        tourist.see(name);
        hand.back();
        hand.back();
    }
    hand.open({"menu.new_game", "modes.title"});
    hand.tick("mode.keys");
    tourist.see("modes");
    player.settings.modes = {};
}

void show_the_boards(test::Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    player.game.emplace(player.context, screens::choice_of(levels::puzzle_level(27), {}));
    tourist.see("puzzle");

    player.settings.preset = "garden";
    hand.open({"trial.title", "common.play"});
    hand.play();
    eat(player, player.state().rules.target, formats::BotKind::easy);
    player.wait(3s);
    hand.play();
    eat(player, 17);
    tourist.see("time-trial");
    tourist.play_until_the_end();
    player.click(player.context.text["card.watch"]);
    player.wait(15s);
    tourist.see("replay");
    hand.back();

    const std::filesystem::path level = player.context.levels_folder / "level.snakelevel";
    storage::write_atomically(level, formats::write_level(levels::campaign_level(36)));
    player.game->open(screens::level_editor(player.context, level));
    tourist.see("editor");
    player.relaunch();
}

void show_a_match(test::Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    player.settings.match = {.board = "garden",
                             .versus = Versus::score_race,
                             .seats = {{formats::LocalPlayer::own_keys}}};
    player.settings.match.seats.resize(4, {formats::BotKind::normal});
    hand.open({"versus.title"});
    tourist.see("lobby");
    hand.choose("common.play");
    player.wait(3s);
    eat(player, 24);
    tourist.see("versus");
}

void photograph(const std::filesystem::path& folder) {
    std::deque<test::Stage> stages = test::stage_for_each_skin({800, 600});
    test::Tourist tourist(
        "en", test::Device::keyboard, [&](test::Player& player, std::string_view name) {
            player.wait(300ms);
            const gfx::Image& image =
                stages.front().paint([&player](ui::Canvas& canvas) { player.game->draw(canvas); });
            storage::write_atomically(folder / fmt::format("{}.png", name),
                                      platform::encode_png(image));
            player.scene();  // The game takes clicks by what it last drew.
        });
    live_in(tourist.player);
    show_the_menus(tourist);
    show_the_boards(tourist);
    show_a_match(tourist);
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) {
        std::cerr << "Usage: pictures FOLDER\n";
        return 2;
    }
    try {
        photograph(argv[1]);
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
