#include "screens/wardrobe/garment_view.hpp"

namespace snake::screens {

std::string garment_name(career::Garment /*garment*/, const ui::Catalogue& text) {
    return text["wardrobe.title"];
}

void draw_garment(ui::Canvas& canvas, career::Garment /*garment*/, gfx::Rect area) {
    canvas.picture("icons/colour/scores", area);
}

}  // namespace snake::screens
