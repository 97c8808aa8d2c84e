#include "screens/editor/camera.hpp"

#include "ui/board/board_view.hpp"

namespace snake::screens {
namespace {

/// A skin's background is one picture as large as the board, so zooming in costs memory.
constexpr int longest_zoomed_side = 3200;

/// Where a stretch begins: centred if it fits the room, else as near `wanted` as leaves no gap.
int placed_in(int room_start, int room_length, int length, int wanted) {
    const int spare = room_length - length;
    return spare >= 0 ? room_start + spare / 2 : std::clamp(wanted, room_start + spare, room_start);
}

}  // namespace

void Camera::frame(BoardSize board, gfx::Rect area, const ui::Canvas& canvas) {
    if (board != board_ || area != area_) {
        board_ = board;
        area_ = area;
        whole_ = ui::lay_out_board(canvas, board, area);
        const int longer_side = std::max(board.width, board.height);
        largest_cell_ = std::min(canvas.px(32), longest_zoomed_side / longer_side);
        show_all();
    }
}

Cell Camera::cell_at(gfx::Point point) const {
    const auto cells = [this](int pixels) { return pixels < 0 ? -1 : pixels / layout_.cell; };
    return {cells(point.x - layout_.rect.x), cells(point.y - layout_.rect.y)};
}

bool Camera::zoom(int direction, Cell fixed) {
    if (direction > 0 ? 2 * layout_.cell > largest_cell_ : !zoomed()) {
        return false;
    }
    const gfx::Point at = layout_.rect_of(fixed).centre();
    const int cell = direction > 0 ? layout_.cell * 2 : layout_.cell / 2;
    layout_.cell = cell;
    layout_.rect = {at.x - fixed.x * cell - cell / 2, at.y - fixed.y * cell - cell / 2,
                    board_.width * cell, board_.height * cell};
    clamp_to_area();
    return true;
}

void Camera::show_all() {
    layout_ = whole_;
}

void Camera::reveal(Cell cell) {
    const gfx::Rect wanted = layout_.rect_of(cell).grown(2 * layout_.cell + layout_.border);
    layout_.rect = layout_.rect.moved(
        std::max(area_.x - wanted.x, 0) + std::min(area_.right() - wanted.right(), 0),
        std::max(area_.y - wanted.y, 0) + std::min(area_.bottom() - wanted.bottom(), 0));
    clamp_to_area();
}

void Camera::clamp_to_area() {
    if (!zoomed()) {
        show_all();
        return;
    }
    const gfx::Rect room = area_.grown(-layout_.border);
    gfx::Rect& rect = layout_.rect;
    rect.x = placed_in(room.x, room.width, rect.width, rect.x);
    rect.y = placed_in(room.y, room.height, rect.height, rect.y);
}

}  // namespace snake::screens
