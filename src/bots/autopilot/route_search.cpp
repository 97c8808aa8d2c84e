#include "bots/autopilot/route_search.hpp"

#include <algorithm>
#include <cstdint>
#include <functional>
#include <queue>
#include <unordered_set>
#include <utility>

namespace snake::bots::pilot {
namespace {

/// Dijkstra's search, in which a node opens once the tail will have left it.
class RouteSearch {
public:
    explicit RouteSearch(const StreetOccupancy& occupancy)
        : occupancy_(occupancy), arrivals_(occupancy.opens.size()) {}

    Route cheapest_route() {
        leave(occupancy_.head, {occupancy_.behind, occupancy_.steps, 0});
        while (!frontier_.empty()) {
            const auto [cost, node] = frontier_.top();
            frontier_.pop();
            if (occupancy_.has_food[node] != 0) {
                return route_to(node);
            }
            if (cost == arrivals_[node].cost) {
                leave(node, arrivals_[node]);
            }
        }
        return {};
    }

private:
    struct Arrival {
        Node from = 0;
        int step = 0;
        std::int64_t cost = std::numeric_limits<std::int64_t>::max();
    };
    using Entry = std::pair<std::int64_t, Node>;

    void leave(Node from, Arrival arrival) {
        const int step = arrival.step + 1;
        for (const Node node : occupancy_.streets->exits[from]) {
            if (node == arrival.from || occupancy_.opens[node] > step ||
                arrivals_[node].cost <= arrival.cost) {
                continue;
            }
            std::int64_t cost =
                arrival.cost + std::max(1, tuning::step - occupancy_.contact(node, step));
            const int enclosure = occupancy_.enclosure(from, node, step);
            if (enclosure > 0 && !passes(from, occupancy_.streets->other_exit(from, node))) {
                cost += enclosure;
            }
            if (cost < arrivals_[node].cost) {
                arrivals_[node] = {from, step, cost};
                frontier_.emplace(cost, node);
            }
        }
    }

    /// Whether the route to `end` goes through `node`.
    bool passes(Node end, Node node) const {
        const int step = arrivals_[node].step;
        while (step > 0 && arrivals_[end].step > step) {
            end = arrivals_[end].from;
        }
        return end == node;
    }

    Route route_to(Node node) const {
        Route route(arrivals_[node].step - occupancy_.steps);
        for (std::size_t left = route.size(); left > 0; --left) {
            route[left - 1] = std::exchange(node, arrivals_[node].from);
        }
        return route;
    }

    const StreetOccupancy& occupancy_;
    std::vector<Arrival> arrivals_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier_;
};

/// Food on a twin cell cannot be eaten by a head that is right behind its tail.
StreetOccupancy keeping_a_gap(StreetOccupancy occupancy) {
    for (Node node = 0; node < occupancy.streets->nowhere(); ++node) {
        if (occupancy.opens[node] > 0 && occupancy.has_food[node] == 0) {
            ++occupancy.opens[node];
        }
    }
    return occupancy;
}

class DetourSearch {
public:
    DetourSearch(const StreetOccupancy& occupancy, RandomEngine& random)
        : now_(occupancy),
          later_(occupancy),
          random_(random),
          step_at_(occupancy.opens.size()),
          queue_(occupancy.opens.size() + 2) {}

    Route improve(const Route& first) {
        adopt(first);
        consider(first);
        const int nodes = now_.streets->nowhere();
        const int effort = std::min({nodes, tuning::full_effort_nodes, tuning::most_work / nodes});
        for (int left = tuning::detours * effort / tuning::full_effort_nodes; left > 0; --left) {
            if (draw_detour()) {
                consider(trial_);
            }
        }
        return route_;
    }

private:
    void consider(const Route& route) {
        std::uint64_t digest = 0;
        for (const Node node : route) {
            digest = digest * 1'000'003 + node + 1;
        }
        if (!considered_.insert(digest).second) {
            return;
        }
        const auto own = lay(route);
        if (!own) {
            return;
        }
        if (const std::int64_t cost = *own + cost_of_next_food(route); cost < cost_) {
            cost_ = cost;
            adopt(route);
        }
    }

    void adopt(const Route& route) {
        for (const Node node : route_) {
            step_at_[node] = 0;
        }
        route_ = route;
        int step = 0;
        for (const Node node : route_) {
            step_at_[node] = ++step;
        }
    }

