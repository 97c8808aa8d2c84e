#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class GatesView final : public ModeView {};

}  // namespace

const ModeView& gates_view() {
    static constexpr GatesView view;
    return view;
}

}  // namespace snake::ui
