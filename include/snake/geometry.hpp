#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>

namespace snake {

/// In clockwise order.
enum class Direction : std::uint8_t { up, right, down, left };

inline constexpr std::array directions{Direction::up, Direction::right, Direction::down,
                                       Direction::left};

constexpr Direction clockwise(Direction direction) {
    return static_cast<Direction>((static_cast<unsigned>(direction) + 1) % 4);
}

constexpr Direction opposite(Direction direction) {
    return clockwise(clockwise(direction));
}

constexpr Direction anticlockwise(Direction direction) {
    return opposite(clockwise(direction));
}

/// Whether a snake with this heading may turn that way: neither straight on nor back.
constexpr bool is_turn(Direction heading, Direction direction) {
    return direction != heading && direction != opposite(heading);
}

/// (0, 0) is the top left; x grows rightwards and y downwards.
struct Cell {
    int x = 0;
    int y = 0;

    auto operator<=>(const Cell&) const = default;
};

/// The cell `distance` steps away on an endless plane.
constexpr Cell shifted(Cell cell, Direction direction, int distance = 1) {
    switch (direction) {
        case Direction::up: return {cell.x, cell.y - distance};
        case Direction::right: return {cell.x + distance, cell.y};
        case Direction::down: return {cell.x, cell.y + distance};
        case Direction::left: break;
    }
    return {cell.x - distance, cell.y};
}

struct Start {
    Cell head;
    Direction heading = Direction::right;

    bool operator==(const Start&) const = default;
};

/// A head that steps on `entry` is at `exit` instead. If that is a warp's entry too, the head goes
/// straight on to the first cell that is none.
struct Warp {
    Cell entry;
    std::optional<Cell> exit;  ///< Without one, a free cell at random.

    bool operator==(const Warp&) const = default;
};

enum class Edges : std::uint8_t { wrap, walls };

struct BoardSize {
    int width = 0;
    int height = 0;

    constexpr int area() const { return width * height; }

    constexpr bool contains(Cell cell) const {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    }

    bool operator==(const BoardSize&) const = default;
};

/// Where a cell is after a half turn of the board about its centre.
constexpr Cell half_turned(BoardSize board, Cell cell) {
    return {board.width - 1 - cell.x, board.height - 1 - cell.y};
}

}  // namespace snake
