#include "career/goals.hpp"

#include <algorithm>

#include "career/achievements.hpp"

namespace snake::career {
namespace {

/// How much a goal appeals, from 0 to 1, with nothing of it done and when it is all but reached.
struct Appeal {
    float afar = 0;
    float close = 0;

    /// Half way is not yet near.
    float at(float share) const { return afar + (close - afar) * share * share; }
};

namespace appeals {
constexpr Appeal first_medal{0.7F, 0.7F};
constexpr Appeal bronze_in_hand{0.72F, 1};
constexpr Appeal medal_in_hand{0.4F, 1};
constexpr Appeal crown_in_hand{0.1F, 0.95F};
constexpr Appeal medal_elsewhere{0.1F, 0.7F};
constexpr Appeal untried_mode{0.44F, 0.44F};
constexpr Appeal daily_in_hand{0.66F, 1};
constexpr Appeal daily_for_a_streak{0.85F, 0.85F};
constexpr Appeal daily_unplayed{0.52F, 0.52F};
constexpr Appeal level_in_hand{0.74F, 0.95F};
constexpr Appeal star_in_hand{0.3F, 0.98F};
constexpr Appeal star_elsewhere{0.1F, 0.55F};
constexpr Appeal new_level{0.46F, 0.46F};
constexpr Appeal far_level{0.3F, 0.3F};
constexpr Appeal first_puzzle{0.28F, 0.28F};
constexpr Appeal next_puzzle{0.42F, 0.42F};
constexpr Appeal easy_achievement{0.4F, 0.9F};
constexpr Appeal achievement{0.15F, 0.85F};
constexpr Appeal garment{0.1F, 0.72F};
}  // namespace appeals

Medal medal_after(Medal medal) {
    return static_cast<Medal>(static_cast<int>(medal) + 1);
}

/// Weighs every open goal. Of equals, the first that it meets wins.
class GoalChooser {
public:
    GoalChooser(const Career& career, const Occasion& occasion)
        : career_(career), occasion_(occasion) {}

    std::optional<NextGoal> choose() {
        weigh_dailies();
        for (const Square square : all_squares) {
            weigh_square(square);
        }
        for (int level = 1; level <= levels::campaign_length; ++level) {
            weigh_level(level);
        }
        weigh_puzzles();
        for (const Achievement achievement : all_achievements) {
            weigh_achievement(achievement);
        }
        if (!occasion_.wardrobe_is_open) {
            for (const Garment& garment : all_garments) {
                weigh_garment(garment);
            }
        }
        return best_;
    }

private:
    void weigh(const NextGoal& goal, Appeal appeal) {
        constexpr float after_itself = 0.85F;
        constexpr float after_its_kind = 0.95F;
        float weight = appeal.at(goal.share());
        for (const Prize& named : occasion_.named_lately) {
            if (named.index() == goal.prize.index()) {
                weight *= named == goal.prize ? after_itself : after_its_kind;
            }
        }
        if (weight > most_) {
            most_ = weight;
            best_ = goal;
        }
    }

    void weigh_dailies() {
        const levels::Day today = occasion_.today;
        if (const std::set days = career_.streak_days(); !days.contains(today)) {
            const int streak = levels::streak(days, today);
            weigh({DailyRound{today, streak}, streak, streak + 1},
                  streak > 0 ? appeals::daily_for_a_streak : appeals::daily_unplayed);
        }
        const auto day = challenge_.day();
        const auto played = day ? career_.dailies.find(*day) : career_.dailies.end();
        if (played == career_.dailies.end() || !occasion_.daily_limits) {
            return;
        }
        if (const Medal next = medal_after(played->second.award.result); next <= Medal::gold) {
            weigh({DailyMedal{played->first, next}, played->second.score,
                   occasion_.daily_limits->of(next)},
                  appeals::daily_in_hand);
        }
    }

    void weigh_square(Square square) {
        const Career::SquareResult& result = career_[square];
        if (result.award.result >= best_medal(square)) {
            return;
        }
        const Medal next = medal_after(result.award.result);
        const int needed =
            next == Medal::crown ? foods_to_fill(rules_of(square)) : limits_of(square).of(next);
        weigh({SquareMedal{square, next}, std::min(result.foods.result, needed - 1), needed},
              appeal_of(square, next));
    }

