#include "screens/awards/achievement_round.hpp"

#include <utility>

#include "career/achievements.hpp"
#include "screens/screens.hpp"

namespace snake::screens {

Next try_for(career::Achievement achievement, Context& context) {
    if (auto setup = career::round_for(achievement)) {
        RoundChoice choice{std::move(*setup)};
        if (choice.setup.seats > 1 && context.pad) {
            choice.setup.players.front() = formats::label_of(formats::LocalPlayer::pad);
            choice.pads = {*context.pad};
        }
        return Play{std::move(choice)};
    }
    switch (career::terms_of(achievement)) {
        case career::Terms::campaign: return Open{campaign_menu(context)};
        case career::Terms::medals: return Open{medals_menu(context)};
        default: return Open{daily_menu(context)};
    }
}

}  // namespace snake::screens
