#include "screens/lobby/match_form.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/input_error.hpp"
#include "levels/challenges.hpp"
#include "match/round_kinds.hpp"
#include "match/teams.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
#include "screens/screens.hpp"
#include "storage/level_folder.hpp"

namespace snake::screens {

MatchForm::MatchForm(Context& context) : context_(context) {
    const ui::Catalogue& text = context.text;
    for (const Preset& preset : presets) {
        add_board({std::string(preset.name), [&preset] { return Setup{preset.rules}; }},
                  describe(preset.rules, text), text[fmt::format("preset_hint.{}", preset.name)]);
    }
    add_board({std::string(formats::custom_preset),
               [&context] { return Setup{context.settings.custom_rules()}; }},
              text["custom.title"], describe(context.settings.custom_rules(), text));
    for (int number = 1; number <= levels::campaign_length; ++number) {
        add_board({fmt::format("campaign {}", number),
                   [number] { return levels::endless(levels::campaign_level(number).setup); }},
                  text[fmt::format("campaign_name.{}", number)],
                  dotted({text["campaign.title"], campaign_title(number, text)}));
    }
    for (const std::filesystem::path& file : storage::level_files(context.levels_folder)) {
        const std::string name = formats::one_line(formats::to_utf8(file.stem()));
        add_board({formats::one_line(formats::to_utf8(file.filename())),
                   [file] { return bare_maze(storage::load_level(file).setup); }},
                  name, dotted({text["levels.title"], name}));
    }
    name_the_board();
}

void MatchForm::add_board(Board board, std::string name, std::string hint) {
    entries_.push_back({std::move(name), BoardPicture(board.load), std::move(hint)});
    boards_.push_back(std::move(board));
}

/// The first, for a level that is gone.
std::size_t MatchForm::chosen() const {
    auto found = std::ranges::find(boards_, options_.board, &Board::id);
    if (found == boards_.end()) {
        found = std::ranges::find(boards_, formats::lower_case(options_.board),
                                  [](const Board& each) { return formats::lower_case(each.id); });
    }
    return found == boards_.end() ? 0 : found - boards_.begin();
}

void MatchForm::name_the_board() {
    try {
        board_name_ = board_name(boards_[chosen()].load(), context_.text);
    } catch (const formats::InputError&) {
        board_name_ = entries_[chosen()].name;  // The cause is told if the board is played.
    }
}

ui::MenuItem MatchForm::board_link(const std::function<void(Next)>& go) {
    const std::string& title = context_.text["versus.board"];
    const auto pick = [this, go, &title] {
        go(Open{board_picker(context_,
                             {.title = title,
                              .emblem = ui::emblems::new_game,
                              .entries = entries_,
                              .chosen = chosen(),
                              .choose = [this](std::size_t board) { choose_board(board); }})});
    };
    return {.kind = ui::MenuItem::Kind::link,
            .label = title,
            .detail = board_name_,
            .activate = pick,
            .picture = entries_[chosen()].picture.drawer(),
            .weight = 1.25F,
            .height = 52};
}

ui::MenuItem MatchForm::length_slider() const {
    const ui::Catalogue& text = context_.text;
    if (options_.versus == Versus::score_race) {
        return ui::slider(text["versus.time"], describe(std::chrono::seconds(options_.seconds)),
                          ui::stops(30, 300, 30), options_.seconds)
            .with_icon("icons/clock");
    }
    if (options_.versus == Versus::co_op) {
        return ui::slider(text["versus.lives"], std::to_string(options_.lives), ui::stops(1, 9, 1),
                          options_.lives)
            .with_icon("icons/pair_heart");
    }
    return ui::slider(text["versus.bouts"], std::to_string(options_.bouts), ui::stops(1, 10, 1),
                      options_.bouts)
        .with_icon("icons/scores");
}

/// Goes round from none to the most.
ui::MenuItem MatchForm::teams_button() const {
    const ui::Catalogue& text = context_.text;
    const int teams = match::team_count(options_.versus, options_.teams);
    const auto next = [&options = options_, teams] {
        options.teams = teams == max_teams ? 0 : std::max(teams + 1, 2);
    };
    return ui::button(teams == 0 ? text["versus.no_teams"] : text.format("versus.teams", teams),
                      next)
        .with_icon("icons/versus")
        .with_hint(text["versus.teams_hint"])
        .with_weight(0.7F);
}

void MatchForm::add_rows(ui::Menu& menu, const std::function<void(Next)>& go) {
    const ui::Catalogue& text = context_.text;
    const auto kind = [&](Versus versus, const std::string& key, std::string_view icon) {
        return ui::option(text[key], options_.versus == versus,
                          [this, versus] { options_.versus = versus; })
            .with_icon(icon)
            .with_hint(text[key + "_hint"]);
    };
    ui::MenuRow first{board_link(go), modes_link(text, options_.modes, [this, go] {
                          go(Open{modes_for_a_match(context_, boards_own_modes())});
                      })};
    if (options_.versus != Versus::co_op) {
        first.push_back(teams_button());
    }
    menu.rows.push_back(std::move(first));
    menu.rows.push_back({kind(Versus::last_alive, "versus.last_alive", "icons/crown"),
                         kind(Versus::score_race, "versus.score_race", "icons/sprint"),
                         kind(Versus::co_op, "versus.co_op", "icons/pair_heart")});
    menu.rows.push_back({length_slider()});
}

void MatchForm::choose_board(std::size_t board) {
    options_.board = boards_.at(board).id;
    name_the_board();
    context_.attempt(formats::Trouble::level_refused, [&] {
        RoundChoice choice = choice_of({boards_[board].load()}, options_.modes);
        if (const Modes dropped = drop_unplayable_modes(choice); dropped.any()) {
            dropped.for_each([this](Mode mode) { options_.modes.set(mode, false); });
            context_.notices.tell(
                context_.text.format("notice.modes_left_out", describe(dropped, context_.text)));
        }
    });
}

Modes MatchForm::boards_own_modes() const {
    Modes own;
    context_.attempt(formats::Trouble::level_refused,
                     [&] { own = boards_[chosen()].load().rules.modes; });
    return own;
}

Setup MatchForm::setup() const {
    RoundChoice choice = choice_of({boards_[chosen()].load()}, options_.modes);
    drop_unplayable_modes(choice);
    Setup setup = std::move(choice.setup);
    Rules& rules = setup.rules;
    rules.versus = options_.versus;
    if (rules.versus == Versus::score_race) {
        rules.seconds = options_.seconds;
        rules.modes.set(Mode::sprint, false);  // The race has its own clock.
    } else if (match::is_co_op(rules)) {
        rules.lives = options_.lives;
        rules.modes.set(Mode::zen, false);  // Nothing would end it.
    } else {
        rules.bouts = options_.bouts;
    }
    return setup;
}

}  // namespace snake::screens
