#include <algorithm>
#include <sstream>
#include <utility>
#include <vector>

#include <fmt/ranges.h>

#include "formats/input_error.hpp"
#include "formats/placed_text.hpp"
#include "formats/replay/file.hpp"
#include "formats/replay/sections.hpp"
#include "formats/rule_fields.hpp"

namespace snake::formats {
namespace {

/// The most that any list in a replay can hold.
constexpr int max_cells = max_board_side * max_board_side;

// Walls are the path of a pen that goes over the board in reading order. It can go back, so that
// the list keeps its order and a setup that is read equals the one that was written.
constexpr char pen_skips = '.';
constexpr char pen_marks = '#';
constexpr char pen_returns = '<';

std::string write_walls(const std::vector<Cell>& cells, int width) {
    std::string text;
    const auto add_run = [&text](int count, char symbol) {
        if (count > 0) {
            text += count > 1 ? std::to_string(count) : std::string();
            text += symbol;
        }
    };
    int pen = 0;
    int marks = 0;
    for (const Cell cell : cells) {
        const int position = cell.y * width + cell.x;
        if (position != pen) {
            add_run(marks, pen_marks);
            add_run(position - pen, pen_skips);
            add_run(pen - position, pen_returns);
            marks = 0;
        }
        ++marks;
        pen = position + 1;
    }
    add_run(marks, pen_marks);
    return text;
}

std::vector<Cell> read_walls(std::string_view text, int width) {
    std::vector<Cell> cells;
    int pen = 0;
    while (!text.empty()) {
        const std::string_view run = text;
        const std::string_view digits = take_digits(text);
        const int count = digits.empty() ? 1 : parse_integer<int>(digits).value_or(0);
        if (count < 1 || count > max_cells || text.empty()) {
            refuse_value("walls", run);
        }
        const char symbol = take_front(text, 1).front();
        pen += symbol == pen_returns ? -count : count;
        const bool known = symbol == pen_skips || symbol == pen_marks || symbol == pen_returns;
        if (!known || pen < 0 || pen > max_cells) {
            refuse_value("walls", run);
        }
        for (int position = pen - count; symbol == pen_marks && position < pen; ++position) {
            cells.push_back({position % width, position / width});
        }
        if (std::ssize(cells) > max_cells) {
            throw InputError("it has over {} walls", max_cells);
        }
    }
    return cells;
}

/// Such as "3,1".
std::optional<Cell> parse_cell(std::string_view text) {
    const auto x = parse_integer<int>(take_front(text, text.find(',')));
    take_front(text, 1);
    const auto y = parse_integer<int>(text);
    return x && y ? std::optional(Cell{*x, *y}) : std::nullopt;
}

/// Reads a list such as "3,1>up;8,4>left;". `add` is given each cell with what follows its arrow,
/// and returns whether it understood.
void take_arrows(KeyLines& lines, std::string_view key, const auto& add) {
    std::istringstream text(lines.take_long(key));
    int count = 0;
    for (std::string element; std::getline(text, element, ';');) {
        const std::size_t arrow = element.find('>');
        const auto cell = parse_cell(element.substr(0, arrow));
        if (++count > max_cells || arrow == std::string::npos || !cell ||
            !add(*cell, element.substr(arrow + 1))) {
            refuse_value(key, element);
        }
    }
}

std::string write_map(const Setup& setup) {
    std::string warps;
    for (const auto& [entry, exit] : setup.warps) {
        warps += fmt::format("{},{}>{};", entry.x, entry.y,
                             exit ? fmt::format("{},{}", exit->x, exit->y) : "?");
    }
    std::string starts;
    for (const auto& [head, heading] : setup.starts) {
        starts += fmt::format("{},{}>{};", head.x, head.y, direction_names[heading]);
    }
    std::string things;
    for (const Placed& placed : setup.placed) {
        things += fmt::format("{},{}>{};", placed.cell.x, placed.cell.y, write_placed(placed, '-'));
    }
    return long_key_lines("walls", write_walls(setup.walls, setup.rules.board.width)) +
           long_key_lines("warps", warps) + long_key_lines("starts", starts) +
           long_key_lines("placed", things) +
           (setup.scenery ? fmt::format("scenery {}\n", scenery_names[*setup.scenery]) : "");
}

void take_map(KeyLines& lines, Setup& setup) {
    setup.walls = read_walls(lines.take_long("walls"), std::max(setup.rules.board.width, 1));
    take_arrows(lines, "warps", [&setup](Cell entry, std::string_view exit) {
        setup.warps.push_back({entry, parse_cell(exit)});
        return setup.warps.back().exit || exit == "?";
    });
    take_arrows(lines, "starts", [&setup](Cell head, std::string_view word) {
        const auto heading = direction_names.parse(word);
        setup.starts.push_back({head, heading.value_or(Direction{})});
        return heading.has_value();
    });
    take_arrows(lines, "placed", [&setup](Cell cell, std::string_view what) {
        const auto placed = parse_placed(what, cell, '-');
        setup.placed.push_back(placed.value_or(Placed{}));
        return placed.has_value();
    });
    if (const auto word = lines.take("scenery")) {
        setup.scenery = value_or_refuse(scenery_names.parse(*word), "scenery", *word);
    }
}

std::string write_rules(const Rules& rules, RuleGroup group) {
    std::string text;
    for (const RuleField& rule : rule_fields) {
        if (rule.group == group && rule.write(rules) != rule.write(Rules{})) {
            text += fmt::format("{} {}\n", rule.name, rule.write(rules));
        }
    }
    return text;
}

template <typename Integer>
void take_number(KeyLines& lines, std::string_view key, Integer& number) {
    if (const auto text = lines.take(key)) {
        number = value_or_refuse(parse_integer<Integer>(*text), key, *text);
    }
}

/// A number for each seat, such as "1,1,2".
std::string write_by_seat(std::string_view key, const std::vector<int>& values) {
    return values.empty() ? "" : fmt::format("{} {}\n", key, fmt::join(values, ","));
}

std::vector<int> take_by_seat(KeyLines& lines, std::string_view key) {
    const std::string text = lines.take(key).value_or("");
    std::vector<int> values;
    for (std::string_view rest = text; !rest.empty(); take_front(rest, 1)) {
        const auto value = parse_integer<int>(take_front(rest, rest.find(',')));
        if (!value || std::ssize(values) == max_seats) {
            refuse_value(key, text);
        }
        values.push_back(*value);
    }
    return values;
}

std::string write_party(const Setup& setup) {
    const HeadStart& start = setup.head_start;
    return write_by_seat("teams", setup.teams) + write_by_seat("colours", setup.colours) +
           (start.bout == 1 ? "" : fmt::format("first-round {}\n", start.bout)) +
           (start.draws == 0 ? "" : fmt::format("earlier-draws {}\n", start.draws)) +
           write_by_seat("earlier-wins", start.wins) +
           write_by_seat("earlier-points", start.scores);
}

void take_party(KeyLines& lines, Setup& setup) {
    HeadStart& start = setup.head_start;
    setup.teams = take_by_seat(lines, "teams");
    setup.colours = take_by_seat(lines, "colours");
    take_number(lines, "first-round", start.bout);
    take_number(lines, "earlier-draws", start.draws);
    start.wins = take_by_seat(lines, "earlier-wins");
    start.scores = take_by_seat(lines, "earlier-points");
}

}  // namespace

bool has_party_extras(const Setup& setup) {
    return setup.rules.versus == Versus::co_op || setup.rules.lives != Rules{}.lives ||
           !write_party(setup).empty();
}

// This text keys the score tables, so neither its order nor what it leaves out may ever change.
std::string write_setup(const Setup& setup) {
    std::string text = fmt::format("rules {}\n", setup.version);
    text += write_rules(setup.rules, RuleGroup::board);
    text += setup.seed == 0 ? "" : fmt::format("seed {}\n", setup.seed);
    text += setup.seats == 1 ? "" : fmt::format("seats {}\n", setup.seats);
    text += write_map(setup);
    text += write_rules(setup.rules, RuleGroup::goal);
    text += setup.level_name.empty() ? "" : quoted_key_line("level", setup.level_name);
    text += setup.challenge.empty() ? "" : quoted_key_line("challenge", setup.challenge);
    text += write_rules(setup.rules, RuleGroup::match);
    for (std::size_t seat = 0; seat < setup.players.size(); ++seat) {
        text += quoted_key_line(fmt::format("player-{}", seat + 1), setup.players[seat]);
    }
    return text + write_party(setup);
}

Setup take_setup(KeyLines& lines) {
    Setup setup;
    const std::string version = lines.take_required("rules");
    setup.version = value_or_refuse(parse_integer<int>(version), "rules", version);
    // Checked first, because the other lines may mean something else under other rules.
    if (setup.version < 1 || setup.version > rules_version) {
        throw InputError("it needs version {} of the rules, and this game has version {}",
                         setup.version, rules_version);
    }
    for (const RuleField& rule : rule_fields) {
        if (const auto text = lines.take(rule.name); text && !rule.read(*text, setup.rules)) {
            refuse_value(rule.name, *text);
        }
    }
    take_number(lines, "seed", setup.seed);
    take_number(lines, "seats", setup.seats);
    take_map(lines, setup);
    take_party(lines, setup);
    setup.level_name = lines.take_quoted("level").value_or("");
    setup.challenge = lines.take_quoted("challenge").value_or("");
    for (int seat = 1; seat <= max_seats; ++seat) {
        auto label = lines.take_quoted(fmt::format("player-{}", seat));
        if (!label) {
            break;
        }
        setup.players.push_back(std::move(*label));
    }
    return setup;
}

}  // namespace snake::formats