    Appeal appeal_of(Square square, Medal next) const {
        if (square == in_hand_) {
            if (next == Medal::crown) {
                return appeals::crown_in_hand;
            }
            return next == Medal::bronze ? appeals::bronze_in_hand : appeals::medal_in_hand;
        }
        if (square == Square{} && career_.squares_with(Medal::bronze) == 0) {
            return appeals::first_medal;
        }
        return square.size == 0 && is_untried(square.mode) ? appeals::untried_mode
                                                           : appeals::medal_elsewhere;
    }

    bool is_untried(std::optional<Mode> mode) const {
        return std::ranges::none_of(all_squares, [&](Square square) {
            return square.mode == mode && career_[square].foods.result > 0;
        });
    }

    void weigh_level(int number) {
        const Career::Level& result = career_.campaign.at(number - 1);
        const bool is_in_hand = challenge_.level() == number;
        const bool is_next = result.stars == 0 && level_with_fewest_stars(career_) == number;
        if (result.stars == 3 || (result.stars == 0 && !is_in_hand && !is_next)) {
            return;
        }
        const formats::Level level = levels::campaign_level(number);
        const LevelStar star{number, result.stars + 1};
        if (!result.best_steps || !level.par) {
            const Rules& rules = level.setup.rules;
            const int foods = rules.goal == Goal::eat ? rules.target : 0;
            weigh({star, is_in_hand && foods > 0 ? occasion_.foods : 0, std::max(foods, 1)},
                  is_in_hand ? appeals::level_in_hand : appeal_of_new_level(number));
            return;
        }
        const auto par = result.stars == 1 ? level.par->two_stars : level.par->three_stars;
        weigh({star, static_cast<int>(*result.best_steps), static_cast<int>(par)},
              is_in_hand ? appeals::star_in_hand : appeals::star_elsewhere);
    }

    /// Whoever has come half way knows where the campaign is.
    Appeal appeal_of_new_level(int number) const {
        return number > levels::campaign_length / 2 && !challenge_.level() ? appeals::far_level
                                                                           : appeals::new_level;
    }

    /// Only the first that is not solved.
    void weigh_puzzles() {
        const auto& puzzles = career_.puzzles;
        const auto open = std::ranges::find(puzzles, std::optional<std::int64_t>());
        if (open != puzzles.end()) {
            const int number = static_cast<int>(open - puzzles.begin()) + 1;
            weigh({PuzzleSolved{number}},
                  number > 1 ? appeals::next_puzzle : appeals::first_puzzle);
        }
    }

    void weigh_achievement(Achievement achievement) {
        if (const Headway way = headway(career_, achievement); !way.is_earned()) {
            // Each family begins with its easier ones.
            const bool is_easy =
                static_cast<std::size_t>(achievement) % achievements_in_a_family < 3 &&
                terms_of(achievement) < Terms::campaign;
            weigh({achievement, way.best.result, way.goal},
                  is_easy ? appeals::easy_achievement : appeals::achievement);
        }
    }

    /// One that an achievement earns is left to that achievement.
    void weigh_garment(const Garment& garment) {
        const std::optional<Requirement> requirement = requirement_of(garment);
        if (!requirement || std::holds_alternative<Achievement>(*requirement)) {
            return;
        }
        if (const Headway way = headway_towards(career_, *requirement); !way.is_earned()) {
            weigh({garment, way.best.result, way.goal}, appeals::garment);
        }
    }

    const Career& career_;
    const Occasion& occasion_;
    levels::Challenge challenge_ = levels::Challenge::parse(occasion_.played.challenge);
    /// A round with a target stops short of the next medal.
    std::optional<Square> in_hand_ =
        occasion_.played.rules.target == 0 ? square_of(occasion_.played) : std::optional<Square>();
    std::optional<NextGoal> best_;
    float most_ = 0;
};

}  // namespace

bool NextGoal::is_in_steps() const {
    const auto* star = std::get_if<LevelStar>(&prize);
    return star != nullptr && star->star > 1;
}

float NextGoal::share() const {
    const auto [part, whole] =
        is_in_steps() ? std::pair(needed, reached) : std::pair(reached, needed);
    return std::clamp(static_cast<float>(part) / static_cast<float>(std::max(whole, 1)), 0.F, 1.F);
}

std::optional<NextGoal> next_goal(const Career& career, const Occasion& occasion) {
    return GoalChooser(career, occasion).choose();
}

std::optional<int> level_with_fewest_stars(const Career& career) {
    const auto fewest = std::ranges::min_element(career.campaign, {}, &Career::Level::stars);
    const int number = static_cast<int>(fewest - career.campaign.begin()) + 1;
    return fewest->stars < 3 ? std::optional(number) : std::nullopt;
}

}  // namespace snake::career
