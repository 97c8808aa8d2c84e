#include "bots/autopilot/polish.hpp"

#include <algorithm>
#include <cstdint>
#include <unordered_set>

#include "bots/autopilot/tuning.hpp"

namespace snake::bots::pilot {
namespace {

class Polisher {
public:
    Polisher(const Traffic& traffic, Dice& dice)
        : now_(traffic),
          later_(traffic),
          dice_(dice),
          step_at_(traffic.opens.size()),
          queue_(traffic.opens.size() + 2) {}

    Route polish(const Route& first) {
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
        if (const std::int64_t cost = *own + outlook(route); cost < cost_) {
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
        const int kept = static_cast<int>(dice_() % route_.size());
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
        const auto coins = dice_();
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
    std::int64_t outlook(const Route& route) {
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

    const Traffic& now_;
    Traffic later_;
    Dice& dice_;
    Route route_;
    std::vector<int> step_at_;  ///< By node, the step in which `route_` enters it, or 0.
    std::int64_t cost_ = std::numeric_limits<std::int64_t>::max();
    std::unordered_set<std::uint64_t> considered_;
    Route detour_;
    Route trial_;
    std::vector<Node> queue_;
};

}  // namespace

Route polished(const Traffic& traffic, const Route& route, Dice& dice) {
    return Polisher(traffic, dice).polish(route);
}

}  // namespace snake::bots::pilot
