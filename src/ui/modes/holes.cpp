#include "ui/modes/mode_view.hpp"

namespace snake::ui {
namespace {

class HolesView final : public ModeView {};

}  // namespace

const ModeView& holes_view() {
    static constexpr HolesView view;
    return view;
}

}  // namespace snake::ui
