#include "editor/level_settings.hpp"

namespace snake::editor {

LevelSettings suited_to_goal(LevelSettings settings) {
    constexpr int usual_steps_to_last = 200;
    Rules& rules = settings.rules;
    if (!counts_foods(rules.goal)) {
        rules.target = 0;
    }
    if (rules.goal != Goal::survive) {
        rules.steps_to_last = 0;
    } else if (rules.steps_to_last == 0) {
        rules.steps_to_last = usual_steps_to_last;
    }
    if (rules.goal != Goal::outlast) {
        settings.rivals.clear();
    } else if (settings.rivals.empty()) {
        settings.rivals = {formats::BotKind::normal};
    }
    rules.puzzle = rules.puzzle && settings.rivals.empty();
    return settings;
}

}  // namespace snake::editor
