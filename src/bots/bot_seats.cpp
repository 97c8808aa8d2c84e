#include "bots/bot_seats.hpp"

#include "bots/limited_sight.hpp"
#include "snake/contest.hpp"

namespace snake::bots {

std::unique_ptr<Bot> make_bot(BotKind kind) {
    return kind == BotKind::autopilot ? make_autopilot() : with_limited_sight(make_rival(kind));
}

BotSeats::BotSeats(const Setup& setup) {
    for (int seat = 0; const formats::Player& player : formats::players_of(setup)) {
        const auto* kind = std::get_if<BotKind>(&player);
        assign(seat++, kind != nullptr ? std::optional(*kind) : std::nullopt);
    }
}

void BotSeats::assign(int seat, std::optional<BotKind> kind) {
    bots_.at(seat) = kind ? make_bot(*kind) : nullptr;
}

Turns BotSeats::turns(const State& state) {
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
