#include "bots/rival/links.hpp"

namespace snake::bots::rival {

Links::Links(const Grid& grid) {
    const int area = grid.size().area();
    links_.assign(area + 1, {area, area, area, area});
    for (CellIndex from = 0; from < area; ++from) {
        const Cell cell = grid.cell_at(from);
        for (const Direction way : directions) {
            const auto target = grid.destination(cell, way);
            if (target && grid[cell] != Tile::warp) {
                links_[from][slot(way)] = grid.index(*target);
            }
        }
    }
}

void Links::divert(CellIndex spot, Direction way, CellIndex to) {
    sign_at(spot).sends_to[slot(way)] = to;
}

void Links::bar_entry(CellIndex spot, Direction way) {
    sign_at(spot).no_entry[slot(way)] = true;
}

void Links::bar_exit(CellIndex spot, Direction way) {
    sign_at(spot).no_exit[slot(way)] = true;
}

void Links::follow_signs() {
    const auto beyond = static_cast<CellIndex>(links_.size() - 1);
    for (std::size_t from = 0; from < signs_.size(); ++from) {
        for (std::size_t way = 0; way < directions.size(); ++way) {
            const CellIndex to = signs_[plain_links_[from][way]].sends_to[way];
            links_[from][way] = signs_[from].no_exit[way] || signs_[to].no_entry[way] ? beyond : to;
        }
    }
}

void Links::clear_signs() {
    if (!signs_.empty()) {
        signs_.clear();
        links_.swap(plain_links_);
    }
}

Links::Sign& Links::sign_at(CellIndex spot) {
    if (signs_.empty()) {
        plain_links_ = links_;
        signs_.resize(links_.size());
        for (CellIndex each = 0; each < std::ssize(signs_); ++each) {
            signs_[each].sends_to.fill(each);
        }
    }
    return signs_[spot];
}

}  // namespace snake::bots::rival
