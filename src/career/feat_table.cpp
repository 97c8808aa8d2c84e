#include "career/feat_table.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "match/round_kinds.hpp"
#include "snake/queries.hpp"

namespace snake::career {
namespace {

bool is_at_least(BoardSize board, BoardSize least) {
    const auto shorter = [](BoardSize size) { return std::min(size.width, size.height); };
    return board.area() >= least.area() && shorter(board) >= shorter(least);
}

/// Within what the menus offer, more or less.
bool is_fair(const Rules& rules) {
    constexpr int most_food = 10;
    constexpr int longest_start = 10;
    constexpr int shortest_race_seconds = 30;
    return is_at_least(rules.board, board_sizes.front()) && rules.food <= most_food &&
           rules.length <= longest_start &&
           (rules.rising_speed || rules.step_ms <= speed_level_ms.front()) &&
           (rules.versus != Versus::score_race || rules.seconds >= shortest_race_seconds);
}

bool is_open_field(const Setup& setup) {
    return setup.seats == 1 && setup.walls.empty() && setup.warps.empty() &&
           !setup.rules.modes.has(Mode::zen);
}

bool is_race_course(const Setup& setup, std::optional<Mode> own_mode) {
    const Rules& rules = setup.rules;
    return is_open_field(setup) && is_at_least(rules.board, board_sizes[1]) && rules.food == 1 &&
           rules.modes == (own_mode ? Modes{*own_mode} : Modes{}) &&
           (rules.rising_speed || rules.step_ms >= speed_level_ms.back());
}

bool is_full_match(const Rules& rules) {
    constexpr int least_seconds = 60;
    return (rules.versus == Versus::last_alive && rules.bouts > 1) ||
           (rules.versus == Versus::score_race && rules.seconds >= least_seconds);
}

/// An ally could hand out what a rival must be beaten for.
bool is_all_against_all(const Setup& setup) {
    const Versus versus = setup.rules.versus;
    return versus != Versus::none && versus != Versus::co_op && setup.teams.empty();
}

bool meets_terms(const Feat& feat, const Setup& setup) {
    switch (feat.terms) {
        case Terms::any_round: return true;
        case Terms::open_field: return is_open_field(setup);
        case Terms::race_course: return is_race_course(setup, feat.mode);
        case Terms::time_trial: return is_time_trial(setup);
        case Terms::any_match: return is_all_against_all(setup);
        case Terms::full_match: return is_all_against_all(setup) && is_full_match(setup.rules);
        case Terms::campaign:
        case Terms::medals:
        case Terms::daily: break;
    }
    return false;
}

}  // namespace

int Stride::count(EventKind kind, PieceKind piece) const {
    return static_cast<int>(std::ranges::count_if(events, [&](const Event& event) {
        return event.kind == kind && event.seat == seat && event.is(piece);
    }));
}

const Feat& feat_of(Achievement achievement) {
    static const std::array families{steering_feats(), daring_feats(), speed_feats(), mode_feats(),
                                     contest_feats()};
    const auto index = static_cast<std::size_t>(achievement);
    return families.at(index / achievements_in_a_family).at(index % achievements_in_a_family);
}

bool counts_for(const Feat& feat, const Setup& setup) {
    const Rules& rules = setup.rules;
    return is_fair(rules) && !match::is_staged(setup) &&
           (!feat.mode || rules.modes.has(*feat.mode)) &&
           feat.edges.value_or(rules.edges) == rules.edges && meets_terms(feat, setup);
}

int foods_eaten(const Stride& stride) {
    return std::reduce(stride.snake.eaten.begin(), stride.snake.eaten.end());
}

Tracker total_of(bool (*counts)(const Event&, const Stride&)) {
    return [counts, total = 0](const Stride& stride) mutable {
        return total += static_cast<int>(std::ranges::count_if(
                   stride.events, [&](const Event& event) { return counts(event, stride); }));
    };
}

Tracker passage_length() {
    return [cells = 0](const Stride& stride) mutable {
        const Snake& snake = stride.snake;
        if (stride.moved && stride.is_shut(snake.head(), clockwise(snake.heading)) &&
            stride.is_shut(snake.head(), anticlockwise(snake.heading))) {
            ++cells;
            return 0;
        }
        const int passed = std::exchange(cells, 0);
        return stride.moved ? passed : 0;
    };
}

}  // namespace snake::career
