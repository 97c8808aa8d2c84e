#pragma once

#include <map>
#include <span>
#include <string_view>
#include <vector>

#include "formats/level/lines.hpp"
#include "snake/rules.hpp"

// What the three level formats have in common. Everything here throws `LevelError`.

namespace snake::formats {

/// One character of a map.
struct MapSymbol {
    Cell cell;
    std::string_view text;

    bool is_in(std::string_view list) const { return list.find(text) != std::string_view::npos; }
};

/// The rows of a level's picture. The first sets the width.
class LevelMap {
public:
    /// `opening` is the line to blame for a fault of the whole map.
    LevelMap(const LevelLine& opening, std::span<const LevelLine> rows);

    BoardSize size() const { return size_; }

    /// In reading order, without what lies beyond the width.
    std::vector<MapSymbol> symbols() const;

    void require_even_rows() const;

    /// Refuses one start too many.
    void add_start(Setup& setup, Start start) const;

    void require_playable(const Setup& setup) const;

    [[noreturn]] void refuse(Cell cell, std::string_view cause) const;

private:
    LevelLine opening_;
    std::span<const LevelLine> rows_;
    BoardSize size_;
};

/// Joins letters into warps: two capitals lead to each other, unless their small letter marks an
/// exit for any number of them.
class WarpLetters {
public:
    /// What to make of a capital with neither a twin nor a small letter.
    enum class Lone : std::uint8_t { is_wrong, has_random_exit };

    void add(char letter, Cell cell);
    std::vector<Warp> join(const LevelMap& map, Lone lone) const;

private:
    struct Ends {
        std::vector<Cell> entries;
        std::vector<Cell> exits;
    };

    std::map<char, Ends> by_capital_;
};

}  // namespace snake::formats
