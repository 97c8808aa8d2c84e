#include "bots/bot.hpp"
#include "bots/rival/lookahead.hpp"
#include "bots/rival/mode_forecast.hpp"
#include "snake/queries.hpp"

namespace snake::bots {
namespace rival {
namespace {

/// How one kind of snake sets the score of its options.
using Strategy = void (*)(MoveAnalysis&, std::span<Candidate>);

constexpr int when(bool condition, int score) {
    return condition ? score : 0;
}

/// Heads for food most of the time, and sees danger only right ahead.
void easy(MoveAnalysis& analysis, std::span<Candidate> options) {
    constexpr int notice_of_closing = 3;
    const bool ignores_food = analysis.rolls({.one_in = 4, .steps = 3});
    const bool overlooks_heads = analysis.rolls({.one_in = 5});
    const Marks to_prize = ignores_food ? 0 : analysis.ways_to_prize(options, Prizes::all);
    for (Candidate& option : options) {
        const CellForecast place = analysis.forecast()[option.spot];
        option.score = when(includes(to_prize, option.way), 1) -
                       when(option.harmful || place.shuts <= notice_of_closing, 2) -
                       when(option.contested && !overlooks_heads, 4) -
                       when(analysis.lack_of_room(option, 1, SpaceMeasure::reachable) > 0, 8);
    }
}

struct Caution {
    Prizes prizes = Prizes::all;
    int appetite = 1;  ///< The score of a step towards a prize.
    /// Two that are level for a prize would circle it for ever, unless one gave way.
    Odds gives_way;
};

/// The cost of having less room than its length. Any trap is worse than a contested cell.
int cost_of_cramping(MoveAnalysis& analysis, const Candidate& option, int appetite) {
    const int wanted = room_taken(analysis.state().rules.modes, analysis.self()) + 2;
    const int lack = analysis.lack_of_room(option, wanted, SpaceMeasure::reachable);
    if (lack > 1) {
        return 2 * draw_cost + draw_cost * lack / wanted;
    }
    // Alone, a snake that never dared a tight fit could follow its tail for ever.
    const bool dares = analysis.others().empty() && analysis.rolls({.one_in = 4, .steps = 16});
    return when(lack > 0 && !dares, 4 * appetite);
}

/// A long snake can come round to a prize again and again by a route that makes it a trap.
bool takes_a_stroll(const MoveAnalysis& analysis) {
    constexpr int long_enough = 12;
    return makes_prizes_awkward(modes_in_play(analysis.state())) && analysis.others().empty() &&
           analysis.self().length() >= long_enough && analysis.rolls({.one_in = 10, .steps = 12});
}

void weigh_with_care(MoveAnalysis& analysis, std::span<Candidate> options, Caution caution) {
    constexpr int notice_of_closing = 6;
    const Prizes prizes = analysis.rolls(caution.gives_way) ? Prizes::certain : caution.prizes;
    const Marks to_prize = takes_a_stroll(analysis) ? 0 : analysis.ways_to_prize(options, prizes);
    for (Candidate& option : options) {
        const CellForecast place = analysis.forecast()[option.spot];
        option.score = when(includes(to_prize, option.way), caution.appetite) -
                       when(place.shuts <= notice_of_closing, 2 * caution.appetite) -
                       when(option.harmful, 3 * caution.appetite) -
                       when(option.contested, draw_cost) -
                       cost_of_cramping(analysis, option, caution.appetite);
    }
}

/// Heads for food, unless that leaves it short of room or may meet another head.
void normal(MoveAnalysis& analysis, std::span<Candidate> options) {
    constexpr int elbow_room = 20;
    weigh_with_care(analysis, options, {.gives_way = {.one_in = 2, .steps = 4}});
    if (!analysis.others().empty()) {
        const int wanted = analysis.self().length() + elbow_room;
        for (Candidate& option : options) {
            option.score -= 2 * analysis.lack_of_room(option, wanted, SpaceMeasure::reached_first);
        }
    }
}

/// Leaves food that it cannot get first, and plays out the next steps against the nearest snake.
void hard(MoveAnalysis& analysis, std::span<Candidate> options) {
    constexpr int appetite_in_a_bout = 25;
    constexpr int appetite_for_points = 400;
    const bool in_a_bout = analysis.state().rules.versus == Versus::last_alive;
    weigh_with_care(analysis, options,
                    {.prizes = Prizes::winnable,
                     .appetite = in_a_bout ? appetite_in_a_bout : appetite_for_points,
                     .gives_way = {.one_in = 6, .steps = 4}});
    if (!analysis.others().empty()) {
        look_ahead(analysis, options);
    }
}

/// It keeps nothing from step to step but memory to work in.
class Rival final : public Bot {
public:
    explicit Rival(Strategy strategy) : strategy_(strategy) {}

    Direction steer(const State& state, int seat) override {
        analysis_.update(state, seat);
        std::vector<Candidate> options = analysis_.options();
        if (options.empty()) {
            return state.snakes[seat].heading;
        }
        if (options.size() > 1) {
            strategy_(analysis_, options);
        }
        return std::ranges::max_element(options, {}, &Candidate::score)->way;
    }

private:
    Strategy strategy_;
    MoveAnalysis analysis_;
};

}  // namespace
}  // namespace rival

std::unique_ptr<Bot> make_rival(BotKind kind) {
    constexpr std::array<rival::Strategy, 3> strategies{rival::easy, rival::normal, rival::hard};
    return std::make_unique<rival::Rival>(strategies.at(static_cast<std::size_t>(kind)));
}

}  // namespace snake::bots
