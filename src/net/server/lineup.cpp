#include "net/server/lineup.hpp"

#include <algorithm>

#include "match/food.hpp"

namespace snake::net {
namespace {

bool can_be_played(const Setup& setup) {
    try {
        initial_state(setup);
        return true;
    } catch (const SetupError&) {
        return false;
    }
}

}  // namespace

Plan checked(Plan plan) {
    plan.setup.seats = 2;
    plan.setup.players.clear();
    plan.bots.resize(std::min<std::size_t>(plan.bots.size(), max_seats));
    initial_state(plan.setup);
    return plan;
}

std::optional<Setup> line_up(const Plan& plan, const std::vector<std::string>& names,
                             std::uint64_t seed, bool fixed_food) {
    Setup setup = plan.setup;
    setup.seed = plan.fixed_seed ? setup.seed : seed;
    setup.players.clear();
    for (const std::string& name : names) {
        setup.players.push_back(person_prefix + name);
    }
    for (const formats::BotKind kind : plan.bots) {
        setup.players.emplace_back(formats::bot_names[kind]);
    }
    for (; setup.players.size() >= std::max<std::size_t>(names.size(), 2);
         setup.players.pop_back()) {
        setup.seats = static_cast<int>(setup.players.size());
        // A fixed seed must give the round that the same flags give in `simulate`.
        if (!fixed_food && !plan.fixed_seed) {
            setup.rules.food = food_for(setup.seats, plan.setup.rules.food);
        }
        if (can_be_played(setup)) {
            return setup;
        }
    }
    return std::nullopt;
}

}  // namespace snake::net
