#include "tour/tour.hpp"

namespace snake::test {

using namespace std::chrono_literals;
using screens::EditorCommand;

void level_editor(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    hand.open({"levels.title", "levels.new"});
    tourist.see("editor");
    hand.press_tool(EditorCommand::level);
    tourist.see("editor_level");
    hand.choose("custom.edges");
    hand.choose("editor_level.rules");
    tourist.see("editor_rules");
    hand.back();
    hand.press_tool(EditorCommand::trial);
    tourist.see("editor_trial");
    hand.open({});
    hand.press_tool(EditorCommand::leave);
    tourist.see("editor_leave");
    hand.choose("editor_leave.save");
    player.wait(4s);
    tourist.see("my_levels");
    hand.choose("levels.edit");
    hand.press_tool(EditorCommand::level);
    hand.choose("editor_level.name");
    hand.type("b");
    hand.choose("common.ok");
    hand.back();
    hand.press_tool(EditorCommand::save);
    tourist.see("editor_renamed");
    hand.back();
    player.relaunch();
    hand.open({"levels.title", "levels.new"});
    tourist.see("editor_draft");
    hand.choose("editor_draft.restore");
}

void passing_on(Tourist& tourist) {
    auto& [player, hand, look] = tourist;
    player.settings.name = "Ada";
    const std::filesystem::path samples = SNAKE_TESTS_DIR "/samples";
    create_directories(player.context.levels_folder);
    for (const char* file : {"level-v1.snakelevel", "level-v2.snakelevel", "puzzle-v2.snakelevel",
                             "pack-v1.snakepack"}) {
        copy(samples / file, player.context.levels_folder / file);
    }
    hand.open({"levels.title"});
    tourist.see("levels_and_packs");
    tourist.see_each({"arrange.title", "export.title"});
    hand.choose_text("Three short walks");
    tourist.see("pack");
    hand.choose_text("Straight on");
    tourist.see("pack_card");
    hand.play();
    tourist.play_until_the_end();
    tourist.see("pack_cleared");
    player.click(player.context.text["card.watch"]);
    hand.choose("share.title");
    tourist.see("share");
    hand.choose("share.code");
    hand.back();
    hand.choose("replay.close");
    hand.open({"challenge.title"});
    tourist.see("challenge");
    hand.open({"menu.settings", "workshop.title"});
    tourist.see("workshop");
}

}  // namespace snake::test
