#include <array>
#include <optional>
#include <utility>

#include "screens/async_value.hpp"
#include "screens/describe.hpp"
#include "screens/menu_parts.hpp"
#include "screens/new_game/rules_menu.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

class TrialMenu final : public RulesMenu {
public:
    explicit TrialMenu(Context& shared) : RulesMenu(shared, 36) { ask_if_changed(); }

    Next update() override {
        ask_if_changed();
        return RulesMenu::update();
    }

private:
    static constexpr std::array targets{25, 50, 100, career::all_foods};

    Rules trial_rules() const {
        Rules rules = shown_rules();
        rules.target = career::target_within(rules, settings.trial.target);
        return rules;
    }

    bool is_assisted() const { return settings.access.step_by_step || settings.access.crash_grace; }

    void ask_if_changed() {
        if (const Rules rules = trial_rules(); std::exchange(asked_about_, rules) != rules) {
            RoundChoice choice{{rules}};
            drop_unplayable_modes(choice);
            runs_.renew(
                context.archive.trial_runs(storage::Category::of(choice.setup, is_assisted())));
        }
    }

    ui::Menu build() override {
        const Rules rules = trial_rules();
        ui::Menu menu{.title = text["trial.title"],
                      .rows = {captioned("trial.target", target_options(rules))},
                      .width = 680,
                      .emblem = ui::emblems::trial,
                      .aside = preview(0, 5, 0.3F)};
        add_rule_rows(menu, first_board_);
        menu.rows.push_back(record_row());
        menu.rows.push_back({toggle("trial.ghost", "icons/ghost", settings.trial.ghost),
                             toggle("trial.same_food", "icons/copy", settings.trial.same_food),
                             toggle("trial.keys", "icons/keyboard", settings.trial.show_keys)});
        add_last_row(menu, {}, describe(storage::Category::of({rules}, is_assisted()), text),
                     [this] { play({{trial_rules()}}); });
        return menu;
    }

    /// Only those that the board can hold.
    ui::MenuRow target_options(const Rules& rules) {
        ui::MenuRow row;
        for (const int target : targets) {
            if (career::target_within(rules, target) == target) {
                row.push_back(row_option(target_name(target, text), rules.target == target,
                                         [this, target] { settings.trial.target = target; }));
                row.back().has_first_focus = row.back().on;
            }
        }
        return row;
    }

    ui::MenuRow record_row() {
        const career::TrialRecord& record = runs_.get().record;
        const std::optional<Duration> sum = record.sum_of_best();
        return {
            statistic(is_assisted() ? "icons/assisted" : "icons/trial", text["trial.best"],
                      sum ? describe_precisely(record.best_run.back()) : "–"),
            statistic("icons/star", text["trial.sum_of_best"],
                      sum ? describe_precisely(*sum) : "–"),
            statistic("icons/restart", text["trial.attempts"], std::to_string(record.attempts))};
    }

    ui::MenuItem toggle(const std::string& key, std::string_view icon, bool& value) const {
        return ui::toggle(text[key], value).with_icon(icon).with_hint(text[key + "_hint"]);
    }

    BoardSize first_board_ = settings.rules().board;
    std::optional<Rules> asked_about_;
    AsyncValue<storage::TrialRuns> runs_;
};

}  // namespace

std::unique_ptr<Screen> trial_menu(Context& context) {
    return std::make_unique<TrialMenu>(context);
}

}  // namespace snake::screens
