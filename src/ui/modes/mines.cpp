#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class MinesView final : public ModeView {};

}  // namespace

const ModeView& mines_view() {
    static constexpr MinesView view;
    return view;
}

}  // namespace snake::ui
