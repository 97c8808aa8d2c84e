#include "editor/reachability.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "snake/rules.hpp"

namespace snake::editor {
namespace {

using Links = std::vector<std::vector<int>>;

/// Every node, in the order in which a depth-first search is done with it.
std::vector<int> in_finishing_order(Links links) {
    std::vector<int> order;
    std::vector<bool> seen(links.size());
    std::vector<int> path;
    const auto visit = [&](int node) {
        if (!seen[node]) {
            seen[node] = true;
            path.push_back(node);
        }
    };
    for (int root = 0; root < std::ssize(links); ++root) {
        for (visit(root); !path.empty();) {
            std::vector<int>& onward = links[path.back()];
            if (onward.empty()) {
                order.push_back(path.back());
                path.pop_back();
            } else {
                visit(onward.back());
                onward.pop_back();
            }
        }
    }
    return order;
}

/// Gives the same number to nodes that can each be reached from the other, by Kosaraju's algorithm.
std::vector<int> strong_components(const Links& links) {
    Links backwards(links.size());
    for (int node = 0; node < std::ssize(links); ++node) {
        for (const int next : links[node]) {
            backwards[next].push_back(node);
        }
    }
    std::vector<int> roots = in_finishing_order(links);
    std::ranges::reverse(roots);
    std::vector<int> component(links.size(), -1);
    for (const int root : roots) {
        for (std::vector<int> frontier{root}; !frontier.empty();) {
            const int node = frontier.back();
            frontier.pop_back();
            if (component[node] < 0) {
                component[node] = root;
                frontier.insert(frontier.end(), backwards[node].begin(), backwards[node].end());
            }
        }
    }
    return component;
}

/// The cells that walls alone do not part from the heads. A random warp may lead to any of them.
std::vector<Cell> open_cells(Grid grid, std::span<const Cell> heads) {
    std::vector<Cell> found(heads.begin(), heads.end());
    for (std::size_t next = 0; next < found.size(); ++next) {
        for (const Direction way : directions) {
            if (const auto cell = grid.destination(found[next], way);
                cell && grid[*cell] == Tile::free) {
                grid[*cell] = Tile::snake;
                found.push_back(*cell);
            }
        }
    }
    return found;
}

}  // namespace

Reachability::Reachability(Grid grid, std::span<const Placed> placed, std::span<const Cell> heads)
    : grid_(std::move(grid)), furniture_(grid_.size().area()), reached_(grid_.size().area()) {
    for (const Placed& thing : placed) {
        Furniture& here = furniture_[grid_.index(thing.cell)];
        switch (thing.kind) {
            case Placed::Kind::arrow: here.arrow = thing.direction; break;
            case Placed::Kind::bridge: here.bridge = true; break;
            case Placed::Kind::key: here.key = static_cast<std::uint8_t>(thing.number); break;
            case Placed::Kind::door: here.door = static_cast<std::uint8_t>(thing.number); break;
            default: break;
        }
    }
    // A key opens doors that the search has already turned back at, so it begins again.
    for (decltype(unlocked_) tried{}; tried != unlocked_;) {
        tried = unlocked_;
        reached_.assign(reached_.size(), false);
        spread_from({heads.begin(), heads.end()});
        if (std::ranges::any_of(grid_.warps(),
                                [this](const Warp& warp) { return reaches(warp.entry); })) {
            std::vector<Cell> anywhere = open_cells(grid_, heads);
            std::erase_if(anywhere, [this](Cell cell) {
                return is_bridge(cell) || furniture_[grid_.index(cell)].door > 0;
            });
            spread_from(std::move(anywhere));
        }
    }
}

bool Reachability::is_bridge(Cell cell) const {
    return furniture_[grid_.index(cell)].bridge;
}

std::optional<Cell> Reachability::step(Cell from, Direction way) const {
    if (furniture_[grid_.index(from)].arrow.value_or(way) != way) {
        return std::nullopt;
    }
    std::optional<Cell> to = grid_.destination(from, way);
    for (int left = max_board_side; to && is_bridge(*to); --left) {
        to = left > 0 ? grid_.destination(*to, way) : std::nullopt;
    }
    if (!to || grid_[*to] == Tile::wall) {
        return std::nullopt;
    }
    const Furniture& there = furniture_[grid_.index(*to)];
    return there.arrow != opposite(way) && unlocked_.at(there.door) ? to : std::nullopt;
}

void Reachability::spread_from(std::vector<Cell> frontier) {
    for (const Cell cell : frontier) {
        reached_[grid_.index(cell)] = true;
    }
    while (!frontier.empty()) {
        const Cell cell = frontier.back();
        frontier.pop_back();
        if (grid_[cell] == Tile::warp) {
            continue;
        }
        unlocked_.at(furniture_[grid_.index(cell)].key) = true;
        for (const Direction way : directions) {
            if (const auto next = step(cell, way); next && !reached_[grid_.index(*next)]) {
                reached_[grid_.index(*next)] = true;
                frontier.push_back(*next);
            }
        }
    }
}

Links Reachability::links() const {
    const int anywhere = grid_.size().area();
    Links all(reached_.size() + 1);
    for (int index = 0; index < anywhere; ++index) {
        const Cell cell = grid_.cell_at(index);
        if (!reached_[index] || grid_[cell] == Tile::warp) {
            continue;
        }
        all.back().push_back(index);
        for (const Direction way : directions) {
            if (const auto next = step(cell, way)) {
                all[index].push_back(grid_[*next] == Tile::warp ? anywhere : grid_.index(*next));
            }
        }
    }
    return all;
}

Reachability::Departures Reachability::departures() const {
    std::vector<Warp> one_way(grid_.warps().begin(), grid_.warps().end());
    std::erase_if(one_way, [this](const Warp& warp) {
        return !warp.exit || grid_[*warp.exit] == Tile::warp;
    });
    Departures found{.rooms = std::vector<bool>(reached_.size())};
    if (one_way.empty()) {
        return found;
    }
    const std::vector<int> room_of = strong_components(links());
    std::set<int> left_behind;
    for (const Warp& warp : one_way) {
        for (const Direction way : directions) {
            const auto from = grid_.neighbour(warp.entry, opposite(way));
            const bool is_way_in =
                from && reached_[grid_.index(*from)] && grid_[*from] != Tile::warp;
            const auto to = is_way_in ? step(*from, way) : std::nullopt;
            if (from && to && room_of[grid_.index(*from)] != room_of[grid_.index(*to)]) {
                left_behind.insert(room_of[grid_.index(*from)]);
                found.warps.push_back(warp.entry);
            }
        }
    }
    found.warps.erase(std::ranges::unique(found.warps).begin(), found.warps.end());
    for (std::size_t index = 0; index < found.rooms.size(); ++index) {
        found.rooms[index] = left_behind.contains(room_of[index]);
    }
    return found;
}

}  // namespace snake::editor
