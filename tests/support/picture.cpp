#include "support/picture.hpp"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <string_view>
#include <utility>

#include "support/invariants.hpp"

namespace snake::test {
namespace {

constexpr std::string_view arrows = "^>v<";          // Indexed by `Direction`.
constexpr std::string_view tile_marks = ".*?#~O!@";  // Indexed by `Tile`.

constexpr std::array<std::pair<char, PieceKind>, 14> piece_marks{{
    {'L', piece_kinds::lock},
    {'K', piece_kinds::key},
    {'X', piece_kinds::crate},
    {'x', piece_kinds::goal},
    {'M', piece_kinds::mine},
    {'=', piece_kinds::bridge},
    {'S', piece_kinds::stone},
    {'s', piece_kinds::clay},
    {'W', piece_kinds::hedge},
    {'w', piece_kinds::sprout},
    {'o', piece_kinds::faint_food},
    {'%', piece_kinds::scrap},
    {'T', piece_kinds::hunter},
    {'t', piece_kinds::fed_hunter},
}};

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

void lay_pieces(State& state, const Picture& picture) {
    for (int position = 0; position < state.grid.size().area(); ++position) {
        const Cell cell = state.grid.cell_at(position);
        for (const auto& [mark, kind] : piece_marks) {
            if (picture[cell.y][cell.x] != mark) {
                continue;
            }
            state.grid[cell] = kind.tile;
            Piece& piece = state.pieces.emplace_back(Piece{kind, cell});
            if (mark == 'L' || mark == 'K') {
                piece.value = 1;
                piece.link = find_mark(picture, mark == 'L' ? 'K' : 'L');
            }
        }
    }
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
    for (const auto& [cell, entered] : snake.body) {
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
    lay_pieces(state, picture);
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
    for (const Piece& piece : state.pieces) {
        for (const auto& [mark, kind] : piece_marks) {
            if (piece.kind == kind && state.grid[piece.cell] == kind.tile) {
                picture[piece.cell.y][piece.cell.x] = mark;
            }
        }
    }
    for (int seat = 0; const Snake& snake : state.snakes) {
        draw_snake(picture, snake, static_cast<char>((snake.alive ? 'A' : 'a') + seat++));
    }
    return picture;
}

}  // namespace snake::test
