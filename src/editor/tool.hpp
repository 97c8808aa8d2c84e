#pragma once

#include <cstdint>
#include <optional>

#include "snake/level.hpp"

namespace snake::editor {

enum class Tool : std::uint8_t {
    wall,
    line,
    eraser,
    start,
    pair,
    one_way,
    random,
    food,
    number,
    key_1,
    door_1,
    key_2,
    door_2,
    key_3,
    door_3,
    crate,
    goal,
    arrow,
    bridge,
    mine,
    hunter,
    exit,
    room,
    rectangle,
    block,  ///< A filled rectangle.
    fill,
    move,
};

inline constexpr int tool_count = static_cast<int>(Tool::move) + 1;

/// What the tool places, as it first comes, if it is no wall, start or warp.
constexpr std::optional<Placed> thing_of(Tool tool, Cell cell = {}) {
    using Kind = Placed::Kind;
    switch (tool) {
        case Tool::food: return Placed{Kind::food, cell};
        case Tool::number: return Placed{Kind::food, cell, 1};
        case Tool::key_1: return Placed{Kind::key, cell, 1};
        case Tool::door_1: return Placed{Kind::door, cell, 1};
        case Tool::key_2: return Placed{Kind::key, cell, 2};
        case Tool::door_2: return Placed{Kind::door, cell, 2};
        case Tool::key_3: return Placed{Kind::key, cell, 3};
        case Tool::door_3: return Placed{Kind::door, cell, 3};
        case Tool::crate: return Placed{Kind::crate, cell};
        case Tool::goal: return Placed{Kind::goal, cell};
        case Tool::arrow: return Placed{Kind::arrow, cell, 0, Direction::right};
        case Tool::bridge: return Placed{Kind::bridge, cell};
        case Tool::mine: return Placed{Kind::mine, cell};
        case Tool::hunter: return Placed{Kind::hunter, cell};
        case Tool::exit: return Placed{Kind::exit, cell};
        case Tool::room: return Placed{Kind::room, cell};
        default: return std::nullopt;
    }
}

/// Whether it paints as it is dragged, and so can be what a rectangle or a fill paints with.
constexpr bool is_paint(Tool tool) {
    const auto thing = thing_of(tool);
    if (!thing) {
        return tool == Tool::wall || tool == Tool::eraser;
    }
    return tool != Tool::number && tool != Tool::arrow && tool != Tool::hunter &&
           thing->kind != Placed::Kind::key;
}

constexpr bool needs_paint(Tool tool) {
    return tool == Tool::rectangle || tool == Tool::block || tool == Tool::fill;
}

}  // namespace snake::editor
