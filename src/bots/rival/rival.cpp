#include "bots/bot.hpp"
#include "bots/rival/lookahead.hpp"
#include "bots/rival/patrol.hpp"
#include "snake/queries.hpp"

namespace snake::bots {
namespace rival {
namespace {

/// How one kind of snake sets the merit of its options.
using Temper = void (*)(Senses&, std::span<Option>);

constexpr int when(bool condition, int merit) {
    return condition ? merit : 0;
}

/// Heads for food when it is not daydreaming, and sees danger only right ahead.
void easy(Senses& senses, std::span<Option> options) {
    constexpr int notice_of_closing = 3;
    const bool daydreams = senses.fancies({.one_in = 4, .steps = 3});
    const bool overlooks_heads = senses.fancies({.one_in = 5});
    const Marks to_prize = daydreams ? 0 : senses.ways_to_prize(options, Prizes::all);
    for (Option& option : options) {
        const Ground ground = senses.chart()[option.spot];
        option.merit = when(includes(to_prize, option.way), 1) -
                       when(ground.poison || ground.shuts <= notice_of_closing, 2) -
                       when(option.contested && !overlooks_heads, 4) -
                       when(senses.lack_of_room(option, 1, Cells::reachable) > 0, 8);
    }
}

struct Care {
    Prizes prizes = Prizes::all;
    int appetite = 1;  ///< The merit of a step towards a prize.
    /// Two that are level for a prize would circle it for ever, unless one gave way.
    Whim gives_way;
};

/// The cost of having less room than its length. Any trap is worse than a contested cell.
int cost_of_cramping(Senses& senses, const Option& option, int appetite) {
    const int wanted = senses.self().length() + 2;
    const int lack = senses.lack_of_room(option, wanted, Cells::reachable);
    if (lack > 1) {
        return 2 * draw_cost + draw_cost * lack / wanted;
    }
    // Alone, a snake that never dared a tight fit could follow its tail for ever.
    const bool dares = senses.others().empty() && senses.fancies({.one_in = 4, .steps = 16});
    return when(lack > 0 && !dares, 4 * appetite);
}

void weigh_with_care(Senses& senses, std::span<Option> options, Care care) {
    constexpr int notice_of_closing = 6;
    const Prizes prizes = senses.fancies(care.gives_way) ? Prizes::certain : care.prizes;
    const Marks to_prize = senses.ways_to_prize(options, prizes);
    for (Option& option : options) {
        const Ground ground = senses.chart()[option.spot];
        option.merit = when(includes(to_prize, option.way), care.appetite) -
                       when(ground.shuts <= notice_of_closing, 2 * care.appetite) -
                       when(ground.poison, 3 * care.appetite) - when(option.contested, draw_cost) -
                       cost_of_cramping(senses, option, care.appetite);
    }
}

/// Heads for food, unless that leaves it short of room or may meet another head.
void normal(Senses& senses, std::span<Option> options) {
    constexpr int elbow_room = 20;
    weigh_with_care(senses, options, {.gives_way = {.one_in = 2, .steps = 4}});
    if (!senses.others().empty()) {
        const int wanted = senses.self().length() + elbow_room;
        for (Option& option : options) {
            option.merit -= 2 * senses.lack_of_room(option, wanted, Cells::reached_first);
        }
    }
}

/// Leaves food that it cannot get first, and plays out the next steps against the nearest snake.
void hard(Senses& senses, std::span<Option> options) {
    constexpr int appetite_in_a_bout = 25;
    constexpr int appetite_for_points = 400;
    const bool in_a_bout = senses.state().rules.versus == Versus::last_alive;
    weigh_with_care(senses, options,
                    {.prizes = Prizes::winnable,
                     .appetite = in_a_bout ? appetite_in_a_bout : appetite_for_points,
                     .gives_way = {.one_in = 6, .steps = 4}});
    if (!senses.others().empty()) {
        look_ahead(senses, options);
    }
}

/// It keeps nothing from step to step but memory to work in.
class Rival final : public Bot {
public:
    explicit Rival(Temper temper) : temper_(temper) {}

    Direction steer(const State& state, int seat) override {
        return sight_radius(state) ? choose(guess_in_fog(state, seat), seat) : choose(state, seat);
    }

private:
    Direction choose(const State& state, int seat) {
        senses_.look(state, seat);
        std::vector<Option> options = senses_.options();
        if (options.empty()) {
            return state.snakes[seat].heading;
        }
        if (options.size() > 1) {
            temper_(senses_, options);
        }
        return std::ranges::max_element(options, {}, &Option::merit)->way;
    }

    Temper temper_;
    Senses senses_;
};

}  // namespace
}  // namespace rival

std::unique_ptr<Bot> make_rival(BotKind kind) {
    constexpr std::array<rival::Temper, 3> tempers{rival::easy, rival::normal, rival::hard};
    return std::make_unique<rival::Rival>(tempers.at(static_cast<std::size_t>(kind)));
}

}  // namespace snake::bots
