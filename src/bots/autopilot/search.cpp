#include "bots/autopilot/search.hpp"

#include <algorithm>
#include <functional>
#include <queue>
#include <utility>

#include "bots/autopilot/tuning.hpp"

namespace snake::bots::pilot {
namespace {

/// Dijkstra's search, in which a node opens once the tail will have left it.
class Search {
public:
    explicit Search(const Traffic& traffic) : traffic_(traffic), arrivals_(traffic.opens.size()) {}

    Route cheapest_route() {
        leave(traffic_.head, {traffic_.behind, traffic_.steps, 0});
        while (!frontier_.empty()) {
            const auto [cost, node] = frontier_.top();
            frontier_.pop();
            if (traffic_.has_food[node] != 0) {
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
        for (const Node node : traffic_.streets->exits[from]) {
            if (node == arrival.from || traffic_.opens[node] > step ||
                arrivals_[node].cost <= arrival.cost) {
                continue;
            }
            std::int64_t cost =
                arrival.cost + std::max(1, tuning::step - traffic_.contact(node, step));
            const int enclosure = traffic_.enclosure(from, node, step);
            if (enclosure > 0 && !passes(from, traffic_.streets->other_exit(from, node))) {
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
        Route route(arrivals_[node].step - traffic_.steps);
        for (std::size_t left = route.size(); left > 0; --left) {
            route[left - 1] = std::exchange(node, arrivals_[node].from);
        }
        return route;
    }

    const Traffic& traffic_;
    std::vector<Arrival> arrivals_;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> frontier_;
};

/// Food on a twin cell cannot be eaten by a head that is right behind its tail.
Traffic keeping_a_gap(Traffic traffic) {
    for (Node node = 0; node < traffic.streets->nowhere(); ++node) {
        if (traffic.opens[node] > 0 && traffic.has_food[node] == 0) {
            ++traffic.opens[node];
        }
    }
    return traffic;
}

}  // namespace

Route route_to_food(const Traffic& traffic) {
    Route route = Search(traffic).cheapest_route();
    if (route.empty()) {
        return Search(keeping_a_gap(traffic)).cheapest_route();
    }
    // A search cannot see what its own route encloses, so it is run again from where that happens.
    Traffic searched = traffic;
    Traffic ahead = traffic;
    for (int repairs = tuning::repairs; repairs > 0 && ahead.steps < std::ssize(route);) {
        const Node next = route[ahead.steps];
        const int step = ahead.steps + 1;
        if (ahead.enclosure(ahead.head, next, step) > searched.enclosure(ahead.head, next, step)) {
            --repairs;
            searched = ahead;
            if (const Route rest = Search(ahead).cheapest_route(); !rest.empty()) {
                route.resize(ahead.steps);
                route.insert(route.end(), rest.begin(), rest.end());
            }
        }
        ahead.advance(route[ahead.steps]);
    }
    return route;
}

}  // namespace snake::bots::pilot
