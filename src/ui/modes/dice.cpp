#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class DiceView final : public ModeView {};

}  // namespace

const ModeView& dice_view() {
    static constexpr DiceView view;
    return view;
}

}  // namespace snake::ui
