#include "formats/state_line.hpp"

#include <iterator>
#include <type_traits>
#include <variant>
#include <vector>

#include <fmt/format.h>

#include "formats/names.hpp"
#include "snake/contest.hpp"
#include "snake/queries.hpp"

// Written directly rather than through a JSON tree: a line holds only numbers and fixed words, and
// a long snake has tens of thousands of them at every step.

namespace snake::formats {
namespace {

template <typename Range, typename Write>
void write_list(std::string& line, std::string_view key, const Range& range, Write write) {
    fmt::format_to(std::back_inserter(line), R"("{}":[)", key);
    std::string_view separator;
    for (const auto& element : range) {
        line += separator;
        write(element);
        separator = ",";
    }
    line += ']';
}

void write_cell(std::string& line, Cell cell) {
    fmt::format_to(std::back_inserter(line), "[{},{}]", cell.x, cell.y);
}

void write_snake(std::string& line, const State& state, int seat) {
    const Snake& snake = state.snakes[seat];
    const Rules& rules = state.rules;
    const auto out = std::back_inserter(line);
    line += '{';
    write_list(line, "body", snake.body, [&](const Segment& part) { write_cell(line, part.cell); });
    fmt::format_to(out, R"(,"heading":"{}","alive":{},"score":{})", direction_names[snake.heading],
                   snake.alive, snake.score);
    if (snake.death) {
        fmt::format_to(out, R"(,"cause":"{}")", death_names[*snake.death]);
    }
    if (rules.mixed_fruit) {
        line += R"(,"eaten":{)";
        for (std::size_t kind = 0; kind < fruits.size(); ++kind) {
            fmt::format_to(out, R"({}"{}":{})", kind == 0 ? "" : ",", fruit_names[fruits[kind]],
                           snake.eaten[kind]);
        }
        line += '}';
    }
    if (rules.versus == Versus::last_alive) {
        fmt::format_to(out, R"(,"wins":{})", snake.wins);
    }
    if (const auto team = team_of(state, seat)) {
        fmt::format_to(out, R"(,"team":{})", *team);
    }
    if (rules.modes.has(Mode::powerups)) {
        line += R"(,"powers":{)";
        for (std::size_t power = 0; power < powers.size(); ++power) {
            fmt::format_to(out, R"({}"{}":{})", power == 0 ? "" : ",", item_names[powers[power]],
                           snake.power_left[power]);
        }
        line += '}';
    }
    if (rules.modes.has(Mode::scraps) && rules.versus == Versus::none) {
        fmt::format_to(out, R"(,"cuts_left":{})", cuts_allowed - snake.cuts);
    }
    line += '}';
}

void write_level(std::string& line, const Grid& grid) {
    write_list(line, "walls", grid.find_all(Tile::wall),
               [&](Cell cell) { write_cell(line, cell); });
    line += ',';
    if (grid.warps().empty()) {
        return;
    }
    write_list(line, "warps", grid.warps(), [&](const Warp& warp) {
        line += R"({"entry":)";
        write_cell(line, warp.entry);
        line += R"(,"exit":)";
        if (warp.exit) {
            write_cell(line, *warp.exit);
        }
        line += warp.exit ? "}" : "null}";
    });
    line += ',';
}

void write_piece(std::string& line, const Piece& piece) {
    const auto out = std::back_inserter(line);
    fmt::format_to(out, R"({{"kind":"{}","cell":)", piece.kind.name);
    write_cell(line, piece.cell);
    if (piece.direction) {
        fmt::format_to(out, R"(,"direction":"{}")", direction_names[*piece.direction]);
    }
    if (piece.sides != 0) {
        std::vector sides(directions.begin(), directions.end());
        std::erase_if(sides, [&piece](Direction side) { return !piece.has_side(side); });
        line += ',';
        write_list(line, "sides", sides,
                   [&](Direction side) { fmt::format_to(out, R"("{}")", direction_names[side]); });
    }
    if (piece.value) {
        fmt::format_to(out, R"(,"value":{})", *piece.value);
    }
    line += '}';
}

/// A line has no other place for a twin, an echo or the faint part of a body, so each of their
/// cells is a piece, head first, whose `value` is the seat.
void add_bodies(std::vector<Piece>& pieces, const State& state, int seat) {
    const auto add = [&](std::string_view kind, const Segment& segment) {
        pieces.push_back({{kind}, segment.cell, segment.entered, 0, seat});
    };
    const Snake& snake = state.snakes[seat];
    if (state.rules.modes.has(Mode::mirror)) {
        const Snake twin = mirrored(state.grid.size(), snake);
        for (const Segment& segment : twin.body) {
            add("twin", segment);
        }
    }
    if (state.rules.modes.has(Mode::echo)) {
        for (const Segment& segment : state.echoes[seat].body) {
            add("echo", segment);
        }
    }
    if (state.rules.modes.has(Mode::layers)) {
        for (const Segment& segment : snake.body) {
            if (segment.faint) {
                add("faint_body", segment);
            }
        }
    }
}

/// Bricks are left out, since they are listed as walls.
void write_pieces(std::string& line, const State& state) {
    std::vector<Piece> pieces = state.pieces;
    std::erase_if(pieces, [](const Piece& piece) { return piece.kind == piece_kinds::brick; });
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        if (state.snakes[seat].alive || !state.contest) {
            add_bodies(pieces, state, seat);
        }
    }
    if (!pieces.empty()) {
        write_list(line, "pieces", pieces, [&](const Piece& piece) { write_piece(line, piece); });
        line += ',';
    }
}

void write_mode_fields(std::string& line, const State& state) {
    const auto out = std::back_inserter(line);
    if (state.rules.modes.any()) {
        write_list(line, "items", state.items, [&](const Item& item) {
            fmt::format_to(out, R"({{"kind":"{}","cell":[{},{}],"steps_left":{}}})",
                           item_names[item.kind], item.cell.x, item.cell.y, item.steps_left);
        });
        line += ',';
    }
    if (state.rules.versus == Versus::last_alive) {
        fmt::format_to(out, R"("round":{},)", state.contest->bout);
    }
    if (const auto lives = lives_left(state)) {
        fmt::format_to(out, R"("lives":{},"score":{},)", *lives, shared_score(state, 0));
    }
    if (const auto seat = winner(state); seat && state.contest) {
        fmt::format_to(out, R"("winner":{},)", *seat);
    }
    if (const auto progress = goal_progress(state);
        progress && (state.rules.goal != Goal::eat || state.rules.food == 0)) {
        fmt::format_to(out, R"("goal":{{"kind":"{}","done":{},"needed":{}}},)",
                       goal_names[state.rules.goal], progress->done, progress->needed);
    }
    if (const auto left = time_left(state)) {
        fmt::format_to(out, R"("ms_left":{},)", left->count() / 1000);
    }
}

}  // namespace

