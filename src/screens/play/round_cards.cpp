#include "screens/play/round_cards.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "formats/names.hpp"
#include "formats/text.hpp"
#include "match/round_kinds.hpp"
#include "screens/describe.hpp"
#include "snake/queries.hpp"

namespace snake::screens {
namespace {

std::string start_title(const Setup& setup, const ui::Catalogue& text) {
    if (match::is_match(setup)) {
        return describe_match(setup.rules, text);
    }
    return career::is_time_trial(setup) ? trial_title(setup.rules.target, text)
                                        : level_title(setup, text);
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

struct PieceHint {
    Placed::Kind kind;
    std::string_view name;
    std::optional<Mode> mode;  ///< While that is on, its own line explains the piece.
};

constexpr auto piece_hints = std::to_array<PieceHint>({
    {Placed::Kind::food, "number", Mode::tally},
    {Placed::Kind::key, "key", Mode::keys},
    {Placed::Kind::crate, "crate", Mode::crates},
    {Placed::Kind::goal, "goal", Mode::crates},
    {Placed::Kind::arrow, "arrow", Mode::arrows},
    {Placed::Kind::bridge, "bridge", Mode::bridges},
    {Placed::Kind::mine, "mine", Mode::mines},
    {Placed::Kind::hunter, "hunter", Mode::hunter},
    {Placed::Kind::exit, "exit", std::nullopt},
    {Placed::Kind::room, "room", std::nullopt},
});

void add_piece_hints(std::vector<ui::Card::Line>& legend, const Setup& setup,
                     const ui::Catalogue& text) {
    constexpr std::size_t long_legend = 4;
    for (const PieceHint& hint : piece_hints) {
        const auto example = std::ranges::find_if(setup.placed, [&hint](const Placed& placed) {
            return placed.kind == hint.kind &&
                   (placed.kind != Placed::Kind::food || placed.number > 0);
        });
        // The goal's sentence speaks of an exit or a room already.
        const bool is_spare =
            hint.mode ? setup.rules.modes.has(*hint.mode) : legend.size() >= long_legend;
        if (example != setup.placed.end() && !is_spare) {
            legend.push_back({.name = text[fmt::format("piece_hint_name.{}", hint.name)],
                              .words = text[fmt::format("piece_hint.{}", hint.name)],
                              .placed = *example});
        }
    }
}

/// Who outlasted whom, if a level has rivals and that is how it ended.
std::string outlasting_words(const BoardFrame& frame, const ui::Catalogue& text) {
    const State& state = frame.moment.state;
    if (frame.plates.size() < 2) {
        return "";
    }
    if (state.phase == Phase::won) {
        return frame.plates.size() == 2 ? text.format("card.outlasted", frame.plates.back().name)
                                        : text["card.outlasted_all"];
    }
    if (state.snakes.front().alive) {
        return "";
    }
    const auto survivor = std::ranges::find_if(state.snakes, &Snake::alive);
    return survivor == state.snakes.end()
               ? text["card.all_out"]
               : text.format("card.outlasted_by",
                             frame.plates.at(survivor - state.snakes.begin()).name);
}

/// Why the player crashed, where the board alone may not show it.
std::string crash_words(const State& state, const ui::Catalogue& text) {
    using namespace piece_kinds;
    const Snake& snake = state.snakes.front();
    if (!snake.death) {
        return "";
    }
    const Cell met = destination(state, snake, snake.heading).cell;
    // With mirror, the core blames the twin for whatever does not fill its cell.
    const Piece* mark = find_piece(state, arrow, met);
    const bool defied_an_arrow = mark != nullptr && mark->direction == opposite(snake.heading);
    const Death death = snake.death == Death::twin && defied_an_arrow ? Death::piece : *snake.death;
    if (death == Death::mine || death == Death::echo || death == Death::twin) {
        return text[fmt::format("crash.{}", formats::death_names[death])];
    }
    if (death != Death::piece) {
        return "";
    }
    for (const PieceKind kind : {lock, door, crate, stone, hedge, shield, number, arrow}) {
        if (has_piece_at(state, kind, met)) {
            return text[fmt::format("crash.{}", kind.name)];
        }
    }
    return "";
}

std::string next_star_words(formats::Par par, std::int64_t steps, const ui::Catalogue& text) {
    if (steps <= par.three_stars) {
        return text.format("card.three_stars", par.three_stars);
    }
    const std::int64_t limit = steps <= par.two_stars ? par.three_stars : par.two_stars;
    return text.format("card.next_star", limit, steps - limit);
}

/// A level goes by its steps, and its points do not count.
ui::Card level_end_card(const BoardFrame& frame, const ui::Catalogue& text) {
    const State& state = frame.moment.state;
    ui::Card card{.title = text[ending_key(state)],
                  .figures = {{text["bar.steps"], std::to_string(state.steps)},
                              {text["bar.time"], describe(state.elapsed)}},
                  .task = outlasting_words(frame, text)};
    if (state.phase == Phase::won && frame.par) {
        card.title = text["card.cleared"];
        card.stars = frame.par->stars_for(state.steps);
        card.detail = next_star_words(*frame.par, state.steps, text);
    } else if (state.phase == Phase::won) {
        card.stars = std::max(stars_for_foods(state.foods_eaten), 1);
    } else if (const auto progress = goal_progress(state);
               progress && !progress->is_complete() && state.rules.goal != Goal::outlast) {
        card.figures.push_back(
            {text["bar.target"], state.rules.goal == Goal::survive
                                     ? fmt::format("{}%", 100 * progress->done / progress->needed)
                                     : fmt::format("{} / {}", progress->done, progress->needed)});
    }
    return card;
}

ui::Card plain_end_card(const State& state, const ui::Catalogue& text) {
    const bool won = state.phase == Phase::won;
    ui::Card card{.title = text[ending_key(state)],
                  .figures = {{text["bar.score"], std::to_string(state.snakes.front().score)},
                              {text["bar.time"], describe(state.elapsed)}},
                  .stars = won ? std::max(stars_for_foods(state.foods_eaten), 1) : 0};
    if (won && has_goal(state.rules)) {
        card.figures.push_back({text["bar.steps"], std::to_string(state.steps)});
    }
    return card;
}

}  // namespace

std::vector<ui::Card::Line> legend_of(const Setup& setup, const ui::Catalogue& text) {
    const Rules& rules = setup.rules;
    std::vector<ui::Card::Line> legend;
    for (const Mode mode : modes_in(rules.modes)) {
        const bool differs_in_a_match = mode == Mode::scraps && rules.versus != Versus::none;
        legend.push_back(
            {ui::mode_icons[mode], mode_name(mode, text),
             differs_in_a_match ? text["mode_line.scraps_among_rivals"] : mode_line(mode, text)});
    }
    add_piece_hints(legend, setup, text);
    return legend;
}

ui::Card start_card(const Setup& setup, const BoardFrame& frame, const std::string& author,
                    const ui::Catalogue& text) {
    ui::Card card{.title = start_title(setup, text), .legend = legend_of(setup, text)};
    const std::string goal = goal_sentence(frame.moment.state, text, formats::rivals_of(setup));
    if (career::is_time_trial(setup)) {
        card.detail = goal;
    } else {
        card.task = goal;
        card.detail =
            dotted({frame.par ? text.format("card.three_stars", frame.par->three_stars) : "",
                    is_endless_maze(setup) ? text["describe.endless"] : "",
                    author.empty() ? "" : text.format("card.author", formats::one_line(author))});
    }
    if (setup.seats == 1 &&
        formats::players_of(setup).front() == formats::Player(formats::BotKind::program)) {
        card.title = card.title.empty() ? text["card.program_plays"] : card.title;
    } else if (card.title.empty() && setup.rules.modes.any()) {
        card.title = card.legend.size() == 1 ? card.legend.front().name : text["modes.title"];
    }
    return card;
}

ui::Card end_card(const Setup& setup, const BoardFrame& frame, const ui::Catalogue& text) {
    ui::Card card = storage::ranking_of(setup) == storage::Ranking::steps
                        ? level_end_card(frame, text)
                        : plain_end_card(frame.moment.state, text);
    if (card.task.empty()) {
        card.task = crash_words(frame.moment.state, text);
    }
    card.detail = dotted({card.detail, frame.assisted ? assistance_in(setup, text) : ""});
    return card;
}

int stars_for_foods(int foods) {
    constexpr std::array foods_for_a_star{10, 25, 50};
    return static_cast<int>(
        std::ranges::count_if(foods_for_a_star, [foods](int least) { return foods >= least; }));
}

}  // namespace snake::screens
