#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

#include "screens/background_task.hpp"
#include "screens/describe.hpp"
#include "screens/play/current_round.hpp"
#include "screens/trial/split_sheet.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

/// The best run so far, played through off the frame thread.
class BestRunGhost {
public:
    /// `best` may be null. Its `time` tells it from the last one.
    void follow(const formats::Replay* best, Duration time, Host& host) {
        if (std::exchange(time_, time) != time) {
            playhead.reset();
            loading_.reset();
            if (best != nullptr) {
                loading_.emplace(
                    host,
                    [recording = best->recording](const Progress& progress) {
                        return match::Playhead(recording, progress);
                    },
                    Duration::zero());
            }
        }
        if (auto loaded = loading_ ? loading_->take() : std::nullopt) {
            playhead = std::move(loaded);
            loading_.reset();
        }
    }

    std::optional<match::Playhead> playhead;

private:
    Duration time_{};
    std::optional<BackgroundTask<match::Playhead>> loading_;
};

/// Times a run against the earlier ones.
class TrialRun final : public RoundPart {
public:
    TrialRun(Context& shared, LocalSource& source, bool has_own_ghost)
        : RoundPart(shared, source), has_own_ghost_(has_own_ghost) {
        ask(false);
        ask(true);
    }

    void update(HeldActions /*held*/) override {
        for (Table& table : tables_) {
            if (auto answer = take_if_ready(table.asked)) {
                table.runs = std::move(*answer);
            }
        }
        round.repeat_seed(options_.same_food ? best_seed() : std::nullopt);
        move_ghost();
    }

    void on_step(StepFeedback& step) override {
        if (!step.events.empty()) {
            sheet().mark(step, runs().record);
        }
        if (has_ended(round.state().phase)) {
            note_last_run();
        }
    }

    void before_starting_over() override {
        if (round.state().steps > 0) {
            note_last_run();
        }
    }

    /// The record goes on from here, so that no restart reads all the runs again.
    void on_new_round() override {
        if (auto last = std::exchange(last_run_, std::nullopt)) {
            storage::TrialRuns& known = table(last->assisted).runs;
            known.record = std::move(last->record);
            if (last->new_best) {
                known.best = std::move(last->new_best);
            }
            if (table(last->assisted).asked.valid()) {
                ask(last->assisted);  // The answer on its way lacks that run.
            }
        }
    }

    void add_to(BoardFrame& frame) override {
        const SplitSheet shown(round.setup(), frame.moment.state, round.meals(), text);
        const career::TrialRecord record = record_with_this_run();
        frame.splits = shown.lines(runs().record, round.clock());
        ui::TrialClock& clock =
            frame.trial.emplace(ui::TrialClock{describe_precisely(round.clock()), record.attempts});
        if (const auto sum = record.sum_of_best()) {
            clock.best = describe_precisely(record.best_run.back());
            clock.sum_of_best = describe_precisely(*sum);
        }
        if (options_.show_keys) {
            frame.keys.emplace();
        }
        if (ghost_.playhead) {
            frame.ghost.emplace(moment_of(*ghost_.playhead));
        }
        if (round.state().phase == Phase::ready) {
            add_to_start_card(frame.card, clock.best);
        } else if (has_ended(round.state().phase)) {
            add_to_result_card(frame.card);
        }
    }

private:
    /// The runs before this one, with assistance or without.
    struct Table {
        storage::TrialRuns runs;
        std::future<storage::TrialRuns> asked;
    };

    struct LastRun {
        bool assisted = false;
        career::TrialRecord record;
        std::optional<formats::Replay> new_best;
    };

    Table& table(bool assisted) { return tables_[assisted ? 1 : 0]; }
    const storage::TrialRuns& runs() { return table(round.is_assisted()).runs; }
    SplitSheet sheet() const { return {round.setup(), round.state(), round.meals(), text}; }
    bool is_won() const { return round.state().phase == Phase::won; }
    bool is_new_best() { return is_won() && runs().record.is_beaten_by(sheet().times()); }

    void ask(bool assisted) {
        table(assisted).asked =
            context.archive.trial_runs(storage::Category::of(round.setup(), assisted));
    }

    career::TrialRecord record_with_this_run() {
        career::TrialRecord record = runs().record;
        record.add(sheet().times(), is_won());
        return record;
    }

    void note_last_run() {
        last_run_ = {round.is_assisted(), record_with_this_run(),
                     is_new_best() ? std::optional(round.as_replay()) : std::nullopt};
    }

    std::optional<std::uint64_t> best_seed() {
        if (is_new_best()) {
            return round.setup().seed;
        }
        const std::optional<formats::Replay>& best = runs().best;
        return best ? std::optional(best->recording.setup().seed) : std::nullopt;
    }

    void move_ghost() {
        const auto& [record, best] = runs();
        if (has_own_ghost_ && options_.ghost && best && !record.best_run.empty()) {
            ghost_.follow(&*best, record.best_run.back(), context.host);
        } else {
            ghost_.follow(nullptr, {}, context.host);
        }
        if (ghost_.playhead) {
            ghost_.playhead->seek(round.position());
        }
    }

    void add_to_start_card(ui::Card& card, const std::string& best) const {
        if (!best.empty()) {
            card.detail = text.format("ghost.time_goal", best);
        }
        if (const std::string key = context.prompt_label(ui::Action::start_over);
            card.footnote.empty() && key != context.key_label(ui::Key::none)) {
            card.footnote = text.format("trial.restart", key);
        }
    }

    void add_to_result_card(ui::Card& card) {
        const State& state = round.state();
        const bool is_best = is_new_best();
        card.detail = dotted({card.detail, sheet().in_one_line()});
        card.figures = {{text["bar.time"], describe_precisely(state.elapsed), is_best}};
        // Any first time is the best, so only beating one is made much of.
        card.stars = is_best && !runs().record.best_run.empty() ? 3 : 0;
        if (is_won()) {
            card.title = text[is_best ? "trial.new_best" : "trial.finished"];
        } else {
            card.figures.push_back(
                {text["bar.target"],
                 fmt::format("{} / {}", state.foods_eaten, target_name(state.rules.target, text))});
        }
    }

    const formats::Settings::Trial& options_ = context.settings.trial;
    bool has_own_ghost_;
    std::array<Table, 2> tables_;
    std::optional<LastRun> last_run_;
    BestRunGhost ghost_;
};

}  // namespace

std::unique_ptr<RoundPart> time_trial(Context& context, LocalSource& round, bool has_own_ghost) {
    return std::make_unique<TrialRun>(context, round, has_own_ghost);
}

}  // namespace snake::screens
