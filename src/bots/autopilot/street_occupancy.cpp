#include "bots/autopilot/street_occupancy.hpp"

#include <algorithm>
#include <utility>

namespace snake::bots::pilot {

StreetOccupancy::StreetOccupancy(const Streets& layout, const State& state, const Snake& snake)
    : streets(&layout),
      head(layout.node_of(state.grid, snake.head())),
      behind(layout.nowhere()),
      length(snake.length()),
      opens(layout.nowhere() + 1),
      clears(layout.face_count),
      has_food(opens.size()) {
    const Grid& grid = state.grid;
    const auto back = grid.neighbour(snake.head(), opposite(snake.heading));
    if (back && !way_to(grid, snake, *back)) {
        behind = layout.node_of(grid, *back);
    }
    opens.back() = never;
    for (int step = 1; step <= length; ++step) {
        occupy(layout.node_of(grid, snake.body[length - step].cell), step);
    }
    for (const Food& food : state.food) {
        const Node node = layout.node_of(grid, food.cell);
        has_food[node] = 1;
        // Eating holds the tail back, so it must have left the twin cell a step earlier.
        if (opens[node] > 0 && length + 1 < state.open_cells) {
            ++opens[node];
        }
    }
}

void StreetOccupancy::occupy(Node node, int until) {
    opens[node] = until;
    for (const int face : streets->faces[node]) {
        clears[face] = until;
    }
}

void StreetOccupancy::advance(Node node) {
    behind = std::exchange(head, node);
    occupy(node, ++steps + length);
}

int StreetOccupancy::enclosure(Node from, Node to, int step) const {
    const auto& exits = streets->exits[from];
    const int other = exits[0] == to ? 1 : 0;
    if (opens[exits[other]] > step) {
        return 0;
    }
    const int lasts = clears[streets->faces[to][other]] - step - tuning::grace;
    return std::clamp(lasts * tuning::enclosed_step, 0, tuning::enclosure);
}

int StreetOccupancy::contact(Node node, int step) const {
    int edges = 0;
    int stays = 0;
    for (const Node side : streets->sides[node]) {
        if (opens[side] == never) {
            ++edges;
        } else {
            stays += std::max(0, opens[side] - step);
        }
    }
    return edges * tuning::edge_contact + stays * tuning::body_contact / length;
}

std::optional<Direction> way_to(const Grid& grid, const Snake& snake, Cell cell) {
    for (const Direction way : directions) {
        if ((way == snake.heading || snake.can_turn(way)) &&
            grid.destination(snake.head(), way) == cell) {
            return way;
        }
    }
    return std::nullopt;
}

int length_on(const Streets& streets, const Grid& grid, const Snake& snake) {
    int count = 1;
    while (count < snake.length() &&
           streets.leads(streets.node_of(grid, snake.body[count].cell),
                         streets.node_of(grid, snake.body[count - 1].cell))) {
        ++count;
    }
    return count;
}

}  // namespace snake::bots::pilot
