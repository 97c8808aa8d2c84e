#include "bots/bot.hpp"
#include "bots/rival/lookahead.hpp"

namespace snake::bots {
namespace rival {
namespace {

/// How one kind of snake sets the merit of its options.
using Temper = void (*)(Senses&, std::span<Option>);

/// Heads for food when it is not daydreaming, and sees danger only a few cells off.
void easy(Senses& senses, std::span<Option> options) {
    constexpr int sight = 3;
    constexpr int daydream_steps = 3;
    const bool daydreams = senses.whim(4, daydream_steps) == 0;
    const bool minds_heads = senses.whim(5) != 0;
    const Marks to_prize = daydreams ? 0 : senses.ways_to_prize(options, Prizes::all);
    for (Option& option : options) {
        option.merit = ((to_prize & mark_of(option.way)) != 0 ? 1 : 0) -
                       (senses.shuts_within(option, sight) ? 2 : 0) -
                       (senses.chart()[option.spot].poison ? 2 : 0) -
                       (option.contested && minds_heads ? 4 : 0) -
                       8 * senses.lack_of_room(option, sight);
    }
}

struct Care {
    Prizes prizes = Prizes::all;
    int appetite = 0;  ///< The merit of a step towards a prize.
    int room = 0;      ///< The cells that it wants to have before it.
};

void weigh_with_care(Senses& senses, std::span<Option> options, Care care) {
    constexpr int notice_of_closing = 6;
    const Marks to_prize = senses.ways_to_prize(options, care.prizes);
    for (Option& option : options) {
        const int lack = senses.lack_of_room(option, care.room);
        option.merit = ((to_prize & mark_of(option.way)) != 0 ? care.appetite : 0) -
                       (senses.shuts_within(option, notice_of_closing) ? 2 * care.appetite : 0) -
                       (senses.chart()[option.spot].poison ? 3 * care.appetite : 0) -
                       (lack > 0 ? 4 * care.appetite : 0) - (option.contested ? draw_cost : 0) -
                       (lack > 1 ? draw_cost + draw_cost * lack / care.room : 0);
    }
}

/// Heads for food, unless that leaves it too little room or may meet another head.
void normal(Senses& senses, std::span<Option> options) {
    weigh_with_care(senses, options, {Prizes::all, 1, senses.self().length() + 2});
}

/// Leaves food that it cannot get first, and plays out the next steps against the nearest snake.
void hard(Senses& senses, std::span<Option> options) {
    const bool for_points = senses.state().rules.versus != Versus::last_alive;
    weigh_with_care(senses, options,
                    {Prizes::winnable, for_points ? 200 : 20, senses.self().length() + 2});
    if (!senses.others().empty()) {
        look_ahead(senses, options);
    }
}

/// It keeps nothing from step to step but memory to work in.
class Rival final : public Bot {
public:
    explicit Rival(Temper temper) : temper_(temper) {}

    Direction steer(const State& state, int seat) override {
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

private:
    Temper temper_;
    Senses senses_;
};

}  // namespace
}  // namespace rival

std::unique_ptr<Bot> make_rival(Kind kind) {
    constexpr std::array<rival::Temper, 3> tempers{rival::easy, rival::normal, rival::hard};
    return std::make_unique<rival::Rival>(tempers.at(static_cast<std::size_t>(kind)));
}

}  // namespace snake::bots
