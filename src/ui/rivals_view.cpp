#include "ui/rivals_view.hpp"
namespace snake::ui {
void draw_seat_snake(Canvas&, int, gfx::Rect) {}
void draw_nameplates(Canvas&, const Moment&, const BoardLayout&, std::span<const Nameplate>) {}
void draw_results(Canvas& canvas, const Catalogue&, const Card& card, const State&,
                  std::span<const Nameplate>, gfx::Rect area) {
    draw_card(canvas, card, area, {});
}
void draw_plan(Canvas&, const Moment&, const BoardLayout&, std::span<const Cell>) {}
}  // namespace snake::ui
