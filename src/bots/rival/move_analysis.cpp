#include "bots/rival/move_analysis.hpp"

#include <utility>

#include "bots/rival/mode_forecast.hpp"
#include "snake/queries.hpp"
#include "snake/random.hpp"

namespace snake::bots::rival {
namespace {

constexpr Marks others_mark = 1U << directions.size();

bool can_go(const State& state, int seat, Direction way) {
    return next_heading(state, seat, way) == way;
}

/// Worth for distance. Every trip has some steps of overhead, or only nearness would count.
int appeal(int worth, int steps) {
    constexpr int scale = 1 << 20;
    constexpr int overhead = 4;
    return worth * scale / (steps + overhead);
}

}  // namespace

void MoveAnalysis::update(const State& state, int seat) {
    state_ = &state;
    seat_ = seat;
    others_.clear();
    for (int other = 0; other < std::ssize(state.snakes); ++other) {
        if (other != seat && state.snakes[other].alive) {
            others_.push_back(other);
        }
    }
    forecast_.update(state, seat);
    foresee_modes(forecast_, state, seat);
}

std::vector<Candidate> MoveAnalysis::options() const {
    const Direction ahead = self().heading;
    const Direction side = rolls({.one_in = 2}) ? clockwise(ahead) : anticlockwise(ahead);
    std::array ways{ahead, side, opposite(side), opposite(ahead)};
    if (rolls({.one_in = 16})) {
        std::swap(ways[0], ways[1]);
    }
    std::vector<Candidate> found;
    std::optional<Candidate> least_cut;
    for (const Direction way : ways) {
        const Destination to = destination(*state_, self(), way);
        if (!can_go(*state_, seat_, way) || !may_enter(to, way)) {
            continue;
        }
        const CellIndex spot = forecast_.spot(to.cell);
        const bool is_foreseen = forecast_.next(head_of(seat_), way) == spot;
        const Candidate option{way, spot, is_contested(spot),
                               to.passage == Passage::harmful || !is_foreseen};
        if (to.passage != Passage::harmful || to.tile != Tile::snake) {
            found.push_back(option);
        } else if (!least_cut || forecast_[spot].opens < forecast_[least_cut->spot].opens) {
            least_cut = option;
        }
    }
    if (found.empty() && least_cut) {
        found.push_back(*least_cut);
    }
    return found;
}

/// The rules say what it may enter now, and the forecast what rivals and walls will do.
bool MoveAnalysis::may_enter(const Destination& to, Direction way) const {
    if (to.passage != Passage::blocked) {
        return forecast_[forecast_.spot(to.cell)].shuts > 0;
    }
    const CellIndex spot = forecast_.next(head_of(seat_), way);
    const int owner = forecast_[spot].owner;
    return owner != seat_ && owner != nobody && forecast_.wait(spot, 1) == 0;
}

bool MoveAnalysis::is_contested(CellIndex spot) const {
    return std::ranges::any_of(others_, [&](int other) {
        return forecast_.meet(head_of(other), spot) ||
               std::ranges::any_of(directions, [&](Direction way) {
                   return forecast_.meet(forecast_.next(head_of(other), way), spot) &&
                          can_go(*state_, other, way);
               });
    });
}

Marks MoveAnalysis::ways_to_prize(std::span<const Candidate> options, Prizes prizes) {
    const Modes modes = modes_in_play(*state_);
    const Marks ways = search_for_prize(options, prizes, Paths::keeping_clear);
    return ways == 0 && (modes.has(Mode::crates) || modes.has(Mode::shields))
               ? search_for_prize(options, prizes, Paths::any)
               : ways;
}

Marks MoveAnalysis::search_for_prize(std::span<const Candidate> options, Prizes prizes,
                                     Paths paths) {
    Marks best_ways = 0;
    int best_appeal = 0;
    int prizes_left = forecast_.prizes();
    const auto arrive = [&](const FloodedCell& reached) {
        const CellForecast& place = forecast_[reached.spot];
        const auto ways = static_cast<Marks>(reached.marks & ~others_mark);
        const bool wanted = prizes == Prizes::certain ? ways == reached.marks : ways != 0;
        if (wanted && (place.worth > 0 || place.random_warp)) {
            // A random warp is better than no prize at all: it may be the only way to one.
            const int value = place.random_warp ? 1 : appeal(place.worth, reached.step);
            if (value > best_appeal) {
                best_appeal = value;
                best_ways = ways;
            }
        }
        prizes_left -= place.worth > 0 && reached.step > 1 ? 1 : 0;
        return !place.harmful && (!place.kept_clear || paths == Paths::any);
    };

    std::vector<FloodSource> sources;
    for (const Candidate& option : options) {
        if (!option.harmful && arrive({option.spot, 1, mark_of(option.way)})) {
            sources.push_back({option.spot, mark_of(option.way)});
        }
    }
    if (prizes != Prizes::all) {
        add_others(sources);
    }
    flood_.start(forecast_, sources, 1);
    while (prizes_left > 0 && appeal(forecast_.top_worth(), flood_.step() + 1) > best_appeal &&
           flood_.advance(forecast_, arrive, [](Marks, int) {})) {
    }
    return best_ways;
}

int MoveAnalysis::lack_of_room(const Candidate& option, int wanted, SpaceMeasure cells) {
    const CellForecast& place = forecast_[option.spot];
    if (place.random_warp) {
        return 0;
    }
    if (!place.food || !meals_change_bodies(state_->rules.modes)) {
        const TrialHead head(forecast_, seat_, option.spot, 1 + self().length() + self().growing);
        return wanted - room_ahead(option.spot, option.way, wanted, cells);
    }
    const Snake fed =
        after_a_meal(state_->rules.modes, self(), {state_->grid.cell_at(option.spot), option.way});
    const CellIndex head = forecast_.spot(fed.head());
    forecast_.lift(self(), seat_);
    forecast_.lay(fed, seat_, 1);
    const bool has_solid_neck = is_solid(state_->rules.modes, fed.body[1]);
    const int room = has_solid_neck ? room_from(head, wanted, cells)
                                    : room_ahead(head, fed.heading, wanted, cells);
    forecast_.lift(fed, seat_);
    forecast_.lay(self(), seat_, 0);
    return wanted - room;
}

/// Beyond a warp or a portal the cell behind is free, but a snake still cannot reverse.
int MoveAnalysis::room_ahead(CellIndex head, Direction heading, int wanted, SpaceMeasure cells) {
    CellForecast& behind = forecast_[forecast_.next(head, opposite(heading))];
    const int opens = std::exchange(behind.opens, std::max(behind.opens, after_a_reversal));
    const int room = room_from(head, wanted, cells);
    behind.opens = opens;
    return room;
}

/// Each cell where another head can be after one step.
void MoveAnalysis::add_others(std::vector<FloodSource>& sources) const {
    for (const int other : others_) {
        for (const Direction way : directions) {
            const CellIndex spot = forecast_.next(head_of(other), way);
            if (forecast_.wait(spot, 1) == 0) {
                sources.push_back({spot, others_mark});
            }
        }
    }
}

int MoveAnalysis::room_from(CellIndex head, int wanted, SpaceMeasure cells) {
    constexpr Marks own_mark = 1;
    std::vector<FloodSource> sources{{head, own_mark}};
    if (cells == SpaceMeasure::reached_first) {
        add_others(sources);
    }
    LivingSpace room;
    const bool is_mirrored = state_->rules.modes.has(Mode::mirror);
    const auto arrive = [&](const FloodedCell& reached) {
        // A snake cannot use both a cell and its image, where its twin will be.
        if (is_mirrored) {
            const CellIndex image = forecast_.image(reached.spot);
            const int step = flood_.step_at(image);
            if (step != 0 && std::pair(step, image) < std::pair(reached.step, reached.spot)) {
                return false;
            }
        }
        if (reached.marks == own_mark) {
            room.add(forecast_[reached.spot], reached.step);
        }
        return true;
    };
    const auto held_up = [&room](Marks marks, int wait) {
        if (marks == own_mark) {
            room.note_door(wait);
        }
    };
    flood_.start(forecast_, sources, 1);
    while (room.cells() < wanted && flood_.advance(forecast_, arrive, held_up) &&
           room.last_step() == flood_.step()) {
    }
    return std::clamp(room.cells(), room.has_way_out() ? wanted - 1 : 0, wanted);
}

bool MoveAnalysis::rolls(Odds odds) const {
    const auto spell = static_cast<std::uint64_t>(state_->steps / odds.steps);
    const CellIndex food = state_->food.empty() ? 0 : forecast_.spot(state_->food.front().cell);
    // Each has a stream of its own, so that one does not bring on another.
    const std::uint64_t stream = scramble(scramble(food) + odds.one_in) + odds.steps;
    return Random(spell * max_seats + seat_, stream).below(odds.one_in) == 0;
}

}  // namespace snake::bots::rival
