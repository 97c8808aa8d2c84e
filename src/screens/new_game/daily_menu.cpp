#include "formats/date.hpp"
#include "levels/challenges.hpp"
#include "screens/async_value.hpp"
#include "screens/describe.hpp"
#include "screens/menu_screen.hpp"
#include "screens/screens.hpp"
#include "storage/archive/archive.hpp"
#include "ui/board/thumbnail.hpp"

namespace snake::screens {
namespace {

class DailyMenu final : public MenuScreen {
public:
    using MenuScreen::MenuScreen;

private:
    struct Record {
        std::optional<storage::ChallengeResult> best;
        int streak = 0;
    };

    Record record() {
        Record found;
        std::set<levels::Day> played;
        for (const storage::ChallengeResult& result : results_.get()) {
            if (const auto day = levels::Challenge::parse(result.challenge).day()) {
                played.insert(*day);
            }
            // An assisted score stands only until there is one without assistance.
            if (result.challenge == setup_.challenge && (!found.best || found.best->assisted)) {
                found.best = result;
            }
        }
        found.streak = levels::streak(played, today_);
        return found;
    }

    ui::Menu build() override {
        const Record so_far = record();
        ui::MenuRow buttons{ui::button(text["daily.play"],
                                       [this] {
                                           play({setup_, true});
                                       })
                                .with_hint(text["daily.play_hint"])
                                .focused_first()};
        if (so_far.best) {
            const std::string line =
                dotted({text.format("daily.result", formats::iso_date(today_), so_far.best->score,
                                    so_far.streak),
                        so_far.best->assisted ? text["describe.assisted"] : ""});
            buttons.push_back(ui::button(text["daily.copy"], [this, line] {
                                  context.host.copy_to_clipboard(line);
                                  context.notices.confirm(text.format("common.copied", line));
                              }).with_hint(line));
        }
        return {level_title(setup_, text),
                {
                    {ui::picture(170,
                                 [this](ui::Canvas& canvas, gfx::Rect area) {
                                     ui::draw_thumbnail(canvas, start_, area);
                                 })},
                    mode_row(),
                    {figure("daily.best", so_far.best ? std::to_string(so_far.best->score) : "–"),
                     figure("daily.streak", std::to_string(so_far.streak))},
                    std::move(buttons),
                },
                420};
    }

    /// The focus on a mode tells what it does.
    ui::MenuRow mode_row() const {
        ui::MenuRow row;
        for (const Mode mode : modes_in(setup_.rules.modes)) {
            row.push_back(ui::button(mode_name(mode, text), [] {})
                              .with_hint(mode_hint(mode, text))
                              .with_height(26));
        }
        return row;
    }

    ui::MenuItem figure(std::string_view key, const std::string& value) {
        return ui::centred_label(text.format("common.labelled", text[key], value)).with_height(28);
    }

    levels::Day today_ = context.today();
    Setup setup_ = levels::daily_setup(today_);
    State start_ = initial_state(setup_);
    AsyncValue<std::vector<storage::ChallengeResult>> results_{context.archive.challenges()};
};

}  // namespace

std::unique_ptr<Screen> daily_menu(Context& context) {
    return std::make_unique<DailyMenu>(context);
}

}  // namespace snake::screens
