#include "bots/crew.hpp"

#include "core/versus/bouts.hpp"

namespace snake::bots {

Crew::Crew(std::span<const std::string> players) {
    for (int seat = 0; seat < std::ssize(players) && seat < max_seats; ++seat) {
        assign(seat, kind_names.parse(players[seat]));
    }
}

void Crew::assign(int seat, std::optional<Kind> kind) {
    bots_.at(seat) = kind ? make_bot(*kind) : nullptr;
}

Turns Crew::turns(const State& state) {
    Turns turns;
    if (is_between_bouts(state)) {
        return turns;
    }
    for (int seat = 0; seat < std::ssize(state.snakes); ++seat) {
        const Snake& snake = state.snakes[seat];
        if (bots_[seat] && snake.alive) {
            if (const Direction way = bots_[seat]->steer(state, seat); snake.can_turn(way)) {
                turns.by_seat[seat] = way;
            }
        }
    }
    return turns;
}

}  // namespace snake::bots
