// Tries to clear the small board in each mode: the evidence for the crowns in docs/tuning.md.

#include <algorithm>
#include <random>
#include <vector>

#include <fmt/format.h>

#include "bots/bot.hpp"
#include "career/squares.hpp"
#include "snake/queries.hpp"
#include "snake/step.hpp"

namespace snake::career {
namespace {

constexpr int seeds = 8;

State start_of(Square square, int seed) {
    State state =
        initial_state({.rules = rules_of(square), .seed = static_cast<std::uint64_t>(seed)});
    state.phase = Phase::playing;
    return state;
}

void go(State& state, Direction way) {
    Turns turns;
    turns.by_seat.front() = way;
    take_step(state, turns);
}

bool autopilot_clears(State state) {
    const auto autopilot = bots::make_autopilot();
    const int area = state.rules.board.area();
    while (state.phase == Phase::playing && state.steps < std::int64_t{area} * area) {
        go(state, autopilot->steer(state, 0));
    }
    return state.phase == Phase::won;
}

/// A loop over a board of even width: along the top row, and back up and down the columns.
Direction way_of_loop(Cell cell, BoardSize board) {
    if (cell.y == 0) {
        return cell.x == board.width - 1 ? Direction::down : Direction::right;
    }
    if (cell.x % 2 == 1) {
        return cell.y == board.height - 1 ? Direction::left : Direction::down;
    }
    return cell.y == 1 && cell.x > 0 ? Direction::left : Direction::up;
}

/// Plays as a person with rewind might: it keeps to the loop, lets `normal` steer where that is
/// barred or brings no food, and after a crash goes back and tries something else.
class Rewinder {
public:
    explicit Rewinder(const State& start) : state_(start), past_{start} {}

    bool clears() {
        constexpr int most_steps = 150'000;
        for (int steps = 0; steps < most_steps && state_.phase != Phase::won; ++steps) {
            if (state_.phase != Phase::playing || hunger() > std::int64_t{6} * patience) {
                rewind();
            }
            play_on();
        }
        return state_.phase == Phase::won;
    }

private:
    static constexpr int patience = 100;

    std::int64_t hunger() const { return state_.steps - ate_at_; }

    /// Further back, the more often it has failed to grow.
    void rewind() {
        failures_ = failures_ % 1200 + 1;
        const std::size_t back = 1 + random_() % (2 + failures_ / 6);
        past_.resize(past_.size() - std::min(back, past_.size() - 1));
        state_ = past_.back();
        ate_at_ = state_.steps;
        wild_steps_ = random_() % 8;
    }

    bool is_open(Direction way) const {
        const Snake& snake = state_.snakes.front();
        return way != opposite(snake.heading) &&
               destination(state_, snake, way).passage != Passage::blocked;
    }

    Direction choose() {
        if (wild_steps_ > 0) {
            --wild_steps_;
            if (const Direction way = directions.at(random_() % directions.size()); is_open(way)) {
                return way;
            }
        }
        const Direction way = way_of_loop(state_.snakes.front().head(), state_.rules.board);
        return is_open(way) && hunger() <= patience ? way : normal_->steer(state_, 0);
    }

    void play_on() {
        const int eaten = state_.foods_eaten;
        go(state_, choose());
        ate_at_ = state_.foods_eaten > eaten ? state_.steps : ate_at_;
        if (state_.phase == Phase::playing && state_.steps % 4 == 0) {
            past_.push_back(state_);
        }
        if (state_.snakes.front().length() > longest_) {
            longest_ = state_.snakes.front().length();
            failures_ = 0;
        }
    }

    State state_;
    std::vector<State> past_;
    std::unique_ptr<bots::Bot> normal_ = bots::make_bot(bots::BotKind::normal);
    std::mt19937 random_{static_cast<std::uint32_t>(state_.seed)};
    std::int64_t ate_at_ = 0;
    std::size_t failures_ = 0;
    std::size_t wild_steps_ = 0;
    int longest_ = 0;
};

std::string evidence_for(Square square) {
    for (int seed = 1; seed <= seeds; ++seed) {
        if (autopilot_clears(start_of(square, seed))) {
            return fmt::format("the autopilot, on seed {}", seed);
        }
    }
    for (int seed = 1; seed <= seeds; ++seed) {
        if (Rewinder(start_of(square, seed)).clears()) {
            return fmt::format("the search, on seed {}", seed);
        }
    }
    return "nothing";
}

}  // namespace
}  // namespace snake::career

int main() {
    using namespace snake;
    fmt::print("plain: cleared by {}\n", career::evidence_for({}));
    for (const Mode mode : all_modes) {
        fmt::print("{}: cleared by {}\n", formats::mode_names[mode], career::evidence_for({mode}));
    }
}
