#include "formats/level/reading.hpp"

#include <algorithm>

#include "snake/state.hpp"

namespace snake::formats {
namespace {

constexpr int capital_to_small = 'a' - 'A';

int map_side(const LevelLine& line, std::size_t cells, std::string_view measure) {
    if (cells < std::size_t{min_board_side} || cells > std::size_t{max_board_side}) {
        throw LevelError(line, "the map must be {} to {} cells {}, not {}", min_board_side,
                         max_board_side, measure, cells);
    }
    return static_cast<int>(cells);
}

/// A row of a map is mostly `symbols`. One of the right width is given the benefit of the doubt.
bool reads_as_words(const LevelLine& row, const LevelLine& neighbour, std::string_view symbols) {
    std::size_t width = 0;
    std::size_t known = 0;
    for (std::string_view rest = row.text; !rest.empty(); ++width) {
        const MapSymbol symbol{{}, take_character(rest)};
        known += symbol.is_in(symbols) || symbol.text == " " ? 1 : 0;
    }
    if (width != count_characters(neighbour.text) || row.number > neighbour.number + 1) {
        return known * 2 <= width;
    }
    // A row of warps is in capitals.
    const auto is_capital = [](char letter) { return letter >= 'A' && letter <= 'Z'; };
    return known * 4 <= width &&
           std::ranges::count_if(row.text, is_capital) * 2 < std::ssize(row.text);
}

}  // namespace

std::optional<LevelEntry> level_entry(const LevelLine& line) {
    const std::size_t separator = line.text.find_first_of(":=");
    if (separator == std::string_view::npos) {
        return std::nullopt;
    }
    return LevelEntry{lower_case(trimmed(line.text.substr(0, separator))),
                      trimmed(line.text.substr(separator + 1))};
}

std::string_view typed_name(const LevelLine& line) {
    return trimmed(line.typed.substr(line.typed.find_first_of(":=") + 1));
}

std::optional<int> version_after(std::string_view signature, std::string_view plain) {
    return lower_case(plain.substr(0, signature.size())) == signature
               ? parse_integer<int>(trimmed(plain.substr(signature.size())))
               : std::nullopt;
}

std::string as_level_name(std::string_view text) {
    const std::string line = valid_line(text);
    return std::string(trimmed(first_characters(trimmed(line), max_level_name)));
}

LevelMap::LevelMap(const LevelLine& opening, std::span<const LevelLine> rows)
    : opening_(opening), rows_(rows) {
    const bool too_high = std::ssize(rows) > max_board_side;
    size_.height = map_side(too_high ? rows[max_board_side] : opening, rows.size(), "high");
    size_.width = map_side(rows.front(), count_characters(rows.front().text), "wide");
}

std::vector<MapSymbol> LevelMap::symbols() const {
    std::vector<MapSymbol> symbols;
    symbols.reserve(size_.area());
    for (int y = 0; y < size_.height; ++y) {
        std::string_view rest = rows_[y].text;
        for (int x = 0; x < size_.width && !rest.empty(); ++x) {
            symbols.push_back({{x, y}, take_character(rest)});
        }
    }
    return symbols;
}

void LevelMap::require_even_rows() const {
    for (const LevelLine& row : rows_) {
        if (const auto width = static_cast<int>(count_characters(row.text)); width != size_.width) {
            throw LevelError(row, "this row is {} wide, and the map's first is {}", width,
                             size_.width);
        }
    }
}

void LevelMap::add_start(Setup& setup, Start start) const {
    if (std::ssize(setup.starts) == max_seats) {
        refuse(start.head, "a level has at most {} starts", max_seats);
    }
    setup.starts.push_back(start);
}

void LevelMap::require_playable(const Setup& setup) const {
    try {
        static_cast<void>(initial_state(setup));
    } catch (const LevelFlaw&) {
        throw;
    } catch (const SetupError& error) {
        if (setup.starts.empty()) {
            throw LevelError(opening_, "the map has no start, and from its middle {}",
                             error.what());
        }
        refuse(setup.starts.front().head, "from this start {}", error.what());
    }
}

void blame_stray_words(const LevelError& error, std::span<const LevelLine> rows,
                       std::string_view symbols, std::string_view advice) {
    for (std::size_t y = 0; rows.size() > 1 && y < rows.size(); ++y) {
        // Words in the first row set the width, so the fault shows in the second.
        const LevelLine& neighbour = rows[y == 0 ? 1 : y - 1];
        const bool suspected = rows[y].number == error.line_number() ||
                               (y == 0 && neighbour.number == error.line_number());
        if (suspected && reads_as_words(rows[y], neighbour, symbols)) {
            throw LevelError(rows[y], "'{}' is no row of the map; {}", excerpt(rows[y].text),
                             advice);
        }
    }
}

void WarpLetters::add(char letter, Cell cell) {
    if (letter >= 'a') {
        by_capital_[static_cast<char>(letter - capital_to_small)].exits.push_back(cell);
    } else {
        by_capital_[letter].entries.push_back(cell);
    }
}

std::vector<Warp> WarpLetters::join(const LevelMap& map, LoneCapital lone) const {
    std::vector<Warp> warps;
    for (const auto& [capital, ends] : by_capital_) {
        const auto& entries = ends.entries;
        const auto& exits = ends.exits;
        const auto exit = static_cast<char>(capital + capital_to_small);
        if (entries.empty()) {
            map.refuse(exits[0], "the exit '{}' has no warp '{}'", exit, capital);
        } else if (exits.size() > 1) {
            map.refuse(exits[1], "the warp '{}' has a second exit", capital);
        } else if (exits.size() == 1) {
            for (const Cell entry : entries) {
                warps.push_back({entry, exits[0]});
            }
        } else if (entries.size() > 2) {
            map.refuse(entries[2], "a third '{}' needs an exit '{}'", capital, exit);
        } else if (entries.size() == 2) {
            warps.push_back({entries[0], entries[1]});
            warps.push_back({entries[1], entries[0]});
        } else if (lone == LoneCapital::has_random_exit) {
            warps.push_back({entries[0], std::nullopt});
        } else {
            map.refuse(entries[0], "the warp '{0}' needs a second '{0}' or an exit '{1}'", capital,
                       exit);
        }
    }
    return warps;
}

}  // namespace snake::formats