std::string state_line(const State& state, bool first) {
    const BoardSize board = state.grid.size();
    std::string line = fmt::format(R"({{"step":{},"phase":"{}","board":[{},{}],"edges":"{}",)",
                                   state.steps, phase_names[state.phase], board.width, board.height,
                                   edges_names[state.rules.edges]);
    if (first || state.steps == state.walls_changed_at) {
        write_level(line, state.grid);
    }
    write_mode_fields(line, state);
    write_pieces(line, state);
    write_list(line, "food", state.food, [&](const Food& food) { write_cell(line, food.cell); });
    line += ',';
    if (state.rules.mixed_fruit) {
        write_list(line, "fruit", state.food, [&](const Food& food) {
            line += fmt::format(R"("{}")", fruit_names[food.fruit]);
        });
        line += ',';
    }
    int seat = 0;
    write_list(line, "snakes", state.snakes,
               [&](const Snake& /*snake*/) { write_snake(line, state, seat++); });
    line += '}';
    return line;
}

std::string rules_object(const Rules& rules, RuleGroup last) {
    std::string members;
    for (const RuleField& rule : rule_fields) {
        const auto value_of = [&]<typename Type>(Type Rules::*member) {
            if constexpr (std::is_integral_v<Type>) {
                return fmt::to_string(rules.*member);
            } else if constexpr (std::is_same_v<Type, BoardSize>) {
                return fmt::format("[{},{}]", (rules.*member).width, (rules.*member).height);
            } else {
                return fmt::format(R"("{}")", rule.write(rules));
            }
        };
        if (rule.group <= last) {
            members += fmt::format(R"({}"{}":{})", members.empty() ? "" : ",",
                                   rule.name_with_underscores(), std::visit(value_of, rule.member));
        }
    }
    return "{" + members + "}";
}

}  // namespace snake::formats
