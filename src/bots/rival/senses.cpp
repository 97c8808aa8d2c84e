#include "bots/rival/senses.hpp"

#include <utility>

#include "bots/rival/room.hpp"
#include "snake/queries.hpp"
#include "snake/random.hpp"

namespace snake::bots::rival {
namespace {

constexpr Marks others_mark = 1U << directions.size();

bool can_go(const Snake& snake, Direction way) {
    return way == snake.heading || snake.can_turn(way);
}

/// Worth for distance. Every errand has some steps of overhead, or only nearness would count.
int appeal(int worth, int steps) {
    constexpr int scale = 1 << 20;
    constexpr int overhead = 4;
    return worth * scale / (steps + overhead);
}

}  // namespace

void Senses::look(const State& state, int seat) {
    state_ = &state;
    seat_ = seat;
    others_.clear();
    for (int other = 0; other < std::ssize(state.snakes); ++other) {
        if (other != seat && state.snakes[other].alive) {
            others_.push_back(other);
        }
    }
    chart_.survey(state, seat);
}

std::vector<Option> Senses::options() const {
    const auto is_contested = [this](Spot spot) {
        return std::ranges::any_of(others_, [&](int other) {
            const Snake& snake = state_->snakes[other];
            return spot == head_of(other) || std::ranges::any_of(directions, [&](Direction way) {
                       return can_go(snake, way) && chart_.next(head_of(other), way) == spot;
                   });
        });
    };
    const Direction ahead = self().heading;
    const Direction side = fancies({.one_in = 2}) ? clockwise(ahead) : anticlockwise(ahead);
    std::array ways{ahead, side, opposite(side), opposite(ahead)};
    if (fancies({.one_in = 16})) {
        std::swap(ways[0], ways[1]);
    }
    std::vector<Option> found;
    for (const Direction way : ways) {
        const Spot spot = chart_.next(head_of(seat_), way);
        const bool passes =
            self().has(ItemKind::pass) && chart_[spot].owner == seat_ && chart_[spot].shuts > 0;
        if (can_go(self(), way) && (passes || chart_.wait(spot, 1) == 0)) {
            found.push_back({way, spot, is_contested(spot)});
        }
    }
    return found;
}

Marks Senses::ways_to_prize(std::span<const Option> options, Prizes prizes) {
    Marks best_ways = 0;
    int best_appeal = 0;
    int prizes_left = chart_.prizes();
    const auto arrive = [&](const Arrival& arrival) {
        const Ground& ground = chart_[arrival.spot];
        const auto ways = static_cast<Marks>(arrival.marks & ~others_mark);
        const bool wanted = prizes == Prizes::certain ? ways == arrival.marks : ways != 0;
        if (wanted && (ground.worth > 0 || ground.gamble)) {
            // A random warp is better than no prize at all: it may be the only way to one.
            const int value = ground.gamble ? 1 : appeal(ground.worth, arrival.step);
            if (value > best_appeal) {
                best_appeal = value;
                best_ways = ways;
            }
        }
        prizes_left -= ground.worth > 0 && arrival.step > 1 ? 1 : 0;
        return !ground.poison;
    };

    std::vector<Source> sources;
    for (const Option& option : options) {
        if (arrive({option.spot, 1, mark_of(option.way)})) {
            sources.push_back({option.spot, mark_of(option.way)});
        }
    }
    if (prizes != Prizes::all) {
        add_others(sources);
    }
    flood_.start(chart_, sources, 1);
    while (prizes_left > 0 && appeal(chart_.top_worth(), flood_.step() + 1) > best_appeal &&
           flood_.advance(chart_, arrive, [](Marks, int) {})) {
    }
    return best_ways;
}

int Senses::lack_of_room(const Option& option, int wanted, Cells cells) {
    const Ground before = chart_[option.spot];
    if (before.gamble) {
        return 0;
    }
    int room = 0;
    if (before.food && state_->rules.modes.has(Mode::flip)) {
        Snake grown = self();
        grown.body.push_front({state_->grid.cell_at(option.spot), option.way});
        chart_.lay(turned_round(grown), seat_, 1);
        room = room_from(chart_.spot(grown.body.back().cell), wanted, cells);
        chart_.lay(self(), seat_, 0);
    } else {
        const int growth = before.food ? 1 : 0;
        chart_[option.spot].opens = 1 + self().length() + growth;
        chart_[option.spot].owner = nobody;
        chart_.delay(seat_, growth);
        // Beyond a warp or a portal the cell behind is free, but a snake still cannot reverse.
        Ground& behind = chart_[chart_.next(option.spot, opposite(option.way))];
        const int opens = std::exchange(behind.opens, std::max(behind.opens, 3));
        room = room_from(option.spot, wanted, cells);
        behind.opens = opens;
        chart_.delay(seat_, -growth);
    }
    chart_[option.spot] = before;
    return wanted - room;
}

/// Each cell where another head can be after one step.
void Senses::add_others(std::vector<Source>& sources) const {
    for (const int other : others_) {
        for (const Direction way : directions) {
            const Spot spot = chart_.next(head_of(other), way);
            if (chart_.wait(spot, 1) == 0) {
                sources.push_back({spot, others_mark});
            }
        }
    }
}

int Senses::room_from(Spot head, int wanted, Cells cells) {
    constexpr Marks own_mark = 1;
    std::vector<Source> sources{{head, own_mark}};
    if (cells == Cells::reached_first) {
        add_others(sources);
    }
    Room room;
    const auto arrive = [&](const Arrival& arrival) {
        if (arrival.marks == own_mark) {
            room.add(chart_[arrival.spot], arrival.step);
        }
        return true;
    };
    const auto held_up = [&room](Marks marks, int wait) {
        if (marks == own_mark) {
            room.note_door(wait);
        }
    };
    flood_.start(chart_, sources, 1);
    while (room.cells() < wanted && flood_.advance(chart_, arrive, held_up) &&
           room.last_step() == flood_.step()) {
    }
    return std::clamp(room.cells(), room.has_way_out() ? wanted - 1 : 0, wanted);
}

bool Senses::fancies(Whim whim) const {
    const auto spell = static_cast<std::uint64_t>(state_->steps / whim.steps);
    const Spot food = state_->food.empty() ? 0 : chart_.spot(state_->food.front().cell);
    // Each whim has a stream of its own, so that one does not bring on another.
    const std::uint64_t stream = scramble(scramble(food) + whim.one_in) + whim.steps;
    return Random(spell * max_seats + seat_, stream).below(whim.one_in) == 0;
}

}  // namespace snake::bots::rival
