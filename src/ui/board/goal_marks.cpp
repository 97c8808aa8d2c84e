#include "ui/board/goal_marks.hpp"

namespace snake::ui {

void draw_goal_marks(Canvas& /*canvas*/, const Moment& /*moment*/, const BoardLayout& /*layout*/) {}

void draw_goal_signs(Canvas& /*canvas*/, const Moment& /*moment*/, const BoardLayout& /*layout*/) {}

}  // namespace snake::ui
