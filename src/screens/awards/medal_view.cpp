#include "screens/awards/medal_view.hpp"

namespace snake::screens {

std::string medal_name(career::Medal medal, const ui::Catalogue& /*text*/) {
    return std::string(career::medal_names[medal]);
}

std::string square_name(career::Square square, const ui::Catalogue& /*text*/) {
    return std::string(career::size_names.at(square.size));
}

void draw_medal(ui::Canvas& canvas, career::Medal /*medal*/, gfx::Rect area, bool /*assisted*/) {
    canvas.picture("icons/colour/scores", area);
}

}  // namespace snake::screens
