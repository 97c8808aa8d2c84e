#include "bots/bot_seats.hpp"

#include "bots/limited_sight.hpp"
#include "snake/contest.hpp"

namespace snake::bots {

std::unique_ptr<Bot> make_bot(BotKind kind) {
    if (kind == BotKind::autopilot) {
        return make_autopilot();
    }
    return with_limited_sight(make_rival(kind == BotKind::program ? BotKind::normal : kind));
}

BotSeats::BotSeats(const Setup& setup, const ProgramBots& programs) {
    std::size_t seat = 0;
    std::size_t program_seats = 0;
    for (const formats::Player& player : formats::players_of(setup)) {
        std::unique_ptr<Bot>& bot = bots_.at(seat++);
        const auto* kind = std::get_if<BotKind>(&player);
        if (kind != nullptr && *kind == BotKind::program && programs) {
            bot = programs(program_seats++);
            has_programs_ = has_programs_ || bot;
        }
        if (kind != nullptr && !bot) {
            bot = make_bot(*kind);
        }
    }
}

void BotSeats::show(const State& state) {
    for (int seat = 0; has_programs_ && seat < std::ssize(state.snakes); ++seat) {
        if (bots_[seat]) {
            bots_[seat]->show(state, seat);
        }
    }
}

void BotSeats::assign(int seat, std::optional<BotKind> kind) {
    bots_.at(seat) = kind ? make_bot(*kind) : nullptr;
}

Turns BotSeats::turns(const State& state) {
    show(state);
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
