#include "match/tally.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "snake/contest.hpp"

namespace snake::match {

void Tally::add(const Setup& setup, const State& last, const StandInPoints& by_stand_ins) {
    const std::vector<formats::Player> players = formats::players_of(setup);
    std::vector<Row> played;
    for (int seat = 0; seat < setup.seats; ++seat) {
        const formats::Player& player = players[seat];
        const auto number = static_cast<int>(std::ranges::count(played, player, &Row::player)) + 1;
        Row& row = played.emplace_back(Row{player, number});
        const auto known = std::ranges::find_if(
            rows, [&](const Row& each) { return each.player == player && each.number == number; });
        if (known != rows.end()) {
            row = *known;
            rows.erase(known);
        }
        ++row.matches;
        row.wins += is_winner(last, seat) ? 1 : 0;
        row.points += last.snakes[seat].score;
        row.stand_in_points += by_stand_ins[seat];
    }
    rows.resize(std::min(rows.size(), most_rows - played.size()));
    rows.insert(rows.end(), played.begin(), played.end());
    std::ranges::stable_sort(rows, std::greater{},
                             [](const Row& row) { return std::pair(row.wins, row.points); });
}

}  // namespace snake::match
