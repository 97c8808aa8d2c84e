#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class ArrowsView final : public ModeView {};

}  // namespace

const ModeView& arrows_view() {
    static constexpr ArrowsView view;
    return view;
}

}  // namespace snake::ui
