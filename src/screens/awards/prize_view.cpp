#include "screens/awards/prize_view.hpp"

#include "screens/awards/achievement_view.hpp"
#include "screens/awards/medal_view.hpp"
#include "screens/describe.hpp"
#include "screens/wardrobe/garment_view.hpp"
#include "ui/menu/emblems.hpp"

namespace snake::screens {
namespace {

auto emblem_picture(ui::Emblem emblem) {
    return [emblem](ui::Canvas& canvas, gfx::Rect area) {
        ui::draw_emblem(canvas, emblem, area, canvas.theme().text);
    };
}

/// Each prize as it is once earned.
struct PrizeLook {
    const ui::Catalogue& text;
    bool assisted = false;

    ui::ShownPrize medal(career::Medal which, std::string where) const {
        return {[which, marked = assisted](ui::Canvas& canvas, gfx::Rect area) {
                    draw_medal(canvas, which, area, marked);
                },
                medal_name(which, text), std::move(where)};
    }

    ui::ShownPrize operator()(const career::SquareMedal& prize) const {
        return medal(prize.medal, square_name(prize.square, text));
    }

    ui::ShownPrize operator()(const career::DailyMedal& prize) const {
        return medal(prize.medal, text["daily.title"]);
    }

    ui::ShownPrize operator()(const career::DailyRound& /*prize*/) const {
        return {emblem_picture(ui::emblems::daily), text["goal.daily"]};
    }

    ui::ShownPrize operator()(const career::LevelStar& prize) const {
        return {emblem_picture(ui::emblems::campaign), campaign_title(prize.level, text)};
    }

    ui::ShownPrize operator()(const career::PuzzleSolved& prize) const {
        return {emblem_picture(ui::emblems::puzzles), puzzle_title(prize.puzzle, text)};
    }

    ui::ShownPrize operator()(career::Achievement prize) const {
        const career::Headway earned{{1, assisted ? 0 : 1}};
        return {[prize, earned](ui::Canvas& canvas, gfx::Rect area) {
                    draw_achievement(canvas, prize, earned, area);
                },
                achievement_name(prize, text), text["earned.achievement"]};
    }

    ui::ShownPrize operator()(const career::Garment& prize) const {
        return {[prize](ui::Canvas& canvas, gfx::Rect area) { draw_garment(canvas, prize, area); },
                text.format("earned.of_kind", garment_kind(prize, text), garment_name(prize, text)),
                text["earned.garment"]};
    }
};

/// What to do for each prize.
struct PrizeTask {
    const ui::Catalogue& text;
    int needed = 0;

    std::string operator()(const career::SquareMedal& prize) const {
        const auto [width, height] = career::rules_of(prize.square).board;
        return prize.medal == career::Medal::crown ? text["goal.clear"]
                                                   : text.format("goal.eat", needed, width, height);
    }

    std::string operator()(const career::DailyMedal& /*prize*/) const {
        return text.format("goal.score", needed);
    }

    std::string operator()(const career::DailyRound& prize) const {
        return text[prize.streak > 0 ? "goal.keep_streak" : "goal.start_streak"];
    }

    std::string operator()(const career::LevelStar& prize) const {
        if (prize.star == 1) {
            return needed > 1 ? text.format("goal.first_star", needed) : text["goal.first_win"];
        }
        return text.format(prize.star == 2 ? "goal.second_star" : "goal.third_star", needed);
    }

    std::string operator()(const career::PuzzleSolved& /*prize*/) const {
        return text["goal.puzzle"];
    }

    std::string operator()(career::Achievement prize) const {
        return achievement_task(prize, text);
    }

    std::string operator()(const career::Garment& prize) const {
        const career::Requirement requirement =
            career::requirement_of(prize).value_or(career::SomeStars{});
        const auto* medals = std::get_if<career::SomeMedals>(&requirement);
        return medals != nullptr
                   ? text.format("goal.wear_for_medals", medal_name(medals->least, text), needed)
                   : text.format("goal.wear_for_stars", needed);
    }
};

}  // namespace

ui::ShownPrize show_gain(const career::Gain& gain, const ui::Catalogue& text) {
    ui::ShownPrize shown = std::visit(PrizeLook{text, gain.assisted}, gain.prize);
    shown.words = dotted({shown.words, gain.assisted ? text["describe.assisted"] : ""});
    return shown;
}

ui::ShownGoal show_goal(const career::NextGoal& goal, const ui::Catalogue& text) {
    ui::ShownPrize prize = std::visit(PrizeLook{text}, goal.prize);
    if (std::holds_alternative<career::SquareMedal>(goal.prize) ||
        std::holds_alternative<career::DailyMedal>(goal.prize)) {
        prize.name = dotted({prize.name, prize.words});
    }
    prize.words = std::visit(PrizeTask{text, goal.needed}, goal.prize);
    return {text["goal.caption"], std::move(prize),
            goal.is_in_steps() ? text.format("goal.best_steps", goal.reached)
                               : fmt::format("{} / {}", goal.reached, goal.needed),
            goal.share()};
}

ui::ShownGoal show_all_earned(const ui::Catalogue& text) {
    return {text["goal.caption"],
            {emblem_picture(ui::emblems::daily), text["goal.all_earned"], text["goal.tomorrow"]}};
}

}  // namespace snake::screens