    /// Makes `trial_` of the route by turning off it somewhere and wandering until it is met again.
    bool draw_detour() {
        const int kept = static_cast<int>(random_() % route_.size());
        Node node =
            now_.streets->other_exit(kept == 0 ? now_.head : route_[kept - 1], route_[kept]);
        const auto is_clear = [&](Node next) {
            return now_.opens[next] <= kept + std::ssize(detour_) + 1 &&
                   (step_at_[next] == 0 || step_at_[next] > kept) &&
                   std::ranges::find(detour_, next) == detour_.end();
        };
        detour_.clear();
        if (!is_clear(node)) {
            return false;
        }
        const auto coins = random_();
        while (step_at_[node] == 0) {
            if (std::ssize(detour_) == tuning::longest_detour) {
                return false;
            }
            detour_.push_back(node);
            const auto& exits = now_.streets->exits[node];
            const auto coin = (coins >> (detour_.size() % 30)) & 1U;
            node = exits[coin];
            if (!is_clear(node)) {
                node = exits[1 - coin];
                if (!is_clear(node)) {
                    return false;
                }
            }
        }
        trial_.assign(route_.begin(), route_.begin() + kept);
        trial_.insert(trial_.end(), detour_.begin(), detour_.end());
        trial_.insert(trial_.end(), route_.begin() + step_at_[node] - 1, route_.end());
        return true;
    }

    /// Lays a route on `later_`, and returns its own cost, or nothing if the body is in its way.
    std::optional<std::int64_t> lay(const Route& route) {
        later_ = now_;
        std::int64_t cost = 0;
        for (const Node node : route) {
            const int step = later_.steps + 1;
            if (later_.opens[node] > step) {
                return std::nullopt;
            }
            // Every segment touches the one before it, which earns nothing.
            cost += tuning::step + tuning::body_contact - later_.contact(node, step);
            cost += later_.enclosure(later_.head, node, step) / tuning::enclosure_discount;
            later_.advance(node);
        }
        return cost;
    }

    /// The cost of the mean distance from the end of the route just laid to the cells then free.
    std::int64_t cost_of_next_food(const Route& route) {
        std::vector<int>& opens = later_.opens;
        const int meal = static_cast<int>(route.size()) - 1;
        const int free = now_.streets->nowhere() - now_.length - 1 - (now_.streets->twins ? 1 : 0);
        std::int64_t distances = 0;
        int found = 0;
        queue_[0] = route.back();
        for (int distance = 1, first = 0, end = 1; found < free && first < end; ++distance) {
            distances += free - found;
            for (const int last = end; first < last; ++first) {
                for (const Node node : now_.streets->exits[queue_[first]]) {
                    // Free of branches, since the autopilot spends most of its time here.
                    const int opening = opens[node];
                    const int enters = static_cast<int>(opening <= meal + distance);
                    queue_[end] = node;
                    end += enters;
                    found += static_cast<int>(opening <= meal);
                    opens[node] = opening | (never * enters);
                }
            }
        }
        return distances * tuning::next_step / std::max(free, 1);
    }

    const StreetOccupancy& now_;
    StreetOccupancy later_;
    RandomEngine& random_;
    Route route_;
    std::vector<int> step_at_;  ///< By node, the step in which `route_` enters it, or 0.
    std::int64_t cost_ = std::numeric_limits<std::int64_t>::max();
    std::unordered_set<std::uint64_t> considered_;
    Route detour_;
    Route trial_;
    std::vector<Node> queue_;
};

}  // namespace

Route route_to_food(const StreetOccupancy& occupancy) {
    Route route = RouteSearch(occupancy).cheapest_route();
    if (route.empty()) {
        return RouteSearch(keeping_a_gap(occupancy)).cheapest_route();
    }
    // A search cannot see what its own route encloses, so it is run again from where that happens.
    StreetOccupancy searched = occupancy;
    StreetOccupancy ahead = occupancy;
    for (int repairs = tuning::repairs; repairs > 0 && ahead.steps < std::ssize(route);) {
        const Node next = route[ahead.steps];
        const int step = ahead.steps + 1;
        if (ahead.enclosure(ahead.head, next, step) > searched.enclosure(ahead.head, next, step)) {
            --repairs;
            searched = ahead;
            if (const Route rest = RouteSearch(ahead).cheapest_route(); !rest.empty()) {
                route.resize(ahead.steps);
                route.insert(route.end(), rest.begin(), rest.end());
            }
        }
        ahead.advance(route[ahead.steps]);
    }
    return route;
}

Route with_best_detours(const StreetOccupancy& occupancy, const Route& route,
                        RandomEngine& random) {
    return DetourSearch(occupancy, random).improve(route);
}

}  // namespace snake::bots::pilot
