#include "ui/board/warps_view.hpp"

#include <string>

#include "formats/names.hpp"
#include "ui/board/gates.hpp"

namespace snake::ui {
namespace {

constexpr formats::Names<GateKind, 4> gate_pictures{{"warp", "warp_in", "warp_out", "warp_random"}};

}  // namespace

void draw_warps(Canvas& canvas, const Grid& grid, const BoardLayout& layout) {
    for (const Gate& gate : gates_of(grid)) {
        const gfx::Rect cells = gate.cells;
        const gfx::Vec centre = (layout.centre_of({cells.x, cells.y}) +
                                 layout.centre_of({cells.right() - 1, cells.bottom() - 1})) *
                                0.5F;
        const int side =
            std::max(cells.width, cells.height) * layout.cell + 2 * layout.pixels(0.14F);
        canvas.sprite({gate_pictures[gate.kind], {side, side}}, centre);
        if (gate.kind != GateKind::random && side >= canvas.px(9)) {
            const int size = std::max(side * 9 / 20, canvas.px(8));
            canvas.text(std::to_string(gate.mark + 1), centre.rounded(),
                        {size, canvas.theme().text, std::max(size / 10, 1)}, Align::centre);
        }
    }
}

}  // namespace snake::ui
