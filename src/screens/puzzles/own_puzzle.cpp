#include "screens/puzzles/own_puzzle.hpp"

#include <utility>

#include "levels/challenges.hpp"
#include "screens/loading.hpp"
#include "screens/my_levels/pack_play.hpp"
#include "screens/screens.hpp"
#include "screens/share/share_menu.hpp"
#include "ui/menu/emblems.hpp"

namespace snake::screens {

OwnPuzzle::OwnPuzzle(Context& context, RoundChoice choice, const LoadedSave* saved)
    : PuzzleSource(context, std::move(choice), saved), keeper_(context, round(), saved) {}

void OwnPuzzle::update(HeldActions held) {
    PuzzleSource::update(held);
    if (!is_repeating()) {
        keeper_.save_now();
    }
}

BoardFrame OwnPuzzle::frame() {
    BoardFrame shown = PuzzleSource::frame();
    if (is_solved()) {
        add_choices(shown);
    }
    return shown;
}

void OwnPuzzle::add_choices(BoardFrame& frame) {
    const ui::Catalogue& text = context_.text;
    const auto built_in = number();
    const bool is_last = built_in == levels::puzzle_count;
    auto& choices = frame.choices;
    if (built_in) {
        choices.insert(choices.begin(),
                       {{text[is_last ? "puzzles.title" : "card.next"], "icons/step_on"},
                        [this] { return go_on().value_or(Stay{}); }});
    }
    choices.push_back({{text["card.watch"], "icons/play"},
                       [this] { return Open{loading_replay(context_, keeper_.as_replay())}; }});
    choices.push_back(share_choice(
        context_, [this] { return keeper_.as_replay(); }, choice().par));
    if (const auto& place = choice().in_pack) {
        lead_on_in_pack(frame, *place, context_);
    }
    if (built_in && !is_last) {
        choices.push_back({{text["puzzles.title"], ui::emblems::puzzles.icon},
                           [this] { return Open{puzzles_menu(context_)}; }});
    }
}

Next OwnPuzzle::menu(std::optional<gfx::Point> corner) {
    return Open{main_menu(context_, corner)};
}

std::optional<Next> OwnPuzzle::go_on() {
    if (const auto& place = choice().in_pack; place && is_solved()) {
        return next_in_pack(*place, context_);
    }
    const auto solved = is_solved() ? number() : std::nullopt;
    if (!solved) {
        return std::nullopt;
    }
    if (*solved == levels::puzzle_count) {
        return Open{puzzles_menu(context_)};
    }
    return Play{choice_of(levels::puzzle_level(*solved + 1), {})};
}

RoundCommands OwnPuzzle::commands() {
    RoundCommands offered{.has_ended = is_solved(), .resume = [this] { act(ui::Action::restart); }};
    if (!is_solved() && round().can_undo()) {
        offered.restart = [this] { restart(); };
    }
    return offered;
}

bool OwnPuzzle::continues(const RoundStart& start) const {
    if (const auto* save = std::get_if<LoadedSave>(&start)) {
        return keeper_.owns(save->id);
    }
    const auto other = puzzle_in(start, context_);
    // A save does not hold the par of a player's own puzzle.
    return other && !is_solved() && other->setup == setup() &&
           (!choice().par || other->par == choice().par) &&
           other->in_pack.has_value() == choice().in_pack.has_value();
}

std::optional<RoundChoice> puzzle_in(const RoundStart& start, const Context& context) {
    RoundChoice choice;
    if (const auto* save = std::get_if<LoadedSave>(&start)) {
        choice = save->in_pack ? choice_of(*save->in_pack) : RoundChoice{};
        choice.setup = save->round.recording().setup();
    } else if (const auto* race = std::get_if<GhostRace>(&start)) {
        choice.setup = race->ghost.recording().setup();
    } else {
        choice = std::get<RoundChoice>(start);
        choice.setup.rules.modes = choice.level_modes;
    }
    if (!choice.setup.rules.puzzle || choice.setup.seats != 1) {
        return std::nullopt;
    }
    choice.fixed_seed = true;
    choice.level_modes = choice.setup.rules.modes;
    choice.setup = levels::renewed(std::move(choice.setup), context.today());
    if (const auto number = levels::Challenge::parse(choice.setup.challenge).puzzle()) {
        choice.par = levels::puzzle_level(*number).par;
    }
    return choice;
}

}  // namespace snake::screens
