#include "editor/level_check.hpp"

#include <algorithm>
#include <utility>

#include "snake/queries.hpp"

namespace snake::editor {
namespace {

State empty_board(const Setup& setup) {
    State state{.rules = bare_maze({setup.rules}).rules,
                .grid = {setup.rules.board, setup.rules.edges}};
    state.rules.modes = {};
    for (const Cell wall : setup.walls) {
        state.grid[wall] = Tile::wall;
    }
    state.grid.set_warps(setup.warps);
    return state;
}

/// The settings always give a goal its steps and its rival.
Flaw lack_of(Goal goal) {
    switch (goal) {
        case Goal::order: return Flaw::no_numbers;
        case Goal::exit: return Flaw::no_exit;
        default: return Flaw::nothing_to_fill;
    }
}

Flaw flaw_of(const LevelFlaw& flaw, const EditableLevel& level) {
    using Kind = LevelFlaw::Kind;
    switch (flaw.kind) {
        case Kind::taken_cell: return Flaw::taken_cell;
        case Kind::shut_away: return Flaw::shut_away;
        case Kind::wrong_number: return Flaw::wrong_number;
        case Kind::no_key: return Flaw::no_key;
        case Kind::no_crate: return Flaw::no_crate;
        case Kind::goal_lacks: return lack_of(level.rules().goal);
        case Kind::too_little_food: return Flaw::too_little_food;
        case Kind::unsuited_mode: return Flaw::unsuited_mode;
        case Kind::other_goal: break;
    }
    const auto here = level.placed_at(flaw.cell.value_or(Cell{}));
    return std::ranges::count(here, Placed::Kind::exit, &Placed::kind) > 0 ? Flaw::stray_exit
                                                                           : Flaw::stray_room;
}

bool is_to_be_reached(Placed::Kind kind) {
    using Kind = Placed::Kind;
    return kind == Kind::food || kind == Kind::key || kind == Kind::exit || kind == Kind::room ||
           kind == Kind::goal;
}

}  // namespace

LevelCheck::LevelCheck(const EditableLevel& level) {
    Setup setup = level.to_level().setup;
    board = empty_board(setup);
    for (const Start& start : level.starts()) {
        const Snake snake{.body = {{start.head, start.heading}}, .heading = start.heading};
        if (destination(board, snake, start.heading).tile == Tile::wall) {
            blocked_starts.push_back(start.head);
        }
    }
    lineup = board;
    if (level.starts().empty()) {
        refusal = Flaw::no_start;
        return;
    }
    follow_ways(level, setup.seats);
    try_to_begin(level, std::move(setup));
}

void LevelCheck::try_to_begin(const EditableLevel& level, Setup setup) {
    Rules& rules = setup.rules;
    Modes in_play = rules.modes;
    in_play.add(level.modes_of_placed());
    if (clash_in(in_play)) {
        refusal = Flaw::clash;
        return;
    }
    if (rules.food == 0 && rules.goal == Goal::eat && setup.placed.empty()) {
        refusal = Flaw::no_food;
        return;
    }
    rules.food = std::min(rules.food, 1);  // More prove nothing, and take time.
    try {
        lineup.snakes = initial_state(setup).snakes;
    } catch (const LevelFlaw& error) {
        refusal = flaw_of(error, level);
        blamed = error.cell;
    } catch (const SetupError&) {
        refusal = Flaw::no_room;
    }
}

void LevelCheck::follow_ways(const EditableLevel& level, int seats) {
    std::vector<Cell> heads;
    for (const Start& start : level.starts()) {
        if (std::ssize(heads) < seats) {
            heads.push_back(start.head);
        }
    }
    const Reachability ways(board.grid, level.placed(), heads);
    departures = ways.departures();
    for (const Cell cell : board.grid.find_all(Tile::free)) {
        if (!ways.reaches(cell)) {
            board.grid[cell] = Tile::sealed;
            ++unreachable;
        }
    }
    for (const Placed& placed : level.placed()) {
        if (is_to_be_reached(placed.kind) && !ways.reaches(placed.cell)) {
            out_of_reach.push_back(placed.cell);
        }
    }
}

std::optional<Flaw> LevelCheck::flaw() const {
    if (refusal) {
        return refusal;
    }
    if (!blocked_starts.empty()) {
        return Flaw::blocked_start;
    }
    if (!out_of_reach.empty()) {
        return Flaw::out_of_reach;
    }
    if (!departures.warps.empty()) {
        return Flaw::left_for_good;
    }
    return unreachable > 0 ? std::optional(Flaw::unreachable) : std::nullopt;
}

}  // namespace snake::editor
