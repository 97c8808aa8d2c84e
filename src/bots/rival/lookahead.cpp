#include "bots/rival/lookahead.hpp"

#include <utility>

#include "bots/rival/flood.hpp"
#include "snake/contest.hpp"
#include "snake/queries.hpp"

namespace snake::bots::rival {
namespace {

/// A snake in a line of play.
struct Fighter {
    int seat = 0;
    CellIndex head = 0;
    Direction heading = Direction::right;
    int length = 0;
    bool may_reverse = false;
};

struct DuelPosition {
    Fighter self;
    Fighter foe;
    int step = 0;
};

constexpr Marks self_mark = 1;
constexpr Marks foe_mark = 2;
constexpr Marks bystander_mark = 4;
constexpr std::size_t sets_of_marks = 8;

/// The flood stops once it has this many cells. What lies further off is nobody's yet.
constexpr int horizon_cells = 300;

/// Grows from nothing, for a snake with room for itself and to spare, to near certain death.
int cost_of_confinement(const LivingSpace& room, int length) {
    constexpr int spare_cells = 4;
    constexpr int cost_of_a_wait = 500;
    constexpr int cost_of_a_trap = 5000;
    const int wanted = length + spare_cells;
    const int lack = std::max(wanted - room.cells(), 0);
    return lack * (room.has_way_out() ? cost_of_a_wait : cost_of_a_trap) / wanted;
}

/// Once the closing walls are in prospect, the middle of the board is worth most.
int worth_of_land(const OccupancyForecast& forecast, CellIndex spot) {
    constexpr int foresight = 400;
    return forecast[spot].shuts < foresight ? 1 + forecast.ring(spot) / 2 : 1;
}

/// Shares out the cells by who can get to each first, and says how well `self` comes out of it.
/// The bystanders are the heads of any further snakes.
int evaluate_territory(const OccupancyForecast& forecast, Flood& flood,
                       const DuelPosition& position, std::span<const CellIndex> bystanders) {
    std::array<FloodSource, max_seats> heads{
        {{position.self.head, self_mark}, {position.foe.head, foe_mark}}};
    std::size_t count = 2;
    for (const CellIndex head : bystanders) {
        heads[count++] = {head, bystander_mark};
    }

    // By marks, so a cell that two reach at once is in neither's room.
    std::array<LivingSpace, sets_of_marks> rooms;
    std::array<int, sets_of_marks> land{};
    const auto arrive = [&](const FloodedCell& reached) {
        rooms[reached.marks].add(forecast[reached.spot], reached.step);
        land[reached.marks] += worth_of_land(forecast, reached.spot);
        return true;
    };
    const auto held_up = [&rooms](Marks marks, int wait) { rooms[marks].note_door(wait); };
    flood.start(forecast, std::span(heads).first(count), position.step);
    bool goes_on = true;
    while (goes_on && flood.cells_reached() < horizon_cells) {
        goes_on = flood.advance(forecast, arrive, held_up);
    }

    const auto standing = [&](Marks marks, const Fighter& fighter) {
        const bool unbounded = (goes_on && rooms[marks].last_step() == flood.step()) ||
                               forecast[fighter.head].random_warp;
        return land[marks] - (unbounded ? 0 : cost_of_confinement(rooms[marks], fighter.length));
    };
    return standing(self_mark, position.self) - standing(foe_mark, position.foe);
}

struct SearchBudget {
    int work = 0;   ///< In cells flooded, for one snake and one step.
    int range = 0;  ///< A foe further off than this is no reason to look more than a step ahead.
};

constexpr SearchBudget effort_in_a_duel{.work = 12'000, .range = 8};
constexpr SearchBudget effort_in_a_crowd{.work = 6'000, .range = 4};
constexpr int deepest = 12;

/// Moves a fighter on the forecast for as long as the result lives.
[[nodiscard]] TrialHead try_move(OccupancyForecast& forecast, Fighter& fighter, Direction way,
                                 int step) {
    const CellIndex spot = forecast.next(fighter.head, way);
    const int leaves = step + fighter.length;
    fighter = {fighter.seat, spot, way, fighter.length + forecast[spot].growth};
    return {forecast, fighter.seat, spot, leaves};
}

/// Alpha-beta search over a duel. The moves are really made at once; here the foe sees ours first.
class Duel {
public:
    Duel(MoveAnalysis& analysis, int foe, int work)
        : forecast_(analysis.forecast()), flood_(analysis.flood()), work_left_(work) {
        for (const int other : analysis.others()) {
            if (other != foe) {
                bystanders_.push_back(analysis.head_of(other));
            }
        }
    }

    /// Once it is, the search's answers mean nothing.
    bool is_spent() const { return work_left_ < 0; }

    /// The worth of our going this way, after the foe's best answer.
    int worth_of_move(DuelPosition position, Direction way, int depth, int alpha, int beta) {
        const int step = ++position.step;
        const Marks answers = open_ways(position.foe, step);
        const TrialHead ours = try_move(forecast_, position.self, way, step);
        int worst = death_cost - step;
        for (const Direction answer : ahead_first(position.foe.heading)) {
            if (!includes(answers, answer) || worst <= alpha) {
                continue;
            }
            if (forecast_.meet(forecast_.next(position.foe.head, answer), position.self.head)) {
                // The further off, the less likely that the foe wants it too.
                worst = std::min(worst, -draw_cost / (step * step));
                continue;
            }
            DuelPosition after = position;
            const TrialHead theirs = try_move(forecast_, after.foe, answer, step);
            worst = std::min(worst, worth(after, depth - 1, alpha, std::min(beta, worst)));
        }
        return worst;
    }

private:
    static std::array<Direction, 4> ahead_first(Direction heading) {
        return {heading, clockwise(heading), anticlockwise(heading), opposite(heading)};
    }

    Marks open_ways(const Fighter& fighter, int step) const {
        Marks ways = 0;
        for (const Direction way : directions) {
            if ((way != opposite(fighter.heading) || fighter.may_reverse) &&
                forecast_.wait(forecast_.next(fighter.head, way), step) == 0) {
                ways |= mark_of(way);
            }
        }
        return ways;
    }

    int worth(const DuelPosition& position, int depth, int alpha, int beta) {
        constexpr int work_of_a_position = 10;
        work_left_ -= work_of_a_position;
        if (is_spent()) {
            return 0;
        }
        const bool out_of_sight =
            forecast_[position.self.head].random_warp || forecast_[position.foe.head].random_warp;
        const Marks ways = open_ways(position.self, position.step + 1);
        if (ways == 0 && !out_of_sight) {
            const bool foe_lives = open_ways(position.foe, position.step + 1) != 0;
            return position.step - (foe_lives ? death_cost : draw_cost);
        }
        if (depth == 0 || out_of_sight) {
            const int judged = evaluate_territory(forecast_, flood_, position, bystanders_);
            work_left_ -= flood_.cells_reached();
            return judged;
        }
        int best = -never;
        for (const Direction way : ahead_first(position.self.heading)) {
            if (includes(ways, way) && best < beta) {
                best = std::max(best,
                                worth_of_move(position, way, depth, std::max(alpha, best), beta));
            }
        }
        return best;
    }

    OccupancyForecast& forecast_;
    Flood& flood_;
    std::vector<CellIndex> bystanders_;
    int work_left_;
};

Fighter fighter_at(const MoveAnalysis& analysis, int seat) {
    const Snake& snake = analysis.state().snakes[seat];
    return {seat, analysis.head_of(seat), snake.heading, snake.length() + snake.growing,
            snake.gait == Gait::stopped};
}

}  // namespace

void look_ahead(MoveAnalysis& analysis, std::span<Candidate> options) {
    const State& state = analysis.state();
    const auto distance_to = [&](int other) {
        return distance(state.grid, analysis.self().head(), state.snakes[other].head());
    };
    const auto is_ally = [&](int other) { return are_allies(state, analysis.seat(), other); };
    const int foe = std::ranges::min(analysis.others(), {}, [&](int other) {
        return std::pair(is_ally(other), distance_to(other));
    });
    if (is_ally(foe)) {
        return;
    }
    const DuelPosition now{fighter_at(analysis, analysis.seat()), fighter_at(analysis, foe)};
    const SearchBudget effort =
        analysis.others().size() == 1 ? effort_in_a_duel : effort_in_a_crowd;
    const int depth_wanted = distance_to(foe) > effort.range ? 1 : deepest;

    Duel duel(analysis, foe, effort.work);
    const std::vector<Candidate> given(options.begin(), options.end());
    for (int depth = 1; depth <= depth_wanted; ++depth) {
        std::vector<Candidate> judged = given;
        int best = -never;
        for (Candidate& option : judged) {
            option.score += duel.worth_of_move(now, option.way, depth, best - option.score, never);
            best = std::max(best, option.score);
        }
        if (duel.is_spent()) {
            return;
        }
        std::ranges::copy(judged, options.begin());
    }
}

}  // namespace snake::bots::rival
