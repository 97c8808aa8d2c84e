#include "screens/wardrobe/garment_view.hpp"

#include <array>

#include "ui/board/dishes.hpp"
#include "ui/menu/emblems.hpp"
#include "ui/snake/outfit.hpp"

namespace snake::screens {
namespace {

struct GarmentKey {
    static std::string of(std::string_view kind, std::string_view name) {
        return fmt::format("look_{}.{}", kind, name);
    }

    std::string operator()(formats::Colour colour) const {
        return of("colour", formats::colour_names[colour]);
    }
    std::string operator()(formats::Pattern pattern) const {
        return of("pattern", formats::pattern_names[pattern]);
    }
    std::string operator()(formats::Hat hat) const { return of("hat", formats::hat_names[hat]); }
    std::string operator()(formats::Dish dish) const {
        return of("food", formats::dish_names[dish]);
    }
};

}  // namespace

std::string garment_kind(career::Garment garment, const ui::Catalogue& text) {
    constexpr std::array<std::string_view, std::variant_size_v<career::Garment>> keys{
        "wardrobe.colour", "wardrobe.pattern", "wardrobe.hat", "wardrobe.food"};
    return text[keys.at(garment.index())];
}

std::string garment_name(career::Garment garment, const ui::Catalogue& text) {
    return text[std::visit(GarmentKey{}, garment)];
}

void draw_garment(ui::Canvas& canvas, career::Garment garment, gfx::Rect area) {
    fill_with_garment(canvas, garment, ui::square_in(area));
}

void fill_with_garment(ui::Canvas& canvas, career::Garment garment, gfx::Rect area) {
    // Pictures are made to be seen on the board, and some would be lost on a panel.
    const ui::Theme& theme = canvas.theme();
    canvas.box(area, theme.board, theme.radius(canvas.px(6)));
    const gfx::Rect square = ui::square_in(area);
    const gfx::Rect place = square.grown(-square.width / 12);
    const auto* hat = std::get_if<formats::Hat>(&garment);
    if (const auto* dish = std::get_if<formats::Dish>(&garment)) {
        canvas.picture(ui::picture_of(*dish, theme), place);
    } else if (hat != nullptr && *hat != formats::Hat::none) {
        canvas.picture(ui::picture_of(*hat), place);
    } else {
        const formats::Look worn = canvas.look;
        canvas.look = career::wearing({worn.colour, worn.pattern}, garment);
        ui::draw_sample_snake(canvas, area);
        canvas.look = worn;
    }
}

}  // namespace snake::screens
