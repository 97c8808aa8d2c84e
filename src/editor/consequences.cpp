#include "editor/consequences.hpp"

#include <algorithm>
#include <set>

namespace snake::editor {
namespace {

/// What a board has of the things that bear on its settings.
struct Inventory {
    explicit Inventory(const EditableLevel& level) {
        for (const Placed& placed : level.placed()) {
            const bool is_food = placed.kind == Placed::Kind::food;
            exits += static_cast<int>(placed.kind == Placed::Kind::exit);
            rooms += static_cast<int>(placed.kind == Placed::Kind::room);
            feeds = feeds || is_food || placed.kind == Placed::Kind::goal;
            if (is_food && placed.number > 0) {
                numbers.insert(placed.number);
            }
        }
    }

    /// The goal that the board alone suggests.
    Goal goal() const {
        if (exits > 0 || rooms > 0) {
            return exits > 0 ? Goal::exit : Goal::fill;
        }
        return numbers.empty() ? Goal::eat : Goal::order;
    }

    int exits = 0;
    int rooms = 0;
    bool feeds = false;
    std::set<int> numbers;
};

Goal goal_after(Goal goal, const Inventory& had, const Inventory& has) {
    if (has.exits > had.exits) {
        return Goal::exit;
    }
    if (has.rooms > had.rooms) {
        return Goal::fill;
    }
    const bool has_lost_its_use = goal == Goal::fill && had.rooms > 0 && has.rooms == 0;
    return goal == had.goal() || has_lost_its_use ? has.goal() : goal;
}

int served_after(const Rules& rules, const Inventory& had, const Inventory& has) {
    const int usual = Rules{}.food;
    if (has.feeds && !had.feeds && rules.food == usual && rules.target == 0) {
        return 0;
    }
    return had.feeds && !has.feeds && rules.food == 0 && !rules.puzzle ? usual : rules.food;
}

}  // namespace

EditableLevel with_consequences(const EditableLevel& before, EditableLevel after) {
    const Inventory had(before);
    const Inventory has(after);
    if (!std::ranges::includes(has.numbers, had.numbers)) {
        after.renumber();
    }
    LevelSettings settings = after.settings();
    settings.rules.goal = goal_after(settings.rules.goal, had, has);
    settings.rules.food = served_after(settings.rules, had, has);
    after.apply(std::move(settings));
    return after;
}

}  // namespace snake::editor
