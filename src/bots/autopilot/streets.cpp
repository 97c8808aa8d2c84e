#include "bots/autopilot/streets.hpp"

#include <algorithm>

namespace snake::bots::pilot {
namespace {

/// The first and last place of a block along one axis.
struct Band {
    int first = 0;
    int last = 0;
};

/// Bands are two wide, but for the first one of an odd side, which is three.
Band band_at(int place, int side) {
    const int odd = side % 2;
    if (place < 2 + odd) {
        return {0, 1 + odd};
    }
    const int first = place - (place - odd) % 2;
    return {first, first + 1};
}

bool has_odd_area(const Grid& grid) {
    return grid.size().area() % 2 == 1;
}

/// The way clockwise round a cell's block. The middle of a 3×3 block has none. A wrapping board
/// needs no such block, since its last row can be a ring by itself.
std::optional<Direction> ring_way(const Grid& grid, Cell cell) {
    auto [width, height] = grid.size();
    if (has_odd_area(grid) && grid.edges() == Edges::wrap) {
        --height;
        if (cell.y == height) {
            return Direction::right;
        }
    }
    const Band across = band_at(cell.x, width);
    const Band down = band_at(cell.y, height);
    if (cell.y == down.first && cell.x != across.last) {
        return Direction::right;
    }
    if (cell.x == across.last && cell.y != down.last) {
        return Direction::down;
    }
    if (cell.y == down.last && cell.x != across.first) {
        return Direction::left;
    }
    return cell.x == across.first ? std::optional(Direction::up) : std::nullopt;
}

void number_faces(Streets& streets) {
    const Node nowhere = streets.nowhere();
    streets.faces.assign(nowhere + 1, {0, 0});
    streets.face_count = 1;
    for (const int exit : {0, 1}) {
        for (Node start = 0; start < nowhere; ++start) {
            const int face = streets.face_count;
            for (Node node = start; node != nowhere && streets.faces[node][exit] == 0;) {
                streets.faces[node][exit] = face;
                streets.face_count = face + 1;
                const auto& exits = streets.exits[node];
                node = exits[exit] == nowhere ? exits[0] : exits[exit];
            }
        }
    }
}

/// Where two rings pass each other in opposite ways, each may turn off into the other.
Streets clockwise_streets(const Grid& grid, Cell shift) {
    const BoardSize size = grid.size();
    const Node nowhere = size.area();
    const auto way_at = [&](Cell cell) {
        return ring_way(grid, {(cell.x + shift.x) % size.width, (cell.y + shift.y) % size.height});
    };
    Streets streets;
    streets.exits.assign(size.area(), {nowhere, nowhere});
    streets.sides.resize(size.area());
    for (Node node = 0; node < nowhere; ++node) {
        const Cell cell = grid.cell_at(node);
        std::ranges::transform(directions, streets.sides[node].begin(), [&](Direction way) {
            const auto side = grid.neighbour(cell, way);
            return side ? grid.index(*side) : nowhere;
        });
        const auto way = way_at(cell);
        if (!way) {
            streets.twins = {{0, 0}, cell};
            continue;
        }
        streets.exits[node][0] = grid.index(*grid.neighbour(cell, *way));
        const auto outside = grid.neighbour(cell, anticlockwise(*way));
        if (outside && way_at(*grid.neighbour(*outside, *way)) == opposite(*way)) {
            streets.exits[node][1] = grid.index(*outside);
        }
    }
    number_faces(streets);
    return streets;
}

Streets reversed(const Streets& streets) {
    const Node nowhere = streets.nowhere();
    Streets back = streets;
    back.exits.assign(nowhere, {nowhere, nowhere});
    for (Node from = 0; from < nowhere; ++from) {
        for (const int exit : {0, 1}) {
            if (const Node to = streets.exits[from][exit]; to != nowhere) {
                back.exits[to][exit] = from;
            }
        }
    }
    return back;
}

}  // namespace

std::vector<Streets> street_layouts(const Grid& grid) {
    std::vector<Streets> layouts;
    for (const Cell shift : {Cell{0, 0}, Cell{1, 0}, Cell{0, 1}, Cell{1, 1}}) {
        layouts.push_back(clockwise_streets(grid, shift));
        layouts.push_back(reversed(layouts.back()));
        if (grid.edges() == Edges::walls) {
            break;
        }
    }
    return layouts;
}

}  // namespace snake::bots::pilot
