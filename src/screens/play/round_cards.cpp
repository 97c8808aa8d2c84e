#include "screens/play/round_cards.hpp"

#include <algorithm>
#include <array>

#include "levels/challenges.hpp"
#include "screens/describe.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

std::string start_title(const Setup& setup, const ui::Catalogue& text) {
    if (setup.seats > 1) {
        return describe_match(setup.rules, text);
    }
    return career::is_time_trial(setup) ? trial_title(setup.rules.target, text)
                                        : level_title(setup, text);
}

std::string goal_words(int target, const ui::Catalogue& text) {
    if (target == career::all_foods) {
        return text["trial.fill"];
    }
    return target > 0 ? text.format("card.target", target) : "";
}

std::string_view ending_key(const State& state) {
    if (state.phase == Phase::won) {
        return "card.won";
    }
    if (was_finished(state)) {
        return "card.finished";
    }
    return state.snakes.front().alive ? "card.time_up" : "card.over";
}

}  // namespace

std::vector<ui::Card::Line> legend_of(const Rules& rules, const ui::Catalogue& text) {
    std::vector<ui::Card::Line> legend;
    for (const Mode mode : modes_in(rules.modes)) {
        const bool differs_in_a_match = mode == Mode::scraps && rules.versus != Versus::none;
        legend.push_back(
            {ui::mode_icons[mode], mode_name(mode, text),
             differs_in_a_match ? text["mode_line.scraps_among_rivals"] : mode_line(mode, text)});
    }
    return legend;
}

ui::Card start_card(const Setup& setup, const ui::Catalogue& text) {
    const Rules& rules = setup.rules;
    const bool endless =
        setup.seats == 1 && levels::campaign_maze(setup) && setup.challenge.empty();
    ui::Card card{
        .title = start_title(setup, text),
        .detail = dotted({goal_words(rules.target, text), endless ? text["describe.endless"] : ""}),
        .legend = legend_of(rules, text)};
    if (card.title.empty() && rules.modes.any()) {
        card.title = card.legend.size() == 1 ? card.legend.front().name : text["modes.title"];
    }
    return card;
}

ui::Card end_card(const BoardFrame& frame, const ui::Catalogue& text) {
    const State& state = frame.moment.state;
    const Snake& snake = state.snakes.front();
    const bool won = state.phase == Phase::won;
    ui::Card card{.title = text[ending_key(state)],
                  .detail = frame.assisted ? text["describe.assisted"] : "",
                  .figures = {{text["bar.score"], std::to_string(snake.score)},
                              {text["bar.time"], describe(state.elapsed)}},
                  .stars = won ? std::max(stars_for_foods(state.foods_eaten), 1) : 0};
    if (won && state.rules.target > 0) {
        card.figures.push_back({text["bar.steps"], std::to_string(state.steps)});
    }
    return card;
}

int stars_for_foods(int foods) {
    constexpr std::array foods_for_a_star{10, 25, 50};
    return static_cast<int>(
        std::ranges::count_if(foods_for_a_star, [foods](int least) { return foods >= least; }));
}

}  // namespace snake::screens
