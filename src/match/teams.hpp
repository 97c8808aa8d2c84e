#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "snake/rules.hpp"

namespace snake::match {

/// How many teams a match has if `wanted` are asked for: 0, or from 2 up.
constexpr int team_count(Versus versus, int wanted) {
    return versus == Versus::co_op || wanted < 2 ? 0 : wanted;
}

constexpr int most_seats(Versus versus) {
    return versus == Versus::co_op ? max_co_op_seats : max_seats;
}

/// The team of whoever stands at `place`, from 0, when `count` teams are dealt round. 0 for none.
constexpr int team_in_turn(int place, int count) {
    return count == 0 ? 0 : place % count + 1;
}

/// Whether there are teams, and everybody is in the same.
inline bool is_one_team(std::span<const int> teams) {
    return !teams.empty() && teams.front() != 0 &&
           std::ranges::count(teams, teams.front()) == std::ssize(teams);
}

/// From 1 to `count`. Of equals, the first.
inline int smallest_team(std::span<const int> teams, int count) {
    int smallest = 1;
    for (int team = 2; team <= count; ++team) {
        if (std::ranges::count(teams, team) < std::ranges::count(teams, smallest)) {
            smallest = team;
        }
    }
    return smallest;
}

/// The same sizes of team, however they were seated: the largest is team 1 and sits first.
inline std::vector<int> by_size(std::span<const int> teams) {
    std::array<std::ptrdiff_t, max_teams> sizes{};
    for (int team = 1; auto& size : sizes) {
        size = std::ranges::count(teams, team++);
    }
    std::ranges::sort(sizes, std::greater{});
    std::vector<int> sorted;
    for (int team = 1; const auto size : sizes) {
        sorted.insert(sorted.end(), size, team++);
    }
    return sorted;
}

/// Puts each seat that is in none of `count` teams into the smallest. Empty if there are no teams.
inline std::vector<int> dealt_into_teams(std::vector<int> teams, int count) {
    if (count == 0) {
        return {};
    }
    for (int& team : teams) {
        if (team < 1 || team > count) {
            team = smallest_team(teams, count);
        }
    }
    return teams;
}

}  // namespace snake::match
