#include "bots/autopilot/tour.hpp"

#include <utility>

#include "bots/autopilot/street_occupancy.hpp"

namespace snake::bots::pilot {

std::vector<Cell> comb(int width, int height) {
    std::vector<Cell> loop;
    const int last = height - 1;
    const bool is_odd = width % 2 == 1;
    if (is_odd) {
        for (int y = last - 1; y > 0; --y) {
            loop.push_back({1 - y % 2, y});
            loop.push_back({y % 2, y});
        }
        loop.push_back({1, 0});
    }
    for (int x = is_odd ? 2 : 0; x < width; ++x) {
        for (int y = 0; y < last; ++y) {
            loop.push_back({x, (width - x) % 2 == 1 ? y : last - 1 - y});
        }
    }
    for (int x = width - 1; x >= 0; --x) {
        loop.push_back({x, last});
    }
    return loop;
}

std::vector<Cell> transposed(std::vector<Cell> cells) {
    for (Cell& cell : cells) {
        std::swap(cell.x, cell.y);
    }
    return cells;
}

Tour::Tour(const Grid& grid, std::vector<Cell> loop, int turnings)
    : loop_(std::move(loop)), places_(grid.size().area()), turnings_(turnings) {
    for (int place = 0; place < size(); ++place) {
        places_[grid.index(loop_[place])] = place;
    }
    if (has_twins()) {
        places_[grid.index(corner_twin)] = places_[grid.index(inner_twin)];
    }
}

std::vector<Tour> Tour::all_over(const Grid& grid) {
    std::vector<Tour> tours;
    const auto add = [&](const std::vector<Cell>& loop, int turnings) {
        tours.push_back({grid, loop, turnings});
        tours.push_back({grid, std::vector(loop.rbegin(), loop.rend()), turnings});
    };
    const BoardSize size = grid.size();
    if (size.width % 2 == 0 || size.height % 2 == 1) {
        add(comb(size.width, size.height), size.width);
    }
    if (size.height % 2 == 0 || size.width % 2 == 1) {
        add(transposed(comb(size.height, size.width)), size.height);
    }
    return tours;
}

bool Tour::carries(const Grid& grid, const Snake& snake) const {
    int span = 0;
    for (int index = 1; index < snake.length() && span < size(); ++index) {
        span += lead(grid, snake.body[index].cell, snake.body[index - 1].cell);
    }
    const bool neck_is_next = snake.length() == 2 && span == size() - 1;
    return span < size() && !neck_is_next && way_to(grid, snake, after(grid, snake.head()));
}

}  // namespace snake::bots::pilot
