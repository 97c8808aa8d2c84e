#include "support/picture.hpp"

#include <algorithm>
#include <stdexcept>
#include <string_view>

#include "support/invariants.hpp"

namespace snake::test {
namespace {

constexpr std::string_view arrows = "^>v<";          // Indexed by `Direction`.
constexpr std::string_view tile_marks = ".*?#~O!@";  // Indexed by `Tile`.

char arrow(Direction direction) {
    return arrows[static_cast<std::size_t>(direction)];
}

Grid grid_from(const Picture& picture, Edges edges) {
    Grid grid({static_cast<int>(picture.at(0).size()), static_cast<int>(picture.size())}, edges);
    for (int y = 0; y < grid.size().height; ++y) {
        if (picture[y].size() != picture[0].size()) {
            throw std::invalid_argument("the picture's rows differ in length");
        }
        for (int x = 0; x < grid.size().width; ++x) {
            const auto tile = tile_marks.find(picture[y][x]);
            grid[{x, y}] = tile == std::string_view::npos ? Tile::snake : static_cast<Tile>(tile);
        }
    }
    return grid;
}

std::optional<Cell> find_mark(const Picture& picture, char mark) {
    for (int y = 0; y < std::ssize(picture); ++y) {
        if (const auto x = picture[y].find(mark); x != std::string::npos) {
            return Cell{static_cast<int>(x), y};
        }
    }
    return std::nullopt;
}

std::optional<Segment> segment_behind(const Picture& picture, const Grid& grid, Cell cell) {
    for (const Direction direction : directions) {
        const auto behind = grid.neighbour(cell, opposite(direction));
        if (behind && picture[behind->y][behind->x] == arrow(direction)) {
            return Segment{*behind, direction};
        }
    }
    return std::nullopt;
}

Snake snake_from(const Picture& picture, const Grid& grid, Cell head) {
    Snake snake{.body = {Segment{head}}};
    while (const auto behind = segment_behind(picture, grid, snake.body.back().cell)) {
        snake.body.back().entered = behind->entered;
        snake.body.push_back(*behind);
    }
    snake.heading = snake.body.front().entered;
    return snake;
}

void draw_snake(Picture& picture, const Snake& snake, char head) {
    char mark = head;
    for (const auto& [cell, entered, faint] : snake.body) {
        char& drawn = picture[cell.y][cell.x];
        if (snake.alive || drawn == '.') {
            drawn = mark;
        }
        mark = arrow(entered);
    }
}

}  // namespace

State state_from(const Picture& picture, Edges edges) {
    State state{.phase = Phase::playing, .grid = grid_from(picture, edges)};
    state.rules = {.board = state.grid.size(), .edges = edges, .food = 0};
    state.open_cells = static_cast<int>(std::ranges::count_if(state.grid.tiles(), is_open));
    for (const Cell cell : state.grid.find_all(Tile::food)) {
        state.food.push_back({cell});
    }
    for (char seat = 'A'; const auto head = find_mark(picture, seat); ++seat) {
        state.snakes.push_back(snake_from(picture, state.grid, *head));
    }
    if (const auto fault = broken_invariant(state)) {
        throw std::invalid_argument("in the picture, " + *fault);
    }
    return state;
}

Picture picture_of(const State& state) {
    Picture picture(state.grid.size().height);
    for (int position = 0; const Tile tile : state.grid.tiles()) {
        picture[state.grid.cell_at(position++).y] += tile_marks[static_cast<std::size_t>(tile)];
    }
    for (int seat = 0; const Snake& snake : state.snakes) {
        draw_snake(picture, snake, static_cast<char>((snake.alive ? 'A' : 'a') + seat++));
    }
    return picture;
}

}  // namespace snake::test
