#include "bots/rival/lookahead.hpp"

#include "bots/rival/territory.hpp"
#include "snake/queries.hpp"

namespace snake::bots::rival {
namespace {

struct Effort {
    int work = 0;   ///< In cells flooded, for one snake and one step.
    int range = 0;  ///< A foe further off than this is no reason to look more than a step ahead.
};

constexpr Effort effort_in_a_duel{.work = 12'000, .range = 8};
constexpr Effort effort_in_a_crowd{.work = 6'000, .range = 4};
constexpr int deepest = 12;

/// Moves a fighter on the chart for as long as it lives.
class TrialMove {
public:
    TrialMove(Chart& chart, Fighter& fighter, Direction way, int step)
        : chart_(chart),
          seat_(fighter.seat),
          spot_(chart.next(fighter.head, way)),
          before_(chart[spot_]) {
        Ground& ground = chart[spot_];
        fighter = {seat_, spot_, way, fighter.length + growth()};
        ground.opens = step + fighter.length;
        ground.owner = nobody;
        ground.food = false;
        chart.delay(seat_, growth());
    }

    ~TrialMove() {
        chart_.delay(seat_, -growth());
        chart_[spot_] = before_;
    }

    TrialMove(const TrialMove&) = delete;
    TrialMove& operator=(const TrialMove&) = delete;

private:
    int growth() const { return before_.food ? 1 : 0; }

    Chart& chart_;
    int seat_;
    Spot spot_;
    Ground before_;
};

/// Alpha-beta search over a duel. The moves are really made at once; here the foe sees ours first.
class Duel {
public:
    Duel(Senses& senses, int foe, int work)
        : chart_(senses.chart()), flood_(senses.flood()), work_left_(work) {
        for (const int other : senses.others()) {
            if (other != foe) {
                bystanders_.push_back(senses.head_of(other));
            }
        }
    }

    /// Once it is, the search's answers mean nothing.
    bool is_spent() const { return work_left_ < 0; }

    /// The worth of our going this way, after the foe's best answer.
    int worth_of_move(Position position, Direction way, int depth, int floor, int ceiling) {
        const int step = ++position.step;
        const Marks answers = open_ways(position.foe, step);
        const TrialMove ours(chart_, position.self, way, step);
        int worst = death_cost - step;
        for (const Direction answer : ahead_first(position.foe.heading)) {
            if (!includes(answers, answer) || worst <= floor) {
                continue;
            }
            if (chart_.next(position.foe.head, answer) == position.self.head) {
                // The further off, the less likely that the foe wants it too.
                worst = std::min(worst, -draw_cost / (step * step));
                continue;
            }
            Position after = position;
            const TrialMove theirs(chart_, after.foe, answer, step);
            worst = std::min(worst, worth(after, depth - 1, floor, std::min(ceiling, worst)));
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
                chart_.wait(chart_.next(fighter.head, way), step) == 0) {
                ways |= mark_of(way);
            }
        }
        return ways;
    }

    int worth(const Position& position, int depth, int floor, int ceiling) {
        constexpr int work_of_a_position = 10;
        work_left_ -= work_of_a_position;
        if (is_spent()) {
            return 0;
        }
        const bool out_of_sight =
            chart_[position.self.head].gamble || chart_[position.foe.head].gamble;
        const Marks ways = open_ways(position.self, position.step + 1);
        if (ways == 0 && !out_of_sight) {
            const bool foe_lives = open_ways(position.foe, position.step + 1) != 0;
            return position.step - (foe_lives ? death_cost : draw_cost);
        }
        if (depth == 0 || out_of_sight) {
            const int judged = judge_territory(chart_, flood_, position, bystanders_);
            work_left_ -= flood_.cells_reached();
            return judged;
        }
        int best = -never;
        for (const Direction way : ahead_first(position.self.heading)) {
            if (includes(ways, way) && best < ceiling) {
                best = std::max(
                    best, worth_of_move(position, way, depth, std::max(floor, best), ceiling));
            }
        }
        return best;
    }

    Chart& chart_;
    Flood& flood_;
    std::vector<Spot> bystanders_;
    int work_left_;
};

Fighter fighter_at(const Senses& senses, int seat) {
    const Snake& snake = senses.state().snakes[seat];
    return {seat, senses.head_of(seat), snake.heading, snake.length(), snake.gait == Gait::stopped};
}

}  // namespace

void look_ahead(Senses& senses, std::span<Option> options) {
    const State& state = senses.state();
    const auto distance_to = [&](int other) {
        return distance(state.grid, senses.self().head(), state.snakes[other].head());
    };
    const int foe = std::ranges::min(senses.others(), {}, distance_to);
    const Position now{fighter_at(senses, senses.seat()), fighter_at(senses, foe)};
    const Effort effort = senses.others().size() == 1 ? effort_in_a_duel : effort_in_a_crowd;
    const int depth_wanted = distance_to(foe) > effort.range ? 1 : deepest;

    Duel duel(senses, foe, effort.work);
    const std::vector<Option> given(options.begin(), options.end());
    for (int depth = 1; depth <= depth_wanted; ++depth) {
        std::vector<Option> judged = given;
        int best = -never;
        for (Option& option : judged) {
            option.merit += duel.worth_of_move(now, option.way, depth, best - option.merit, never);
            best = std::max(best, option.merit);
        }
        if (duel.is_spent()) {
            return;
        }
        std::ranges::copy(judged, options.begin());
    }
}

}  // namespace snake::bots::rival
