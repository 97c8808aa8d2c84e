#include "ui/snake/livery.hpp"

#include "ui/board/board_layout.hpp"

namespace snake::ui {
namespace {

struct Strip {
    std::string_view pattern;
    gfx::Color color;
};

/// None is blue or green, as seat 0 and the ground mostly are.
constexpr std::array<Strip, max_seats - 1> rival_strips{{{"pattern_2", {0xff8400}},
                                                         {"pattern_3", {0xff30b8}},
                                                         {"pattern_4", {0xffec00}},
                                                         {"pattern_5", {0x8c20ff}},
                                                         {"pattern_6", {0xf00808}},
                                                         {"pattern_7", {0x00c8a0}},
                                                         {"pattern_8", {0xc8c8d0}}}};

// A skin that was not made for rivals may be grey, and has a pattern of its own to be drowned.
constexpr std::uint8_t body_blend = 200;
constexpr std::uint8_t head_blend = 110;

}  // namespace

Livery livery_of(std::size_t seat, const Theme& theme, int cell) {
    Livery livery;
    if (seat == 0) {
        return livery;
    }
    const Strip& strip = rival_strips.at(seat - 1);
    const bool prepared = theme.has("plain_body");
    livery.body = prepared ? "plain_body" : "body";
    livery.bend = theme.has("plain_bend") ? "plain_bend" : "bend";
    livery.dye.pattern = cell >= least_patterned_cell ? strip.pattern : "";
    livery.dye.light_ink = theme.board.rgb;
    if (theme.rivals == Rivals::dyed) {
        livery.dye.light_ink = gfx::over(gfx::Color{0xffffff, 200}.pixel(), strip.color.pixel());
        livery.dye.color = livery.end_recolor.color = strip.color;
        livery.dye.blend = prepared ? 0 : body_blend;
        livery.end_recolor.blend = prepared ? 0 : head_blend;
    }
    return livery;
}

}  // namespace snake::ui
