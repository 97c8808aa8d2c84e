#include "ui/snake/seat_style.hpp"

#include <array>

#include "ui/board/board_layout.hpp"
#include "ui/snake/outfit.hpp"

namespace snake::ui {
namespace {

constexpr std::array<std::string_view, max_seats - 1> rival_patterns{
    "pattern_2", "pattern_3", "pattern_4", "pattern_5", "pattern_6", "pattern_7", "pattern_8"};

struct PatternArt {
    std::string_view smooth;
    std::string_view pixel;
    bool has_colours = false;  ///< Otherwise `smooth` is only a shape.
};

/// From `Pattern::plain` on.
constexpr auto wardrobe_patterns = std::to_array<PatternArt>({
    {"", ""},
    {"patterns/racing", "patterns/pixel_racing", true},
    {"patterns/rings", "patterns/pixel_rings", true},
    {"patterns/scales", "patterns/pixel_scales"},
    {"patterns/hearts", "patterns/pixel_hearts", true},
    {"patterns/stars", "patterns/pixel_stars", true},
    {"patterns/tiger", "patterns/pixel_tiger"},
    {"patterns/flames", "patterns/pixel_flames", true},
    {"patterns/lightning", "patterns/pixel_lightning", true},
});
static_assert(wardrobe_patterns.size() + 1 == formats::pattern_names.words.size());

// A skin that was not made for rivals may be grey, and has a pattern of its own to be covered.
constexpr std::uint8_t body_blend = 200;
constexpr std::uint8_t head_blend = 110;

// Among rivals, a twin must keep enough of its colour to tell whose it is.
constexpr std::uint8_t lone_twin_pallor = 225;
constexpr std::uint8_t rival_twin_pallor = 135;

void print_pattern(SeatStyle& style, std::string_view pattern, const Theme& theme, int cell) {
    style.body = theme.has("plain_body") ? "plain_body" : "body";
    style.bend = theme.has("plain_bend") ? "plain_bend" : "bend";
    style.recolor.pattern = cell >= least_patterned_cell ? pattern : "";
    style.recolor.light_ink = theme.board.rgb;
}

void choose_inks(SeatStyle& style, gfx::Color color) {
    style.recolor.light_ink =
        gfx::over(gfx::Color{0xffffff, 200}.pixel(), color.with_alpha(gfx::opaque).pixel());
    style.recolor.color = color;
}

void dye(SeatStyle& style, gfx::Color color, const Theme& theme, bool keeps_markings) {
    choose_inks(style, color);
    style.end_recolor.color = color;
    if (!theme.has("plain_body")) {
        style.recolor.blend = keeps_markings ? head_blend : body_blend;
        style.end_recolor.blend = head_blend;
    }
}

void wear_pattern(SeatStyle& style, formats::Pattern pattern, const Theme& theme, int cell) {
    const PatternArt& art = wardrobe_patterns.at(static_cast<std::size_t>(pattern) - 1);
    const bool is_pixel = theme.letters == Letters::pixel;
    print_pattern(style, is_pixel ? art.pixel : art.smooth, theme, cell);
    if (theme.rivals == Dye::dyed) {
        choose_inks(style, theme.snake.with_alpha(0));
        // A flat skin prints in one ink, as it does for rivals.
        style.recolor.in_colour = art.has_colours && !is_pixel && theme.gloss > 0;
    }
}

bool is_metal(formats::Colour colour) {
    return colour == formats::Colour::copper || colour == formats::Colour::gold;
}

SeatStyle lone_twin_style(const Canvas& canvas, int cell) {
    const Theme& theme = canvas.theme();
    SeatStyle style;
    print_pattern(style, "twin_pattern", theme, cell);
    style.recolor.color = gfx::Color{0xffffff, 0};  // Greys the ink, and dyes nothing.
    // Beside a white snake, it is the skin's own colour that stands out.
    if (theme.rivals == Dye::dyed && canvas.look.colour != formats::Colour::snow) {
        style.recolor.pallor = style.end_recolor.pallor = lone_twin_pallor;
    }
    return style;
}

SeatStyle rival_twin_style(std::size_t seat, const Theme& theme, int cell, const Outfit& outfit) {
    SeatStyle style = seat_style(seat, theme, cell, outfit);
    style.hat = {};
    if (theme.rivals == Dye::undyed) {
        return style;
    }
    const formats::Colour colour = outfit.look.colour;
    if (seat == outfit.wearer &&
        (colour == formats::Colour::snow || colour == formats::Colour::charcoal)) {
        // These have no hue to lose.
        style.recolor.color = style.end_recolor.color = gfx::Color{0x969eb0};
    } else {
        style.recolor.pallor = style.end_recolor.pallor = rival_twin_pallor;
    }
    return style;
}

}  // namespace

Outfit outfit_of(const Canvas& canvas, bool is_match) {
    if (!is_match) {
        return {canvas.look};
    }
    Outfit outfit{canvas.wearer ? canvas.look : formats::Look{}, canvas.wearer.value_or(0),
                  canvas.liveries};
    if (outfit.liveries[outfit.wearer].team) {
        outfit.look.colour = formats::Colour::own;
        if (canvas.theme().rivals == Dye::undyed) {
            outfit.look.pattern = formats::Pattern::own;
        }
    }
    return outfit;
}

SeatStyle seat_style(std::size_t seat, const Theme& theme, int cell, const Outfit& outfit) {
    const formats::Look look = seat == outfit.wearer ? outfit.look : formats::Look{};
    const auto own_colour = [&outfit](std::size_t of) {
        return outfit.liveries.at(of).colour.value_or(of);
    };
    const auto team = outfit.liveries.at(seat).team;
    const std::size_t hue = team ? static_cast<std::size_t>(*team - 1) : own_colour(seat);
    // With no dye, only a pattern can show the team.
    const std::size_t print = theme.rivals == Dye::undyed ? hue : own_colour(seat);
    SeatStyle style{.hat = picture_of(look.hat)};
    if (look.pattern != formats::Pattern::own) {
        wear_pattern(style, look.pattern, theme, cell);
    } else if (print > 0) {
        print_pattern(style, rival_patterns.at(print - 1), theme, cell);
    }
    if (theme.rivals == Dye::undyed) {
        return style;
    }
    const gfx::Color color =
        seat_colours(theme, own_colour(outfit.wearer), outfit.look.colour).at(hue);
    if (print > 0 || color != theme.snake) {
        dye(style, color, theme, print == 0 && look.pattern == formats::Pattern::own);
    }
    const bool is_skins_colour = color == (hue == 0 ? theme.snake : theme.rival_colors.at(hue - 1));
    style.recolor.vivid = style.end_recolor.vivid = !is_skins_colour;
    style.recolor.sheen = is_metal(look.colour) && theme.gloss > 0;
    return style;
}

SeatStyle figure_style(const Canvas& canvas, const Figure& figure, const State& state, int cell) {
    const bool is_match = state.snakes.size() > 1;
    const Outfit outfit = outfit_of(canvas, is_match);
    switch (figure.role) {
        case Figure::Role::snake: return seat_style(figure.seat, canvas.theme(), cell, outfit);
        case Figure::Role::twin:
            return is_match ? rival_twin_style(figure.seat, canvas.theme(), cell, outfit)
                            : lone_twin_style(canvas, cell);
        case Figure::Role::echo:
            return {.body = "echo_body", .bend = "", .tail = "echo_tail", .head = "echo_head"};
        case Figure::Role::ghost: break;
    }
    return {};
}

}  // namespace snake::ui
