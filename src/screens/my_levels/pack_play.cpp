#include "screens/my_levels/pack_play.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "screens/describe.hpp"
#include "screens/play/current_round.hpp"
#include "storage/packs.hpp"

namespace snake::screens {
namespace {

/// The same for all rounds of one level, whatever their seeds.
std::string level_key(const Setup& setup) {
    return formats::write_setup(storage::Category::of(setup, true).setup);
}

/// A maze with no goal goes by its score, and any win where there is no par has all three.
int stars_on(const formats::Level& level, bool is_won, std::int64_t steps, int score) {
    if (is_won) {
        return level.par ? level.par->stars_for(steps) : stars_of_a_level;
    }
    return has_goal(level.setup.rules) ? 0 : stars_for_foods(score / points_per_food);
}

int stars_after(const formats::Level& level, const State& state) {
    return has_ended(state.phase)
               ? stars_on(level, state.phase == Phase::won, state.steps, state.snakes.front().score)
               : 0;
}

std::string place_in_pack(const PackPlace& place, const ui::Catalogue& text) {
    return dotted(
        {place.pack->name, text.format("pack.place", place.index + 1, place.pack->levels.size())});
}

/// Says where in its pack a level is, and leads on to the next.
class PackGuide final : public RoundPart {
public:
    PackGuide(Context& shared, LocalSource& source)
        : RoundPart(shared, source), place_(source.choice().in_pack.value()) {}

    std::optional<Next> go_on() override {
        return stars_after(place_.level(), round.state()) > 0
                   ? std::optional(next_in_pack(place_, context))
                   : std::nullopt;
    }

    void add_to(BoardFrame& frame) override {
        if (round.state().phase == Phase::ready && !frame.ghost) {
            frame.card.more_notes.push_back(place_in_pack(place_, text));
            if (!has_goal(round.setup().rules)) {
                frame.card.task = text["pack.stars_by_score"];
            }
        }
        lead_on_in_pack(frame, place_, context);
    }

private:
    PackPlace place_;
};

}  // namespace

std::vector<int> stars_in(const formats::Pack& pack,
                          const std::vector<storage::CategoryResult>& results) {
    std::multimap<std::string_view, const storage::CategoryResult*> by_name;
    for (const storage::CategoryResult& result : results) {
        by_name.emplace(result.category.setup.level_name, &result);
    }
    std::vector<int> stars;
    for (const formats::Level& level : pack.levels) {
        int& most = stars.emplace_back();
        for (auto [each, end] = by_name.equal_range(level.setup.level_name); each != end; ++each) {
            const storage::CategoryResult& result = *each->second;
            if (level_key(result.category.setup) == level_key(level.setup)) {
                most = std::max(
                    most, stars_on(level, result.wins > 0, result.fewest_steps, result.best_score));
            }
        }
    }
    return stars;
}

std::optional<PackPlace> find_in_packs(const std::filesystem::path& levels_folder,
                                       const Setup& setup, const Progress& progress) {
    if (setup.level_name.empty() || !setup.challenge.empty() || match::is_match(setup)) {
        return std::nullopt;
    }
    const auto is_the_level = [&setup, key = level_key(setup)](const formats::Level& level) {
        return level.setup.level_name == setup.level_name && level_key(level.setup) == key;
    };
    for (formats::Pack& pack : storage::installed_packs(levels_folder, progress)) {
        if (const auto found = std::ranges::find_if(pack.levels, is_the_level);
            found != pack.levels.end()) {
            const auto index = static_cast<std::size_t>(found - pack.levels.begin());
            return PackPlace{std::make_shared<const formats::Pack>(std::move(pack)), index};
        }
    }
    return std::nullopt;
}

Next next_in_pack(const PackPlace& place, Context& context) {
    if (place.is_last()) {
        return Open{pack_menu(context, place.pack)};
    }
    return Play{choice_of(PackPlace{place.pack, place.index + 1})};
}

void lead_on_in_pack(BoardFrame& frame, const PackPlace& place, Context& context) {
    const int stars = stars_after(place.level(), frame.moment.state);
    if (stars == 0) {
        return;
    }
    const ui::Catalogue& text = context.text;
    frame.card.more_notes.push_back(place_in_pack(place, text));
    frame.card.stars = stars;
    frame.card.has_one_star = false;
    if (!frame.ghost && frame.moment.state.phase == Phase::won) {
        frame.card.title = text[place.is_last() ? "card.last_cleared" : "card.cleared"];
    }
    frame.choices.insert(
        frame.choices.begin(),
        CardChoice{{text[place.is_last() ? "card.to_campaign" : "card.next"], "icons/step_on"},
                   [place, &context] { return next_in_pack(place, context); }});
}

std::unique_ptr<RoundPart> pack_guide(Context& context, LocalSource& round) {
    return std::make_unique<PackGuide>(context, round);
}

}  // namespace snake::screens
