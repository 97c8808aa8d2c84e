#include <cstdlib>

#include <fmt/format.h>

#include "screens/async_value.hpp"
#include "screens/describe.hpp"
#include "screens/loading.hpp"
#include "screens/play/current_round.hpp"
#include "screens/screens.hpp"
#include "screens/share/share_menu.hpp"
#include "storage/archive.hpp"

namespace snake::screens {
namespace {

/// Puts on the result card how the round compares with the earlier ones, and the ways to see it
/// again or pass it on.
class RoundResult final : public RoundPart {
public:
    RoundResult(Context& shared, LocalSource& source, bool offers_race)
        : RoundPart(shared, source), offers_race_(offers_race) {}

    /// Asks before the round itself is stored.
    void on_step(StepFeedback& /*step*/) override {
        if (has_ended(round.state().phase) && !round.is_match()) {
            standing_ = AsyncValue(
                context.archive.standing(storage::summarise(round.as_replay(), round.state())));
        }
    }

    void add_to(BoardFrame& frame) override {
        if (!has_ended(round.state().phase)) {
            return;
        }
        frame.choices.push_back({{text["card.watch"], "icons/play"}, [this] {
                                     return Open{loading_replay(context, round.as_replay())};
                                 }});
        if (offers_race_ && match::can_be_raced(round.setup())) {
            frame.choices.push_back({{text["card.race"], "icons/ghost"}, [this] {
                                         return Open{loading_ghost(
                                             context, round.as_replay().recording, round.choice())};
                                     }});
        }
        frame.choices.push_back(share_choice(
            context, [this] { return round.as_replay(); }, frame.par));
        if (round.is_match()) {
            frame.choices.push_back({{text["match.change"], "icons/sliders"},
                                     [this] { return Open{versus_menu(context)}; }});
            return;
        }
        if (has_goal(round.setup().rules) && round.state().phase != Phase::won) {
            return;  // Only wins are compared.
        }
        const std::optional<storage::Standing>& standing = standing_.get();
        frame.card.figures.push_back(rank(standing));
        frame.card.figures.push_back(gap_to_best(standing));
    }

private:
    ui::Card::Figure rank(const std::optional<storage::Standing>& standing) const {
        if (!standing) {
            return {text["card.rank"], "–"};
        }
        return {text["card.rank"], fmt::format("{} / {}", standing->rank, standing->rounds),
                standing->rank == 1 && standing->rounds > 1};
    }

    ui::Card::Figure gap_to_best(const std::optional<storage::Standing>& standing) const {
        if (!standing || !standing->lead) {
            return {text["card.to_best"], "–"};
        }
        const std::int64_t lead = *standing->lead;
        return {text[lead > 0 ? "card.past_best" : "card.to_best"], gap(lead, standing->ranking),
                lead > 0};
    }

    /// More points are better, but fewer steps and less time.
    static std::string gap(std::int64_t lead, storage::Ranking ranking) {
        if (ranking == storage::Ranking::time) {
            return describe_gap(Duration(-lead));
        }
        const std::string_view sign =
            (lead > 0) == (ranking == storage::Ranking::points) ? "+" : "−";
        return fmt::format("{}{}", lead == 0 ? "" : sign, std::abs(lead));
    }

    bool offers_race_;
    AsyncValue<std::optional<storage::Standing>> standing_;
};

}  // namespace

std::unique_ptr<RoundPart> round_result(Context& context, LocalSource& round, bool offers_race) {
    return std::make_unique<RoundResult>(context, round, offers_race);
}

}  // namespace snake::screens
