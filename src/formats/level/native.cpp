#include <algorithm>
#include <array>
#include <iterator>

#include "formats/level/header.hpp"
#include "formats/level/reading.hpp"
#include "formats/level/symbols.hpp"
#include "snake/state.hpp"

// Reads the game's own format, `.snakelevel`.

namespace snake::formats {
namespace {

int read_level_version(const LevelLine& line) {
    const auto version = version_after(symbols::signature, line.text);
    if (!version || *version < 1) {
        throw LevelError(line, "a level begins with '{0} {1}' or '{0} {2}', not '{3}'",
                         symbols::signature, first_level_format, level_format_with_pieces,
                         excerpt(line.text));
    }
    if (*version > level_format_with_pieces) {
        throw LevelError(line,
                         "this level is in format {}, which needs a newer "
                         "version of the game",
                         *version);
    }
    return *version;
}

bool opens_map(const LevelLine& line) {
    const auto entry = level_entry(line);
    return entry && entry->key == "map";
}

Warp take_listed_warp(const LevelMap& map, Cell entry, LevelHeader& header) {
    const auto node = header.listed_warps.extract(entry);
    if (!node) {
        map.refuse(entry, "this '{}' needs a line 'warp: {},{} > x,y'", symbols::listed_warp,
                   entry.x, entry.y);
    }
    const LevelHeader::ListedWarp& listed = node.mapped();
    if (!map.size().contains(listed.warp.exit.value_or(entry))) {
        throw LevelError(listed.line, "warp: the exit is off the map");
    }
    return listed.warp;
}

void read_placed(const LevelMap& map, const MapSymbol& symbol, int version, Setup& setup) {
    const auto* known =
        std::ranges::find(symbols::placed, symbol.text, &symbols::PlacedSymbol::text);
    if (version < level_format_with_pieces) {
        map.refuse(
            symbol.cell, "'{}' is not one of . # ^ > v < ? * or a letter{}", excerpt(symbol.text),
            known != symbols::placed.end() ? fmt::format("; it {}", second_format_advice) : "");
    }
    if (known == symbols::placed.end()) {
        map.refuse(symbol.cell,
                   "'{}' is not one of . # ^ > v < ? * @ $ _ % + ~ ! & ( ) [ ] {{ }} ↑ → ↓ ←, a "
                   "letter or 1 to 9",
                   excerpt(symbol.text));
    }
    if (std::ssize(setup.placed) == max_placed) {
        map.refuse(symbol.cell, "a level places at most {} things", max_placed);
    }
    setup.placed.push_back(known->on(symbol.cell));
}

void add_listed_pieces(const LevelMap& map, LevelHeader& header) {
    std::vector<Placed>& all = header.level.setup.placed;
    for (const auto& [placed, line] : header.listed_pieces) {
        if (!map.size().contains(placed.cell)) {
            throw LevelError(line, "piece: the cell is off the map; the top left is 0,0");
        }
        if (std::ssize(all) == max_placed) {
            throw LevelError(line, "piece: a level places at most {} things", max_placed);
        }
        all.push_back(placed);
    }
    // However they were written, the same things make the same setup, and so share their scores.
    std::ranges::sort(all);
}

void read_native_map(const LevelMap& map, int version, LevelHeader& header) {
    Setup& setup = header.level.setup;
    WarpLetters letters;
    for (const MapSymbol& symbol : map.symbols()) {
        const std::string_view sign = symbol.text == "V" ? "v" : symbol.text;
        if (sign == symbols::wall) {
            setup.walls.push_back(symbol.cell);
        } else if (sign == symbols::random_warp) {
            setup.warps.push_back({symbol.cell, std::nullopt});
        } else if (sign == symbols::listed_warp) {
            setup.warps.push_back(take_listed_warp(map, symbol.cell, header));
        } else if (const auto way = symbols::starts.find(sign); way < directions.size()) {
            map.add_start(setup, {symbol.cell, directions[way]});
        } else if (symbol.is_in(symbols::warp_entries) || symbol.is_in(symbols::warp_exits)) {
            letters.add(sign.front(), symbol.cell);
        } else if (sign != symbols::empty) {
            read_placed(map, symbol, version, setup);
        }
    }
    std::ranges::copy(letters.join(map, WarpLetters::LoneCapital::is_wrong),
                      std::back_inserter(setup.warps));
    if (!header.listed_warps.empty()) {
        throw LevelError(header.listed_warps.begin()->second.line,
                         "warp: the map has no '{}' at this entry; the top left is 0,0",
                         symbols::listed_warp);
    }
}

/// Blames the line that places what is wrong, or else the key that asks for what is missing.
[[noreturn]] void refuse_flaw(const LevelFlaw& flaw, const LevelMap& map, const LevelHeader& header,
                              const LevelLine& opening) {
    if (flaw.cell) {
        const auto listed =
            std::find_if(header.listed_pieces.rbegin(), header.listed_pieces.rend(),
                         [&flaw](const auto& piece) { return piece.placed.cell == flaw.cell; });
        if (listed != header.listed_pieces.rend()) {
            throw LevelError(listed->line, "piece: {}", flaw.what());
        }
        map.refuse(*flaw.cell, "{}", flaw.what());
    }
    const std::array<std::pair<std::string_view, bool>, 3> suspects{
        {{"modes", flaw.kind == LevelFlaw::Kind::unsuited_mode},
         {"target", flaw.kind == LevelFlaw::Kind::too_little_food},
         {"goal", true}}};
    for (const auto& [key, may_be_to_blame] : suspects) {
        const auto line = header.lines_by_key.find(key);
        if (may_be_to_blame && line != header.lines_by_key.end()) {
            throw LevelError(line->second, "{}: {}", key, flaw.what());
        }
    }
    throw LevelError(opening, "{}", flaw.what());
}

/// A key that only one goal has a use for is a mistake under any other.
void check_keys_suit_goal(const LevelHeader& header) {
    const Setup& setup = header.level.setup;
    const Goal goal = setup.rules.goal;
    const auto require = [&header](std::string_view key, bool suits, std::string_view need) {
        if (const auto line = header.lines_by_key.find(key);
            !suits && line != header.lines_by_key.end()) {
            throw LevelError(line->second, "{}: this needs {}", key, need);
        }
    };
    require("target", setup.rules.target == 0 || counts_foods(goal), "the goal eat, order or exit");
    require("steps", setup.rules.steps_to_last == 0 || goal == Goal::survive, "'goal: survive'");
    require("rival", goal == Goal::outlast, "'goal: outlast'");
    require("puzzle", !setup.rules.puzzle || setup.seats == 1, "a level with no rival");
    const auto is_numbered = [](const Placed& placed) {
        return placed.kind == Placed::Kind::food && placed.number > 0;
    };
    Modes modes = setup.rules.modes;
    modes.set(Mode::tally,
              modes.has(Mode::tally) || std::ranges::any_of(setup.placed, is_numbered));
    if (const auto clash = clash_in(modes)) {
        require("modes", false, "food with no numbers, since " + explain(*clash));
    }
    for (const std::string_view key : {"food", "puzzle"}) {
        require(key, setup.rules.food > 0 || goal != Goal::eat || !setup.placed.empty(),
                "food on the map, or another goal");
    }
}

}  // namespace

Level read_native_level(std::span<const LevelLine> lines) {
    std::vector<LevelLine> content(lines.begin(), lines.end());
    std::erase_if(content,
                  [](const LevelLine& line) { return line.is_blank() || line.is_comment(); });
    const int version = read_level_version(content.empty() ? lines.front() : content.front());

    const auto opening = std::ranges::find_if(content, opens_map);
    LevelHeader header = read_level_header({content.begin() + 1, opening}, version);
    if (opening == content.end()) {
        throw LevelError(lines.back(), "the file ends before a line 'map:'");
    }
    if (!level_entry(*opening).value_or(LevelEntry{}).before_comment().empty()) {
        throw LevelError(*opening, "the map's rows begin on the line after 'map:'");
    }
    const std::span<const LevelLine> rows(opening + 1, content.end());
    const auto late_key = std::ranges::find_if(
        rows, [](const LevelLine& row) { return level_entry(row).has_value(); });
    if (late_key != rows.end()) {
        throw LevelError(*late_key, "'{}' is no row of the map; a key belongs above 'map:'",
                         excerpt(late_key->text));
    }

    try {
        const LevelMap map(*opening, rows);
        map.require_even_rows();
        header.level.setup.rules.board = map.size();
        read_native_map(map, version, header);
        add_listed_pieces(map, header);
        header.complete();
        check_keys_suit_goal(header);
        try {
            map.require_playable(header.level.setup);
        } catch (const LevelFlaw& flaw) {
            refuse_flaw(flaw, map, header, *opening);
        }
    } catch (const LevelError& error) {
        blame_stray_words(
            error, rows,
            version < level_format_with_pieces ? ".#^><?*" : ".#^><?*@$_%+~!&()[]{}123456789↑→↓←",
            "remove it, or make it a comment with ';'");
        throw;
    }
    return header.level;
}

}  // namespace snake::formats
