#include <algorithm>
#include <utility>

#include "career/feat_table.hpp"
#include "snake/queries.hpp"

namespace snake::career {
namespace {

Tracker u_turns() {
    return [last = Swerve::none, made = 0](const Stride& stride) mutable {
        const bool completes_one = stride.swerve != Swerve::none && stride.swerve == last;
        last = completes_one ? Swerve::none : stride.swerve;
        return made += completes_one ? 1 : 0;
    };
}

int bites_over_the_edge(const Stride& stride) {
    const Grid& grid = stride.state.grid;
    const Cell from = stride.before.head;
    const auto is_across = [&](Cell cell) {
        return std::ranges::any_of(directions, [&](Direction way) {
            return !grid.size().contains(shifted(from, way)) && grid.neighbour(from, way) == cell;
        });
    };
    return static_cast<int>(std::ranges::count_if(stride.events, [&](const Event& event) {
        return event.kind == EventKind::ate && event.seat == stride.seat && is_across(event.cell);
    }));
}

Tracker corners_visited() {
    return [visited = std::bitset<4>()](const Stride& stride) mutable {
        const auto [x, y] = stride.snake.head();
        const auto [width, height] = stride.state.grid.size();
        if ((x != 0 && x != width - 1) || (y != 0 && y != height - 1)) {
            return 0;
        }
        return static_cast<int>(visited.set((x == 0 ? 0U : 1U) + (y == 0 ? 0U : 2U)).count());
    };
}

Tracker stairs_in_a_row() {
    return [last = Swerve::none, turns = 0](const Stride& stride) mutable {
        const bool alternates = std::exchange(last, stride.swerve) != stride.swerve;
        if (stride.swerve == Swerve::none) {
            return turns = 0;
        }
        return turns = alternates ? turns + 1 : 1;
    };
}

Tracker steps_on_own_tail() {
    return [steps = 0](const Stride& stride) mutable {
        constexpr int least_length = 8;
        constexpr int reach = 2;
        const Snake& snake = stride.snake;
        const bool is_close =
            stride.moved && snake.length() >= least_length &&
            distance(stride.state.grid, snake.head(), snake.body.back().cell) <= reach;
        return steps = is_close ? steps + 1 : 0;
    };
}

Tracker meals_with_no_left_turn() {
    return [meals = 0](const Stride& stride) mutable {
        return meals = (stride.swerve == Swerve::left ? 0 : meals) + stride.meals;
    };
}

Tracker meals_by_the_shortest_way() {
    return [origin = Cell{}, steps = 0, meals = 0](const Stride& stride) mutable {
        if (++steps == 1) {
            origin = stride.before.head;
        }
        if (stride.meals > 0) {
            const int shortest = distance(stride.state.grid, origin, stride.snake.head());
            meals = std::exchange(steps, 0) == shortest ? meals + 1 : 0;
        }
        return meals;
    };
}

}  // namespace

FeatFamily steering_feats() {
    using enum Achievement;
    return {{
        {.achievement = u_turn, .goal = 3, .each_step = u_turns()},
        {.achievement = over_the_edge, .edges = Edges::wrap, .on_events = bites_over_the_edge},
        {.achievement = needle,
         .each_step = passage_length(),
         .suit = [](Setup& setup) { setup.rules.board = board_sizes.front(); }},
        {.achievement = four_corners,
         .goal = 4,
         .edges = Edges::walls,
         .each_step = corners_visited()},
        {.achievement = zigzag, .goal = 12, .each_step = stairs_in_a_row()},
        {.achievement = tail_chaser,
         .goal = 20,
         .each_step = steps_on_own_tail(),
         .suit = [](Setup& setup) { setup.rules.step_ms = speed_level_ms[1]; }},
        {.achievement = right_hand,
         .goal = 12,
         .terms = Terms::race_course,
         .each_step = meals_with_no_left_turn()},
        {.achievement = beeline,
         .goal = 12,
         .terms = Terms::race_course,
         .each_step = meals_by_the_shortest_way()},
    }};
}

}  // namespace snake::career
