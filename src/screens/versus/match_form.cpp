#include "screens/versus/match_form.hpp"

#include "levels/campaign.hpp"
#include "screens/describe.hpp"
#include "storage/level_folder.hpp"

namespace snake::screens {

MatchForm::MatchForm(Context& context) : context_(context) {
    const ui::Catalogue& text = context.text;
    for (const Preset& preset : presets) {
        boards_.push_back(
            {describe(preset.rules, text), [&preset] { return Setup{preset.rules}; }});
    }
    boards_.push_back(
        {text["custom.title"], [&context] { return Setup{context.settings.custom_rules()}; }});
    for (int number = 1; number <= levels::campaign_length; ++number) {
        const Setup maze = levels::endless(levels::campaign_level(number).setup);
        boards_.push_back({level_title(maze, text), [maze] { return Setup(maze); }});
    }
    for (const std::filesystem::path& file : storage::level_files(context.levels_folder)) {
        boards_.push_back({formats::one_line(formats::to_utf8(file.stem())),
                           [file] { return storage::load_level(file).setup; }});
    }
    context.match_plan.board = std::min(context.match_plan.board, boards_.size() - 1);
}

void MatchForm::add_rows(ui::Menu& menu) {
    const ui::Catalogue& text = context_.text;
    MatchPlan& plan = context_.match_plan;
    std::vector<std::string> names;
    names.reserve(boards_.size());
    for (const Board& board : boards_) {
        names.push_back(board.name);
    }
    const bool races = plan.versus == Versus::score_race;
    const auto add = [&menu](ui::MenuItem item) {
        menu.rows.push_back({std::move(item).with_height(28)});
    };
    add(ui::choice(text["versus.board"], names, plan.board,
                   [&plan](std::size_t board) { plan.board = board; }));
    add(ui::choice(text["versus.kind"], {text["versus.last_alive"], text["versus.score_race"]},
                   races ? 1 : 0,
                   [&plan](std::size_t kind) {
                       plan.versus = kind == 0 ? Versus::last_alive : Versus::score_race;
                   })
            .with_hint(text[races ? "versus.score_race_hint" : "versus.last_alive_hint"]));
    add(races ? ui::slider(text["versus.time"], describe(std::chrono::seconds(plan.seconds)),
                           ui::stops(30, 300, 30), plan.seconds)
              : ui::slider(text["versus.bouts"], std::to_string(plan.bouts), ui::stops(1, 10, 1),
                           plan.bouts));
}

Setup MatchForm::setup() const {
    const MatchPlan& plan = context_.match_plan;
    Setup setup = boards_.at(plan.board).load();
    Rules& rules = setup.rules;
    rules.modes.add(plan.modes);
    rules.target = 0;
    rules.versus = plan.versus;
    if (plan.versus == Versus::score_race) {
        rules.seconds = plan.seconds;
        rules.modes.set(Mode::sprint, false);  // The race has its own clock.
    } else {
        rules.bouts = plan.bouts;
    }
    return setup;
}

}  // namespace snake::screens
