#include "core/placing.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "core/board.hpp"
#include "core/setup_errors.hpp"

namespace snake {
namespace {

using Flaw = LevelFlaw::Kind;

struct PlacedRule {
    PieceKind piece;  ///< Of a food, the badge that it may wear.
    std::optional<Mode> mode;
};

/// In the order of `Placed::Kind`.
constexpr std::array<PlacedRule, 11> placed_rules{{
    {piece_kinds::number, Mode::tally},
    {piece_kinds::key, Mode::keys},
    {piece_kinds::door, Mode::keys},
    {piece_kinds::crate, Mode::crates},
    {piece_kinds::bridge, Mode::bridges},
    {piece_kinds::mine, Mode::mines},
    {piece_kinds::hunter, Mode::hunter},
    {piece_kinds::exit, std::nullopt},
    {piece_kinds::room, std::nullopt},
    {piece_kinds::goal, Mode::crates},
    {piece_kinds::arrow, Mode::arrows},
}};

const PlacedRule& rule_of(const Placed& placed) {
    return placed_rules.at(static_cast<std::size_t>(placed.kind));
}

[[noreturn]] void refuse(const Placed& placed, Flaw flaw, const std::string& cause) {
    const std::string_view name =
        placed.kind == Placed::Kind::food ? "food" : rule_of(placed).piece.name;
    throw LevelFlaw(flaw,
                    std::string("the ").append(name) + " at " + describe(placed.cell) + " " + cause,
                    placed.cell);
}

void check_number(const Placed& placed, std::set<int>& food_numbers) {
    const bool is_food = placed.kind == Placed::Kind::food;
    const int least = rule_of(placed).mode == Mode::keys ? 1 : 0;
    const int most = is_food ? max_food_number : least * max_key_number;
    if (placed.number < least || placed.number > most) {
        refuse(placed, Flaw::wrong_number,
               "cannot have the number " + std::to_string(placed.number));
    }
    if (is_food && placed.number > 0 && !food_numbers.insert(placed.number).second) {
        refuse(placed, Flaw::wrong_number,
               "has the number of another, " + std::to_string(placed.number));
    }
}

void check_its_use(const Placed& placed, const Setup& setup) {
    const auto spans_it = [&placed](const Placed& other) {
        return other.kind == Placed::Kind::bridge && other.cell == placed.cell;
    };
    if (placed.is_mark() && std::ranges::any_of(setup.placed, spans_it)) {
        refuse(placed, Flaw::taken_cell, "lies under a bridge, where no head stops");
    }
    const auto opens_it = [&placed](const Placed& other) {
        return other.kind == Placed::Kind::key && other.number == placed.number;
    };
    if (placed.kind == Placed::Kind::door && std::ranges::none_of(setup.placed, opens_it)) {
        refuse(placed, Flaw::no_key, "has no key");
    }
    if (placed.kind == Placed::Kind::exit && setup.rules.goal != Goal::exit) {
        refuse(placed, Flaw::other_goal, "needs the goal 'exit'");
    }
    if (placed.kind == Placed::Kind::room && setup.rules.goal != Goal::fill) {
        refuse(placed, Flaw::other_goal, "needs the goal 'fill'");
    }
}

void lay(State& state, const Placed& placed) {
    const Tile tile = state.grid[placed.cell];
    if (tile == Tile::sealed) {
        refuse(placed, Flaw::shut_away, "is walled off from the snake");
    }
    if (tile != Tile::free && !placed.is_mark()) {
        refuse(placed, Flaw::taken_cell, "lies under a snake");
    }
    if (placed.kind == Placed::Kind::food) {
        const std::size_t turn = state.rules.mixed_fruit ? state.food.size() : 0;
        put_food(state, {placed.cell, fruits[turn % fruits.size()]});
        if (placed.number == 0) {
            return;
        }
    }
    const auto& [kind, mode] = rule_of(placed);
    lay_piece(state, {.kind = kind,
                      .cell = placed.cell,
                      .direction = kind == piece_kinds::arrow ? std::optional(placed.direction)
                                                              : std::nullopt,
                      .value = placed.number > 0 ? std::optional(placed.number) : std::nullopt});
    if (mode) {
        state.placed_modes.set(*mode);
    }
}

/// What the goal needs and the board lacks, if anything.
std::optional<std::string_view> lack_of(const State& state) {
    const auto unless = [](bool has, std::string_view lack) {
        return has ? std::nullopt : std::optional(lack);
    };
    switch (state.rules.goal) {
        case Goal::order:
            return unless(modes_in_play(state).has(Mode::tally), "'order' needs numbered food");
        case Goal::exit:
            return unless(count_pieces(state, piece_kinds::exit) > 0, "'exit' needs an exit");
        case Goal::survive:
            return unless(state.rules.steps_to_last > 0, "'survive' needs a number of steps");
        case Goal::fill:
            return unless(count_pieces(state, piece_kinds::room) > 0, "'fill' needs a room");
        case Goal::outlast: return unless(state.snakes.size() > 1, "'outlast' needs a rival");
        case Goal::eat: break;
    }
    return std::nullopt;
}

/// The foods that a level which serves none must have placed.
int least_food(const State& state) {
    switch (state.rules.goal) {
        case Goal::eat:
        case Goal::order: return std::max(state.rules.target, 1);
        case Goal::exit: return state.rules.target;
        case Goal::fill: {
            const int growth = state.rules.modes.has(Mode::holes) ? 2 : 1;
            const int short_by =
                count_pieces(state, piece_kinds::room) - state.snakes.front().length();
            return (short_by + growth - 1) / growth;
        }
        default: return 0;
    }
}

}  // namespace

void check_placed(const Setup& setup, const Grid& grid) {
    require_range("the number of placed things", static_cast<int>(setup.placed.size()), 0,
                  max_placed);
    std::set<std::pair<Cell, bool>> taken;
    std::set<int> food_numbers;
    for (const Placed& placed : setup.placed) {
        require_on_board(grid, "the placed thing", placed.cell);
        if (grid[placed.cell] != Tile::free ||
            !taken.emplace(placed.cell, placed.is_mark()).second) {
            refuse(placed, Flaw::taken_cell, "lies on a taken cell");
        }
        check_number(placed, food_numbers);
        check_its_use(placed, setup);
    }
}

Grid with_places_kept(Grid grid, const Setup& setup) {
    for (const Placed& placed : setup.placed) {
        if (std::ranges::count(setup.starts, placed.cell, &Start::head) > 0 && !placed.is_mark()) {
            refuse(placed, Flaw::taken_cell, "lies on a start");
        }
        if (!placed.is_mark()) {
            grid[placed.cell] = Tile::item;
        }
    }
    return grid;
}

void lay_placed(State& state, const Setup& setup) {
    // The oldest number is the one that is due. Otherwise the order in a setup must not matter.
    std::vector<Placed> in_order = setup.placed;
    std::ranges::sort(in_order, {}, [](const Placed& placed) {
        return std::tuple(placed.number, placed.cell.y, placed.cell.x, placed.kind);
    });
    for (const Placed& placed : in_order) {
        lay(state, placed);
    }
    if (const auto clash = clash_in(modes_in_play(state))) {
        throw SetupError(explain(*clash));
    }
    if (has_lost_a_crate(state)) {
        refuse(*std::ranges::find(setup.placed, Placed::Kind::goal, &Placed::kind), Flaw::no_crate,
               "needs a crate of its own, out of the corners");
    }
}

void check_goal(const State& state) {
    if (const auto lack = lack_of(state)) {
        throw LevelFlaw(Flaw::goal_lacks, std::string("the goal ").append(*lack));
    }
    using enum Mode;
    if (state.rules.goal == Goal::outlast && state.rules.modes.has(zen)) {
        throw LevelFlaw(Flaw::unsuited_mode, "no snake crashes in zen, so none can be outlasted");
    }
    for (const Mode serves : {crates, dice, harvest, layers, portals, tally}) {
        if (state.rules.food == 0 && state.rules.modes.has(serves)) {
            throw LevelFlaw(Flaw::unsuited_mode,
                            std::string(mode_spellings[static_cast<std::size_t>(serves)]) +
                                " serves food of its own, so 'food' must be 1 or more");
        }
    }
    if (state.rules.food == 0 && count_servings(state) < least_food(state)) {
        throw LevelFlaw(Flaw::too_little_food, "no food is served, so the goal needs " +
                                                   std::to_string(least_food(state)) +
                                                   " on the map, not " +
                                                   std::to_string(count_servings(state)));
    }
}

}  // namespace snake
