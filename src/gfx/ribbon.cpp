#include "gfx/ribbon.hpp"

#include "gfx/tube.hpp"

namespace snake::gfx {
namespace {

Rect transposed(Rect rect) {
    return {rect.y, rect.x, rect.height, rect.width};
}

}  // namespace

std::optional<Ribbon> ribbon_for(const Tube& stretch, Rect bounds) {
    const int degrees = modulo(stretch.degrees, 360);
    const bool is_upright = degrees % 180 != 0;
    const int start_subpixels = is_upright ? stretch.start.y : stretch.start.x;
    if (stretch.bend != 0 || degrees % 90 != 0 || stretch.lump_percent != 0 || stretch.from < 0 ||
        stretch.to > stretch.period || is_blunt(stretch) ||
        start_subpixels % Tube::subpixels != 0) {
        return std::nullopt;
    }
    Tube tube = stretch;
    tube.tip = stretch.taper + 2 * stretch.period;
    // How far along the ribbon the stretch starts.
    const int skipped =
        narrows(stretch) ? tube.tip - stretch.tip : modulo(stretch.phase, stretch.period);
    const int length = tube.tip + stretch.blur + 1;
    // A tint leaves nothing of the pattern to keep in step.
    tube.phase = stretch.tint ? 0 : modulo(stretch.phase - skipped, stretch.period);
    tube.from = 0;
    tube.to = length;
    tube.lump = 0;

    // Worked out as if it lay from left to right, or from right to left.
    const bool backwards = degrees >= 180;
    (is_upright ? tube.start.y : tube.start.x) = backwards ? length * Tube::subpixels : 0;
    Rect whole = is_upright ? transposed(bounds) : bounds;
    Rect window = whole;
    const int start = whole.x + start_subpixels / Tube::subpixels;
    whole.x = backwards ? start + skipped - length : start - skipped;
    whole.width = length;
    window.x = backwards ? start - stretch.to : start + stretch.from;
    window.width = stretch.to - stretch.from;
    return is_upright ? Ribbon{tube, transposed(whole), transposed(window)}
                      : Ribbon{tube, whole, window};
}

}  // namespace snake::gfx
