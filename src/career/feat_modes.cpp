#include <algorithm>

#include "career/feat_table.hpp"
#include "snake/queries.hpp"

namespace snake::career {
namespace {

bool is_a_knot(const Event& event, const Stride& stride) {
    return event.kind == EventKind::crossed && event.seat == stride.seat;
}

bool is_the_twins_meal(const Event& event, const Stride& stride) {
    return event.kind == EventKind::ate && event.seat == stride.seat && stride.moved &&
           event.cell == half_turned(stride.state.grid.size(), stride.snake.head());
}

bool is_a_catch(const Event& event, const Stride& stride) {
    return event.kind == EventKind::took_piece && event.seat == stride.seat &&
           (event.is(piece_kinds::hunter) || event.is(piece_kinds::fed_hunter));
}

bool is_a_blast_outlived(const Event& event, const Stride& stride) {
    return event.kind == EventKind::removed && event.is(piece_kinds::mine) && stride.snake.alive;
}

int powers_held(const Stride& stride) {
    return static_cast<int>(std::ranges::count_if(
        powers, [&stride](ItemKind power) { return stride.snake.has(power); }));
}

int cuts_mended(const Stride& stride) {
    return stride.count(EventKind::changed, piece_kinds::scrap);
}

int bridges_leapt(const Stride& stride) {
    const State& state = stride.state;
    if (!stride.moved || stride.count(EventKind::passed, piece_kinds::bridge) == 0) {
        return 0;
    }
    const Direction way = stride.snake.heading;
    int leapt = 0;
    for (auto cell = state.grid.destination(stride.before.head, way);
         cell && has_piece_at(state, piece_kinds::bridge, *cell) &&
         leapt < std::ssize(state.pieces);
         cell = state.grid.destination(*cell, way)) {
        ++leapt;
    }
    return leapt;
}

Tracker crates_with_none_lost() {
    return [delivered = 0](const Stride& stride) mutable {
        const bool lost_one = std::ranges::any_of(stride.events, [](const Event& event) {
            return event.kind == EventKind::removed && event.is(piece_kinds::crate);
        });
        return delivered = (lost_one ? 0 : delivered) +
                           stride.count(EventKind::changed, piece_kinds::crate);
    };
}

}  // namespace

FeatFamily mode_feats() {
    using enum Achievement;
    return {{
        {.achievement = knots, .goal = 30, .mode = Mode::holes, .on_events = total_of(is_a_knot)},
        {.achievement = twin,
         .goal = 15,
         .mode = Mode::mirror,
         .on_events = total_of(is_the_twins_meal)},
        {.achievement = cocktail, .goal = 2, .mode = Mode::powerups, .on_events = powers_held},
        {.achievement = mongoose,
         .goal = 10,
         .mode = Mode::hunter,
         .on_events = total_of(is_a_catch)},
        {.achievement = demolition,
         .goal = 20,
         .terms = Terms::open_field,
         .mode = Mode::mines,
         .on_events = total_of(is_a_blast_outlived)},
        {.achievement = good_as_new, .mode = Mode::scraps, .on_events = cuts_mended},
        {.achievement = long_jump, .goal = 4, .mode = Mode::bridges, .on_events = bridges_leapt},
        {.achievement = porter,
         .goal = 12,
         .mode = Mode::crates,
         .on_events = crates_with_none_lost()},
    }};
}

}  // namespace snake::career
