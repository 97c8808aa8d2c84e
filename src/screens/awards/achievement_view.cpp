#include "screens/awards/achievement_view.hpp"

namespace snake::screens {

std::string achievement_name(career::Achievement achievement, const ui::Catalogue& /*text*/) {
    return std::string(career::achievement_names[achievement]);
}

std::string achievement_task(career::Achievement achievement, const ui::Catalogue& text) {
    return achievement_name(achievement, text);
}

void draw_achievement(ui::Canvas& canvas, career::Achievement /*achievement*/,
                      const career::Headway& /*headway*/, gfx::Rect area) {
    canvas.picture("icons/colour/scores", area);
}

}  // namespace snake::screens
