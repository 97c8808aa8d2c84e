#include "screens/wardrobe/unlocking.hpp"

#include "screens/awards/achievement_round.hpp"
#include "screens/awards/achievement_view.hpp"
#include "screens/screens.hpp"
#include "storage/archive.hpp"

namespace snake::screens {

std::vector<std::string> requirement_words(const career::Requirement& requirement,
                                           const ui::Catalogue& text) {
    if (const auto* achievement = std::get_if<career::Achievement>(&requirement)) {
        return {text.format("wardrobe.for_achievement", achievement_name(*achievement, text)),
                achievement_task(*achievement, text)};
    }
    if (const auto* medals = std::get_if<career::SomeMedals>(&requirement)) {
        return {text.format(fmt::format("wardrobe_medals.{}", career::medal_names[medals->least]),
                            medals->count)};
    }
    return {text["wardrobe.for_stars"]};
}

Next way_to_meet(const career::Requirement& requirement, Context& context) {
    if (const auto* achievement = std::get_if<career::Achievement>(&requirement)) {
        return try_for(*achievement, context);
    }
    return Open{std::holds_alternative<career::SomeMedals>(requirement) ? medals_menu(context)
                                                                        : campaign_menu(context)};
}

void take_off_unearned(Context& context) {
    formats::Settings& settings = context.settings;
    if (settings.unlock_all || settings.look == formats::Look{}) {
        return;
    }
    if (const auto career = context.archive.career()) {
        settings.look = career::without_locked(settings.look, *career);
    }
}

}  // namespace snake::screens
